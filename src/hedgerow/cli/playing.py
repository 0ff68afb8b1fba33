"""The commands that sit people at a table."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli import terminal
from hedgerow.cli.options import (
    PATH,
    SEED,
    date_option,
    day_asked,
    game_argument,
    registry_for,
    table_options,
)
from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.words import listed
from hedgerow.files.text import printable
from hedgerow.sessions.registry import TableRequest

if TYPE_CHECKING:
    from hedgerow.plain.console import Console
    from hedgerow.sessions.game import AnySession
    from hedgerow.sessions.registry import GameRegistry
    from hedgerow.storage.index import SaveSummary
    from hedgerow.tui.app import Start


def run_screen(registry: "GameRegistry", ascii_only: bool, start: "Start" = None) -> None:
    """Run the full-screen app. `start` is what to open over the menu."""
    terminal.require_terminal()
    look = terminal.look(ascii_only)
    terminal.tell_textual(look)
    from hedgerow.tui.app import run

    graphics = click.get_current_context().meta.get("graphics")
    raise click.exceptions.Exit(run(registry, look, start, graphics))


def plain_console(ascii_only: bool) -> "Console":
    from hedgerow.plain.console import Console

    return Console(ascii_only or terminal.ascii_locale())


def menu(plain: bool, ascii_only: bool, data: Path | None) -> None:
    if plain:
        from hedgerow.plain.menu import run_menu

        run_menu(registry_for(data), plain_console(ascii_only))
    else:
        run_screen(registry_for(data), ascii_only)


def _sit(registry: "GameRegistry", session: "AnySession", plain: bool, ascii_only: bool) -> None:
    if plain:
        from hedgerow.plain.playing import table_for

        table_for(session, plain_console(ascii_only)).run()
    else:
        run_screen(registry, ascii_only, session)


@click.command(epilog="Example: hedgerow play village-green --players Ann,Ben,bot:expert")
@game_argument
@click.option("--players", metavar="LIST", help="Names and bots in turn order. One name plays solo.")
@click.option(
    "--away", metavar="LIST", help="Those of the players who are on other machines, and play by codes."
)
@click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same deal.")
@click.option("--save", type=PATH, metavar="FILE", help="Keep the game here. The file must be new.")
@click.option("--daily", is_flag=True, help="Today's solo deal, the same for everybody, with a par to beat.")
@date_option
@table_options
def play(
    game: str,
    players: str | None,
    away: str | None,
    seed: int | None,
    save: Path | None,
    daily: bool,
    day: datetime | None,
    plain: bool,
    ascii_only: bool,
    data: Path | None,
) -> None:
    """Start a game of village-green or pergola.

    The bots, weakest first, are bot:random, bot:beginner, bot:greedy, bot:skilled and bot:expert.
    Without --players you are asked who plays.
    """
    from hedgerow.match.seats import find_people, parse_seats
    from hedgerow.sessions.away import begin_game
    from hedgerow.sessions.game import check_new
    from hedgerow.storage.settings import load_settings

    registry = registry_for(data)
    if daily or day:
        from hedgerow.sessions.deal_source import daily_deal

        given = {"--daily": daily or None, "--date": day, "--seed": seed, "--away": away}
        if len(asked := [name for name, value in given.items() if value is not None]) > 1:
            raise BadArgument(f"{listed(asked)} ask for different games; use just one")
        _sit(registry, daily_deal(registry, game, day_asked(day), players, save), plain, ascii_only)
        return
    plugin = registry.open(game)
    check_new(save)
    if players is not None:
        seats = parse_seats(players.split(","))
        friends = () if away is None else find_people(seats, away)
        session = begin_game(plugin, seats, friends, load_settings().options, seed, save)
        _sit(registry, session, plain, ascii_only)
    elif away is not None:
        raise BadArgument("--away needs the whole table; add --players, such as --players Ann,Ben --away Ben")
    elif plain:
        from hedgerow.plain.menu import new_game

        new_game(plugin, plain_console(ascii_only), seed, save)
    else:
        run_screen(registry, ascii_only, TableRequest(game, seed, save))


@click.command()
@click.argument("save", type=PATH, required=False)
@table_options
def resume(save: Path | None, plain: bool, ascii_only: bool, data: Path | None) -> None:
    """Carry on with a saved game. By default it is the latest that can be played on.

    The game keeps the components that it began with. --data is for any that you then start from the menu.
    """
    registry = registry_for(data)
    _sit(registry, registry.resume(save or _latest()), plain, ascii_only)


def _latest() -> Path:
    from hedgerow.storage.listing import to_continue
    from hedgerow.storage.saves import saves_folder

    if save := to_continue(usable_saves()):
        return save.path
    raise BadFile(f"there is no unfinished game in {saves_folder()}; start one with 'hedgerow play'")


def usable_saves() -> Iterator["SaveSummary"]:
    """The last played first, with a warning for each that is passed over."""
    from hedgerow.storage.listing import SaveIndex

    for save in SaveIndex():
        if save.problem:
            click.echo(printable(f"Passed over {save.problem}"), err=True)
        else:
            yield save
