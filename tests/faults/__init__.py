"""The fault harness: see docs/testing.md."""
