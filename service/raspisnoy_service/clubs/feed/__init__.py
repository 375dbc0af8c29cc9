"""Games' news on its way to their club, and those who follow it."""
