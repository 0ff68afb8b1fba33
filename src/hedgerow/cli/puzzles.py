"""The commands that set and solve puzzles."""

import json
import sys
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli import terminal
from hedgerow.cli.options import (
    ascii_option,
    data_option,
    game_argument,
    json_option,
    plain_option,
    shelf_for,
)
from hedgerow.cli.playing import plain_console, run_screen
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import counted, listed
from hedgerow.games import GAMES

if TYPE_CHECKING:
    from hedgerow.attempt import Attempt, Source
    from hedgerow.sitting import Shelf
    from hedgerow.solo.codes import Code
    from hedgerow.tui.scene import Scene


@click.command(epilog="Example: hedgerow puzzle pergola --level hard --seed 7")
@game_argument
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everybody.")
@click.option(
    "--level", type=click.Choice(["easy", "medium", "hard"], case_sensitive=False), help="A new puzzle."
)
@click.option("--seed", type=int, metavar="N", help="The same level and seed give the same puzzle.")
@click.option("--code", metavar="CODE", help="The puzzle that someone has shared.")
@click.option("--ladder", type=int, metavar="N", help="That puzzle of the ladder.")
@json_option
@plain_option
@ascii_option
@data_option
def puzzle(
    game: str,
    daily: bool,
    level: str | None,
    seed: int | None,
    code: str | None,
    ladder: int | None,
    as_json: bool,
    plain: bool,
    ascii_only: bool,
    data: Path | None,
) -> None:
    """Play a puzzle: by default the next one on the ladder. With --json, print it instead."""
    from hedgerow import attempt
    from hedgerow.solo.kit import Level

    given = {"--daily": daily or None, "--level": level, "--code": code, "--ladder": ladder}
    if len(asked := [name for name, value in given.items() if value is not None]) > 1:
        raise BadArgument(f"{listed(asked)} ask for different puzzles; use just one")
    if seed is not None and level is None:
        raise BadArgument("--seed needs a level; add --level easy, medium or hard")
    shelf = shelf_for(data)
    box = shelf.open(game)
    if daily:
        source = partial(attempt.daily, shelf, game, date.today())
    elif level:
        source = partial(attempt.endless, shelf, game, Level(level), seed)
    elif code is not None:
        shared = _read(code, shelf, data)
        if shared.game != game:
            raise BadArgument(f"this code is a puzzle of {shelf.title(shared.game)}, not of {box.game.title}")
        source = partial(attempt.from_code, shelf, shared)
    else:
        source = partial(attempt.rung, shelf, game, attempt.next_rung(game) if ladder is None else ladder)

    if not as_json and not plain:
        terminal.require_terminal()
    ready = _waiting_for(source)
    if as_json:
        made = ready.puzzle
        click.echo(json.dumps({"game": game, "code": str(made.code), "turns": made.turns, "best": made.best}))
    elif plain:
        from hedgerow.plain.puzzle import PlainPuzzle

        PlainPuzzle(ready, plain_console(ascii_only)).run()
    else:
        run_screen(shelf, ascii_only, partial(_table, ready))


def _table(ready: "Attempt") -> "Scene":
    from hedgerow.tui.solo.table import PuzzleTable

    return PuzzleTable(ready)


@click.command(epilog="The moves can be typed, as they are, into 'hedgerow puzzle GAME --code CODE --plain'.")
@click.argument("code")
@json_option
@data_option
def solve(code: str, as_json: bool, data: Path | None) -> None:
    """Print a puzzle's proved best score, and a line that reaches it."""
    from hedgerow.attempt import from_code

    shelf = shelf_for(data)
    proved = _waiting_for(partial(from_code, shelf, _read(code, shelf, data))).puzzle
    moves = [str(move) for move in proved.solution]
    if as_json:
        click.echo(json.dumps({"game": proved.code.game, "best": proved.best, "moves": moves}))
    else:
        title, turns = shelf.title(proved.code.game), counted(proved.turns, "turn")
        click.echo(
            "\n".join([f"{title}: the best score in {turns} is {proved.best}, by these moves.", *moves])
        )


def _read(text: str, shelf: "Shelf", data: Path | None) -> "Code":
    from hedgerow.solo.codes import edition, read_code

    code = read_code(text, [game.name for game in GAMES])
    if data and edition(shelf.open(code.game).puzzles) != code.edition:
        raise BadArgument(
            f"this code was made with other components than those in {data}; "
            "name the folder that it was made with, or leave out --data for the built-in ones"
        )
    return code


def _waiting_for(source: "Source") -> "Attempt":
    """At a terminal, with a count that is wiped away afterwards. Ctrl-C cancels."""
    watched, shown = sys.stderr is not None and sys.stderr.isatty(), 0

    def pulse(done: float) -> None:
        nonlocal shown
        if watched and (percent := int(done * 20) * 5) > shown:
            shown = percent
            click.echo(f"\rSearching: {percent}%", nl=False, err=True)

    try:
        return source(pulse)
    finally:
        if shown:
            click.echo("\r" + " " * len("Searching: 100%") + "\r", nl=False, err=True)
