"""What the library raises."""

from typing import Any

_ALARMS = {
    "not_mine": "an act in this seat's name was not signed with its key",
    "key": "the log gives this seat another key",
    "pledge": "the log gives this seat another pledge or entropy",
    "terms": "the log has other terms than this seat agreed to",
    "opening": "the game's opening is not the one that this seat checked",
    "rewritten": "an event that this seat saw is gone, or has changed",
    "motion": "the motion in the log is not the one that was shown",
}


class Refusal(Exception):
    """The service said no. `problem` is the whole problem document, with fields such as `legal`."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(status, problem)
        self.status, self.problem = status, problem
        self.code: str = problem.get("code", "unexpected_reply")
        self.detail: str = problem.get(
            "detail", f"The reply, with the status {status}, is not from a Raspisnoy service."
        )

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class Unreachable(ConnectionError):
    """No answer came. The request may have taken effect."""


class Alarm(Exception):
    """The log contradicts what this seat did or saw, at event `seq`."""

    def __init__(self, code: str, seq: int) -> None:
        super().__init__(code, seq)
        self.code, self.seq = code, seq

    def __str__(self) -> str:
        return f"{self.code}: {_ALARMS[self.code]} (event {self.seq})"
