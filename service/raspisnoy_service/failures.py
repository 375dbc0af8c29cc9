"""Faults that an operator can mend."""


class Failure(Exception):
    """Its message is one clear line that names the cause. The command line prints it without a traceback."""
