"""All that touches the world. Its interfaces are the HTTP API and the command line, not these modules."""
