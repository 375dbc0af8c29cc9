"""The fault harness: see docs/contributing.md."""
