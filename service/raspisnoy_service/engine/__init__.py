"""Running games, with no HTTP: the write path, the cache, streams and turns."""
