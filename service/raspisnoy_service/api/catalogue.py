"""Every operation of the API, by resource."""

from importlib import import_module

from .operations import Operation

RESOURCES = (
    "games", "seats", "commands", "events", "scores", "evidence", "replays", "proof", "rulings", "sheets",
    "health", "reference", "pages",
)  # fmt: skip


def operations() -> dict[str, list[Operation]]:
    found = {}
    for resource in RESOURCES:
        try:
            module = import_module(f"{__package__}.{resource}")
        except ModuleNotFoundError as error:  # TEMPORARY: until every resource exists
            if error.name != f"{__package__}.{resource}":
                raise
            continue
        found[resource] = [value for value in vars(module).values() if isinstance(value, Operation)]
    return found
