"""The names of seasons and evenings."""

import unicodedata

ALL_TIME = ""
"""Stands where a label's key would, for all games together. No label has this key."""


def key_of(label: str) -> str:
    """Labels that differ only in case, outer spaces or Unicode form are one."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", label).casefold())
    return folded.strip() or " "
