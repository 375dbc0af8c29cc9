"""The search's compiled kernel. Importing it loads numba, and compiles whatever is not cached."""

from ..kernel_cache import filling

with filling():
    from . import deals, inference, outcomes, policy

__all__ = ["deals", "inference", "outcomes", "policy"]
