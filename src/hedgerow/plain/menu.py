"""The menu and set-up, by lines."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from hedgerow.box import Box
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed, sentence
from hedgerow.match.saves import latest_unfinished
from hedgerow.match.seats import parse_seats
from hedgerow.match.settings import load_settings
from hedgerow.plain.console import Console
from hedgerow.plain.lesson import PlainLesson
from hedgerow.plain.solo import solo_menu
from hedgerow.plain.table import PlainTable
from hedgerow.sitting import Shelf, Sitting
from hedgerow.tuition import Tuition


def run_menu(shelf: Shelf, console: Console) -> None:
    def begin(name: str) -> None:
        new_game(shelf.open(name), console)

    def learn(name: str) -> None:
        PlainLesson(Tuition(shelf.built_in(name)), console).run()

    choices: list[tuple[str, Callable[[], None]]] = [
        (f"New game of {game.title}", partial(begin, game.name)) for game in shelf.listings
    ]
    if save := latest_unfinished():
        label = f"Continue {shelf.title(save.game)} with {listed(save.names)}"
        choices.append((label, lambda: PlainTable(shelf.resume(save.path), console).run()))
    choices += [
        (f"{game.title}: solo and puzzles", partial(solo_menu, shelf, game.name, console))
        for game in shelf.listings
    ]
    choices += [(f"Learn to play {game.title}", partial(learn, game.name)) for game in shelf.listings]
    console.choose("Hedgerow", choices)


def new_game(box: Box, console: Console, seed: int | None = None, path: Path | None = None) -> None:
    console.say("Who plays? Type names and bots in turn order, such as: Ann, Ben, bot:expert")
    with suppress(EOFError):
        while (line := console.ask()).casefold() != "quit":
            try:
                sitting = Sitting.begin(
                    box, parse_seats(line.split(",")), load_settings().options, seed, path
                )
            except BadArgument as error:
                console.say(sentence(str(error)))
            else:
                PlainTable(sitting, console).run()
                return
