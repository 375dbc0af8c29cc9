"""The score table, and the result."""

from .table import Scores, scores

__all__ = ["Scores", "scores"]
