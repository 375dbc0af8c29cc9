"""Every operation of the API, by resource."""

from importlib import import_module

from .operations import Operation

RESOURCES = (
    "games", "seats", "commands", "events", "scores", "evidence", "replays", "proof", "rulings", "sheets",
    "health", "reference", "pages",
)  # fmt: skip


def operations() -> dict[str, list[Operation]]:
    modules = {resource: import_module(f"{__package__}.{resource}") for resource in RESOURCES}
    return {
        resource: [value for value in vars(module).values() if isinstance(value, Operation)]
        for resource, module in modules.items()
    }
