"""Judging a log: its chain, its seal, its deals, and every move, trick and score."""

from .log import NeedsLaterExport, verify
from .report import AuditFinding, AuditReport

__all__ = ["AuditFinding", "AuditReport", "NeedsLaterExport", "verify"]
