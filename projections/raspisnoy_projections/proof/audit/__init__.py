"""Judging a log: its chain, seal and signatures, every deal, move, trick and score, and what all that proves."""

from .checker import PlayerKey
from .findings import AuditFinding
from .log import NeedsLaterExport, verify
from .report import AuditReport

__all__ = ["AuditFinding", "AuditReport", "NeedsLaterExport", "PlayerKey", "verify"]
