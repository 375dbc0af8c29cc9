"""The `raspisnoy` command. Each subcommand is the `command` of the module with its name."""

from importlib import import_module
from typing import Any

import click

from ..failures import Failure

COMMANDS = (
    "serve", "token", "demo", "verify", "replay", "review", "check-sheet", "blank-sheet", "arena",
    "migrate", "rebuild", "export", "abandon", "purge", "keys", "backup", "restore", "distribute", "openapi",
)  # fmt: skip


class Commands(click.Group):
    """Imports a subcommand only to run it, so that the offline ones load no server and no driver."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as failure:
            raise click.ClickException(str(failure)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="raspisnoy")
def main() -> None:
    """Raspisnoy: play, replay and audit games of raspisnoy poker."""
