"""Pure readers of a game's events and state."""
