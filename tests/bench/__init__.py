"""The service beside its floor and its peers, in one run: `python -m tests.bench --help`."""
