"""The command that prints the history, or changes it."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli.options import PATH, json_option, registry_for
from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted
from hedgerow.files.home import data_home
from hedgerow.files.text import printable
from hedgerow.games import game_name

if TYPE_CHECKING:
    from hedgerow.history.ratings import Rating
    from hedgerow.sessions.registry import GameRegistry
    from hedgerow.storage.result import Result


@click.command(epilog="Example: hedgerow history --rename Anne Ann")
@click.argument("game", required=False)
@json_option
@click.option(
    "--rename", nargs=2, metavar="OLD NEW", help="Rename a player. Onto a name in use, merge the two."
)
@click.option("--delete", metavar="ID", help="Delete a result. --json gives each one's id.")
@click.option("--import", "folder", type=PATH, metavar="DIR", help="Add the results in another data folder.")
def history(
    game: str | None, as_json: bool, rename: tuple[str, str] | None, delete: str | None, folder: Path | None
) -> None:
    """Print the finished games, and how each player has done.

    The history is yours to change, with --rename, --delete or --import.
    """
    from hedgerow.history.editing import delete_result, rename_player
    from hedgerow.plain.history import entry_line
    from hedgerow.sessions.history import index_saves
    from hedgerow.sessions.importing import import_results

    changes = sum(each is not None for each in (rename, delete, folder))
    if changes > 1 or (changes and (game is not None or as_json)):
        raise BadArgument("--rename, --delete and --import each go alone, with no game and no --json")
    name = None if game is None else game_name(game)
    registry = registry_for(None)
    if folder is not None:
        click.echo(_watched("Importing", partial(import_results, registry, folder)))
        return
    problem = _watched("Reading saves", partial(index_saves, registry))
    if problem and changes:
        raise BadFile(problem)
    if rename:
        old, new = (each.strip() for each in rename)
        click.echo(printable(f"{old} is now {new} in {counted(rename_player(old, new), 'game')}."))
    elif delete is not None:
        click.echo(printable(f"Deleted: {entry_line(registry, delete_result(delete))}"))
    else:
        _print(registry, name, as_json, problem)


def _print(registry: "GameRegistry", game: str | None, as_json: bool, problem: str) -> None:
    from hedgerow.history.ratings import ratings
    from hedgerow.plain.history import history_lines
    from hedgerow.storage.history import load_history, read_results

    results = read_results(game)[::-1]
    names = [game] if game else registry.names
    rated = {id: seats for name in names for id, seats in ratings(name).after.items()}
    objects = (_as_json(result, rated.get(result.id, {})) for result in results)
    for line in objects if as_json else history_lines(registry, results):
        click.echo(printable(line))
    if problem := problem or load_history().problem:
        click.echo(printable(problem), err=True)


def _watched(title: str, work: Callable[[Progress], str]) -> str:
    """Do the work, with a progress bar if there is a terminal to show it."""
    from rich.console import Console
    from rich.progress import Progress as Bar

    if not sys.stderr.isatty():
        return work(unwatched)
    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=1, visible=False)
        return work(lambda share: bar.update(task, completed=share, visible=True))


def _as_json(result: "Result", rated: "dict[int, Rating]") -> str:
    ratings = {
        seat: {"rating": rating.points, "change": rating.change, "provisional": rating.provisional}
        for seat, rating in rated.items()
    }
    return json.dumps(
        {
            "id": result.id,
            "game": result.game,
            "date": result.date,
            "players": [seat.name for seat in result.seats],
            "scores": [seat.score for seat in result.seats],
            "winners": [seat.name for seat in result.seats if seat.won],
            "bots": [seat.bot for seat in result.seats],
            "ratings": [ratings.get(seat) for seat in range(len(result.seats))],
            "tips": result.tips,
            "take_backs": result.take_backs,
            "with_box": result.with_box,
            "file": str(data_home().absolute() / result.path) if result.path else None,
            **({"daily": result.daily.day.isoformat(), "par": result.daily.par} if result.daily else {}),
        }
    )
