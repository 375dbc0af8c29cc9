"""What one caller may see of a game and do in it."""

from .table import View, view

__all__ = ["View", "view"]
