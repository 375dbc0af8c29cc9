"""The HTTP API: one thin module a resource."""
