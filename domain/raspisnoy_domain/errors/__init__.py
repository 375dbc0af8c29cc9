"""Refusals, and input that makes no sense."""
