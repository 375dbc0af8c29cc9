"""Why a call to a receiver came to nothing."""

from typing import Literal, TypeAlias

from raspisnoy_domain.words.phrasebook import Phrase

from ..words import phrase

FailureCause: TypeAlias = Literal[
    "bad_url", "not_allowed", "needs_https", "unreachable", "certificate", "too_slow", "bad_reply",
    "status", "wrong_challenge", "move_refused",
]  # fmt: skip
"""Why a call to a webhook's URL failed."""


class CallFailed(Exception):
    """It holds nothing of the reply but its status, so that no caller can read a stranger's page through it."""

    def __init__(self, cause: FailureCause, status: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.status = cause, status


def in_words(cause: FailureCause, status: int | None) -> Phrase:
    return phrase(f"webhooks.failures.{cause}", status=status)
