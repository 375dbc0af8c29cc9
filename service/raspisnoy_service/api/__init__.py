"""The Litestar app. `controllers` has the routes, and the rest enforces what they declare."""
