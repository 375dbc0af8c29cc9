"""What a log proves, claim by claim. Each module answers one of a player's questions."""

from .claim import Case, Claim, ClaimKind, ClaimStatus
from .verdict import claims_of_persons, in_order, summary

__all__ = ["Case", "Claim", "ClaimKind", "ClaimStatus", "claims_of_persons", "in_order", "summary"]
