"""Training the bots. It writes the weights that ship with them, and is itself no part of the wheel."""
