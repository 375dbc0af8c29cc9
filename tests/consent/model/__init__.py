"""What may happen, and what must hold.

Every module here is part of the model. Its `STEPS` are `{step(world): weight}`. Its `CHECKS` are called as
`check(world, step, news)` after every step that changed anything, where `news` are the `(game, event)` that it brought;
a check raises `Broken`.
"""

from importlib import import_module
from pkgutil import iter_modules

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
STEPS = {step: weight for module in _MODULES for step, weight in getattr(module, "STEPS", {}).items()}
CHECKS = [check for module in _MODULES for check in getattr(module, "CHECKS", ())]
