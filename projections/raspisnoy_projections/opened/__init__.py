"""A game that comes in a user's file: an export, a saved page or a transcript."""

from .files import OpenedGame, open_game

__all__ = ["OpenedGame", "open_game"]
