"""The library's public names for what a motion asks for."""

from .log.proposals import Adjust, Correct, End, Pause, Reseat, ScoreChange, TakeBack

__all__ = ["Adjust", "Correct", "End", "Pause", "Reseat", "ScoreChange", "TakeBack"]
