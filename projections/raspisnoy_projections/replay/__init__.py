"""Any move of a game as it was seen, and the moves behind a score."""
