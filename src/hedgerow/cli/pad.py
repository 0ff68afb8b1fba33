"""The score pad for the real box."""

from pathlib import Path

import click

from hedgerow.cli.options import (
    game_argument,
    registry_for,
    table_options,
)
from hedgerow.cli.playing import plain_console, run_screen
from hedgerow.sessions.registry import PadRequest


@click.command(epilog="Example: hedgerow pad pergola")
@game_argument
@click.option("--date", metavar="YYYY-MM-DD", help="The day on which it was played, if not today.")
@table_options
def pad(game: str, date: str | None, plain: bool, ascii_only: bool, data: Path | None) -> None:
    """Add up a game that was played with the real box.

    Enter each player's village or garden, and see who won. A pad that was left half done carries on.
    """
    from hedgerow.sessions.pad import parse_day

    day = None if date is None else parse_day(date)
    registry = registry_for(data)
    # Faults in an owner's components are told before the screen opens.
    registry.open(game)
    if plain:
        from hedgerow.plain.pad import run_pad

        run_pad(registry, game, plain_console(ascii_only), day)
    else:
        run_screen(registry, ascii_only, PadRequest(game, day))
