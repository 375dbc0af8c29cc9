"""A club's way of saying no."""

from ..errors.refusals import Refusal
from ..words import phrase


class ClubRefusal(Refusal):
    """Its words are `club.<cause>`, or with no cause `club.<code>`."""

    def __init__(self, code: str, cause: str | None = None, /, **facts: object) -> None:
        super().__init__(code, cause, **facts)
        self.phrase = phrase(f"club.{cause or code}", **facts)
