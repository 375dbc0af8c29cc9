"""A club's own log: who belongs to it, and its books. `decide` judges an entry, and `evolve` applies it."""
