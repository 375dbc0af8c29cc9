"""Fields that several requests share."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from raspisnoy_domain.adjustments import MAX_REASON
from raspisnoy_domain.formats import Format
from raspisnoy_domain.seats import ENTROPY_PATTERN
from raspisnoy_domain.texts import is_visible

from ..problems import invalid

MAX_NAME = 40
_TEXT = r"^[^\x00]*$"  # PostgreSQL cannot hold U+0000

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=_TEXT)]
Reason: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_REASON, pattern=_TEXT)]
Entropy: TypeAlias = Annotated[str, Meta(max_length=64, pattern=ENTROPY_PATTERN)]


class ViewQuery(Struct, frozen=True):
    text: bool = False
    """Adds `legal_text` to the view."""
    actions: bool = False
    """Adds `actions` and `late_at` to the view."""


def check_name(name: str, format: Format, field: str = "name") -> None:
    """The first release took any name, so its games still do."""
    if format.number > 1 and not is_visible(name):
        raise invalid("invisible_name", field)
