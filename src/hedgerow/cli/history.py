"""The command that prints the history."""

import json
import sys
from typing import TYPE_CHECKING

import click

from hedgerow.cli.options import json_option, registry_for
from hedgerow.files.text import printable
from hedgerow.games import game_name

if TYPE_CHECKING:
    from hedgerow.sessions.registry import GameRegistry
    from hedgerow.storage.result import Result


@click.command()
@click.argument("game", required=False)
@json_option
def history(game: str | None, as_json: bool) -> None:
    """Print the finished games, and how each player has done."""
    from hedgerow.plain.history import history_lines
    from hedgerow.storage.history import import_results, read_results

    name = None if game is None else game_name(game)
    registry = registry_for(None)
    _index_saves(registry)
    results = read_results(name)[::-1]
    for line in map(_as_json, results) if as_json else history_lines(registry, results):
        click.echo(printable(line))
    if problem := import_results():
        click.echo(problem, err=True)


def _index_saves(registry: "GameRegistry") -> None:
    from rich.console import Console
    from rich.progress import Progress

    from hedgerow.sessions.history import index_saves

    if not sys.stderr.isatty():
        index_saves(registry)
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading saves", total=1, visible=False)
        index_saves(registry, lambda share: bar.update(task, completed=share, visible=True))


def _as_json(result: "Result") -> str:
    return json.dumps(
        {
            "game": result.game,
            "date": result.date,
            "players": [seat.name for seat in result.seats],
            "scores": [seat.score for seat in result.seats],
            "winners": [seat.name for seat in result.seats if seat.won],
            "bots": [seat.bot for seat in result.seats],
            "tips": result.tips,
            "take_backs": result.take_backs,
            "with_box": result.with_box,
            "file": result.path or None,
        }
    )
