"""A game's score table, and a blank one, as files for a spreadsheet."""
