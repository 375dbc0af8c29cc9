"""What lets a player check a game without trusting the service: seals, exports and their audit."""
