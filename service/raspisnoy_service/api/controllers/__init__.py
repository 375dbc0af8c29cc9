"""The routes: a controller for each resource."""
