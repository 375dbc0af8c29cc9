"""Fields that several requests share."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from raspisnoy_domain.adjustments import MAX_REASON
from raspisnoy_domain.seats import ENTROPY_PATTERN

MAX_NAME = 40
_TEXT = r"^[^\x00]*$"  # PostgreSQL cannot hold U+0000

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=_TEXT)]
Reason: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_REASON, pattern=_TEXT)]
Entropy: TypeAlias = Annotated[str, Meta(max_length=64, pattern=ENTROPY_PATTERN)]
