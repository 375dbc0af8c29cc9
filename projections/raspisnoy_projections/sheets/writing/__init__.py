"""A game's score table, and a blank one, as files for a spreadsheet."""

from .tables import blank_csv, blank_xlsx, to_csv, to_xlsx

__all__ = ["blank_csv", "blank_xlsx", "to_csv", "to_xlsx"]
