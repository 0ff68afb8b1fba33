"""The menu and set-up, by lines."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.engine.words import listed, sentence
from hedgerow.history.rating_words import even_game, rated
from hedgerow.history.ratings import ratings
from hedgerow.history.today import whats_waiting
from hedgerow.match.seats import find_people, parse_seats, split_names
from hedgerow.plain.console import Console
from hedgerow.plain.history import show_history
from hedgerow.plain.lesson import PlainLesson
from hedgerow.plain.opening import paste_code
from hedgerow.plain.pad import run_pad
from hedgerow.plain.playing import table_for
from hedgerow.plain.solo import play_daily, solo_menu
from hedgerow.plain.table import PlainTable
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.away import begin_game
from hedgerow.sessions.lesson import LessonSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.listing import SaveIndex, latest_unfinished
from hedgerow.storage.settings import load_settings

_NEW_SAVES = 200
"""The most that are read for the menu's sake."""
_SUGGESTIONS = 3
"""Set-up suggests a bot for so many people: the last to have played."""


def run_menu(registry: GameRegistry, console: Console) -> None:
    def begin(name: str) -> None:
        new_game(registry.open(name), console)

    def resume(path: Path) -> None:
        table_for(registry.resume(path), console).run()

    def learn(name: str) -> None:
        PlainLesson(LessonSession(registry.built_in(name)), console).run()

    choices: list[tuple[str, Callable[[], None]]] = [
        (f"New game of {game.title}", partial(begin, game.name)) for game in registry.listings
    ]
    if save := latest_unfinished():
        label = f"Continue {registry.title(save.game)} with {listed(save.names)}"
        choices.append((label, partial(resume, save.path)))
    choices += [
        (f"{game.title}: solo and puzzles", partial(solo_menu, registry, game.name, console))
        for game in registry.listings
    ]
    choices += [(f"Learn to play {game.title}", partial(learn, game.name)) for game in registry.listings]
    choices += [
        (f"Score pad for {game.title}", partial(run_pad, registry, game.name, console))
        for game in registry.listings
    ]
    choices.append(("History", partial(show_history, registry, console)))
    choices.append(("Friends elsewhere", partial(_friends_menu, registry, console)))
    SaveIndex().update(most=_NEW_SAVES)
    today = whats_waiting(registry.names, date.today())
    choices += [
        (
            f"Today's {registry.title(days.game)} {days.NOUN} ({days.today_note()})",
            partial(play_daily, registry, days, console),
        )
        for days in today.dailies
    ]
    choices += [
        (f"Your turn in {registry.title(save.game)} with {listed(save.names)}", partial(resume, save.path))
        for save in today.turns
    ]
    console.choose("Hedgerow", choices)


def _friends_menu(registry: GameRegistry, console: Console) -> None:
    def begin(name: str) -> None:
        new_game(registry.open(name), console, by_code=True)

    def resume(path: Path) -> None:
        PlainTable(registry.resume(path), console).run()

    choices: list[tuple[str, Callable[[], None]]] = [("Paste a code", partial(paste_code, registry, console))]
    choices += [(f"New game of {game.title}", partial(begin, game.name)) for game in registry.listings]
    choices += [
        (f"{registry.title(save.game)} with {listed(save.names)}: {save.state}", partial(resume, save.path))
        for save in SaveIndex()
        if save.by_code and save.unfinished
    ]
    console.choose("Friends elsewhere. A game that is waiting shows its last code again.", choices)


def new_game(
    plugin: GamePlugin[S, M],
    console: Console,
    seed: int | None = None,
    path: Path | None = None,
    by_code: bool = False,
) -> None:
    for player in list(ratings(plugin.game.name).people.values())[-_SUGGESTIONS:]:
        console.say(f"{player.name} ({rated(player.rating)}): {even_game(plugin.game.name, player.rating)}")
    console.say("Who plays? Type names and bots in turn order, such as: Ann, Ben, bot:expert")
    with suppress(EOFError):
        while (line := console.ask()).casefold() != "quit":
            try:
                seats = parse_seats(split_names(line))
                if by_code:
                    console.say("Which of them are away?")
                away = find_people(seats, console.ask()) if by_code else frozenset()
                session = begin_game(plugin, seats, away, load_settings().options, seed, path)
            except BadArgument as error:
                console.say(sentence(str(error)), *(["Who plays?"] if by_code else []))
            else:
                PlainTable(session, console).run()
                return
