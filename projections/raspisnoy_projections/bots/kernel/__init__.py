"""The search's compiled kernel. Importing it loads numba, and compiles whatever is not cached."""

from ..kernel_cache import filling

with filling():
    from . import deals, outcomes, policy

__all__ = ["deals", "outcomes", "policy"]
