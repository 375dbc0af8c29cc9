"""From a file to a grid of text, and from one cell to its figures and words."""
