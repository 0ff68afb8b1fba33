"""The commands that set and solve puzzles."""

import json
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli import terminal
from hedgerow.cli.options import (
    SEED,
    data_option,
    date_option,
    day_asked,
    game_argument,
    json_option,
    registry_for,
    table_options,
)
from hedgerow.cli.playing import plain_console, run_screen
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import counted, listed
from hedgerow.games import GAMES

if TYPE_CHECKING:
    from hedgerow.codes.word import Code
    from hedgerow.sessions.registry import GameRegistry


@click.command(epilog="Example: hedgerow puzzle pergola --level hard --seed 7")
@game_argument
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everybody.")
@date_option
@click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard", "master"], case_sensitive=False),
    help="A new puzzle.",
)
@click.option("--seed", type=SEED, metavar="N", help="The same level and seed give the same puzzle.")
@click.option("--code", metavar="CODE", help="The puzzle that someone has shared.")
@click.option("--ladder", type=int, metavar="N", help="That puzzle of the ladder.")
@json_option
@table_options
def puzzle(
    game: str,
    daily: bool,
    day: datetime | None,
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
    from hedgerow.plain.waiting import waiting_for
    from hedgerow.puzzles.support import Level
    from hedgerow.sessions import puzzle_sources

    given = {"--daily": daily or None, "--date": day, "--level": level, "--code": code, "--ladder": ladder}
    if len(asked := [name for name, value in given.items() if value is not None]) > 1:
        raise BadArgument(f"{listed(asked)} ask for different puzzles; use just one")
    if seed is not None and level is None:
        raise BadArgument("--seed needs a level; add --level easy, medium, hard or master")
    registry = registry_for(data)
    plugin = registry.open(game)
    if daily or day:
        source = partial(puzzle_sources.daily, registry, game, day_asked(day))
    elif level:
        source = partial(puzzle_sources.endless, registry, game, Level(level), seed)
    elif code is not None:
        shared = _read(code, registry, data)
        if shared.game != game:
            raise BadArgument(
                f"this code is a puzzle of {registry.title(shared.game)}, not of {plugin.game.title}"
            )
        source = partial(puzzle_sources.from_code, registry, shared)
    else:
        source = partial(
            puzzle_sources.rung, registry, game, puzzle_sources.next_rung(game) if ladder is None else ladder
        )

    if not as_json and not plain:
        terminal.require_terminal()
    ready = waiting_for(source)
    if as_json:
        made = ready.puzzle
        click.echo(json.dumps({"game": game, "code": str(made.code), "turns": made.turns, "best": made.best}))
    elif plain:
        from hedgerow.plain.puzzle import PlainPuzzle

        PlainPuzzle(ready, plain_console(ascii_only)).run()
    else:
        run_screen(registry, ascii_only, ready)


@click.command(epilog="The moves can be typed, as they are, into 'hedgerow puzzle GAME --code CODE --plain'.")
@click.argument("code")
@json_option
@data_option
def solve(code: str, as_json: bool, data: Path | None) -> None:
    """Print a puzzle's proved best score, and a line that reaches it."""
    from hedgerow.plain.waiting import waiting_for
    from hedgerow.sessions.puzzle_sources import from_code

    registry = registry_for(data)
    proved = waiting_for(partial(from_code, registry, _read(code, registry, data))).puzzle
    moves = [str(move) for move in proved.solution]
    if as_json:
        click.echo(json.dumps({"game": proved.code.game, "best": proved.best, "moves": moves}))
    else:
        title, turns = registry.title(proved.code.game), counted(proved.turns, "turn")
        click.echo(
            "\n".join([f"{title}: the best score in {turns} is {proved.best}, by these moves.", *moves])
        )


def _read(text: str, registry: "GameRegistry", data: Path | None) -> "Code":
    from hedgerow.puzzles.codes import edition, read_code

    code = read_code(text, GAMES)
    if data and edition(registry.open(code.game).puzzles) != code.edition:
        raise BadArgument(
            f"this code was made with other components than those in {data}; "
            "name the folder that it was made with, or leave out --data for the built-in ones"
        )
    return code
