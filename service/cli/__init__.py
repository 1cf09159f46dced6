"""The `bluffline` command. Each subcommand is imported only when it is asked for."""

from pkgutil import resolve_name

import click

# Each command is a function in a module of the same name.
COMMANDS = ("demo", "play", "serve", "doctor", "connect", "arena")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(f"{__name__}.{cmd_name}:{cmd_name}") if cmd_name in COMMANDS else None


@click.group(cls=_LazyGroup)
@click.version_option(package_name="bluffline")
def main() -> None:
    """Cheat and Matching Bluff, played by text message."""
