"""`Game`, and `evolve`, which applies one event to it."""
