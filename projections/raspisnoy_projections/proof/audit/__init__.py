"""Judging a log: its chain, its seal, its deals, and every move, trick and score."""

from .log import NeedsLaterExport, verify
from .report import Finding, Report

__all__ = ["Finding", "NeedsLaterExport", "Report", "verify"]
