"""The library's public names for what a motion asks for."""

from .log.proposals import Adjust, Amend, Correct, End, Pause, Reseat, ScoreChange, TakeBack

__all__ = ["Adjust", "Amend", "Correct", "End", "Pause", "Reseat", "ScoreChange", "TakeBack"]
