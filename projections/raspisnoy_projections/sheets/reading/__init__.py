"""From a grid of text to players, rounds and figures."""
