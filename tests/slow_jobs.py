"""Jobs for the pool's tests. Its processes import this module, so it stays light."""

import os
import sys
from pathlib import Path


class Picky(Exception):
    def __init__(self, first, second):
        super().__init__(first + second)
        self.second = second


def refuse():
    raise Picky("a", "b")


def spin(mark=None):
    """For ever, and in C, where no handler of Python's would run."""
    if mark:
        Path(f"{mark}.new").write_text(str(os.getpid()))
        Path(f"{mark}.new").rename(mark)
    sum(range(10**18))


def has(module):
    return module in sys.modules
