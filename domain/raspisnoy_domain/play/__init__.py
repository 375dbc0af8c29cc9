"""Decisions: each takes a game and what somebody asks, and gives events or refuses."""
