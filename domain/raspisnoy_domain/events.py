"""The library's public names for the events."""

from .log.events import *  # noqa: F403
from .log.events import __all__ as __all__
