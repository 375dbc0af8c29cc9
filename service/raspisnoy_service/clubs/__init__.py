"""All of a club in the service, in rooms like a game's: `rows`, `store`, `admin`, `feed` and `routes`."""
