# The generator does not know JSON Lines, in which a game is exported.
content_type_overrides:
  application/x-ndjson: application/octet-stream
