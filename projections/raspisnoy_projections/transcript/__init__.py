"""A game as text that a person can read and type."""

from .faults import TranscriptFault
from .playing import Difference, Transcribed, read_transcript
from .writing import write_transcript

__all__ = ["Difference", "Transcribed", "TranscriptFault", "read_transcript", "write_transcript"]
