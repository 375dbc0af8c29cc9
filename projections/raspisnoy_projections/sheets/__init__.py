"""Score sheets: checking those kept at a real table, and writing them for a spreadsheet.

A file becomes `cells`, `reading` finds the players and the rounds in them, and `judging` holds those against the
rules. `checking` runs the three stages.
"""
