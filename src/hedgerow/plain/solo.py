"""Solo records and puzzles, by lines."""

from collections.abc import Callable
from datetime import date
from functools import partial

from hedgerow.engine.game import S
from hedgerow.engine.words import counted
from hedgerow.history.calendar import DailyCalendar
from hedgerow.history.overview import Overview
from hedgerow.plain.console import Console
from hedgerow.plain.opening import paste_code
from hedgerow.plain.puzzle import PlainPuzzle
from hedgerow.plain.table import PlainTable
from hedgerow.plain.waiting import waiting_for
from hedgerow.puzzles.support import Level
from hedgerow.sessions import puzzle_sources
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.puzzle import PuzzleSource
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.puzzle_saves import latest_puzzle
from hedgerow.storage.settings import load_settings

_DAYS_LISTED = 14


def solo_menu(registry: GameRegistry, game: str, console: Console) -> None:
    plugin = registry.open(game)
    overview = Overview(game, plugin.campaign, date.today())

    def play(source: PuzzleSource) -> None:
        PlainPuzzle(waiting_for(source), console).run()

    def daily(day: date) -> None:
        play(partial(puzzle_sources.daily, registry, game, day))

    def calendar() -> None:
        days = DailyCalendar(game, date.today())
        console.say(
            "A missed day wins stars, but doesn't mend a streak.",
            f"For an earlier one: hedgerow puzzle {game} --date YYYY-MM-DD --plain",
        )
        recent = [(days.day_note(day), partial(daily, day)) for day in days.recent(_DAYS_LISTED)]
        console.choose(f"Daily puzzles: {days.streak_note()}", recent)

    def ladder() -> None:
        rungs = [
            (
                f"{entry.title} ({entry.level}, {counted(mark.stars, 'star')})",
                partial(play, partial(puzzle_sources.rung, registry, game, number)),
            )
            for number, (entry, mark) in enumerate(overview.ladder, 1)
        ]
        console.choose("The ladder", rungs)

    def solo_game() -> None:
        PlainTable(GameSession.solo(plugin, load_settings()), console).run()

    _report(overview, console)
    choices: list[tuple[str, Callable[[], None]]] = [
        (f"Daily puzzle ({overview.daily_note()})", lambda: daily(date.today())),
        (f"Puzzle ladder ({overview.ladder_note()})", ladder),
        *(
            (
                f"New {level} puzzle",
                partial(play, partial(puzzle_sources.endless, registry, game, level, None)),
            )
            for level in Level
        ),
        ("Paste a code", partial(paste_code, registry, console)),
        (f"Solo game ({overview.solo_note()})", solo_game),
        ("Calendar of daily puzzles", calendar),
    ]
    if save := latest_puzzle(game):
        choices.append(
            (
                f"Resume puzzle ({save.title})",
                partial(play, partial(puzzle_sources.from_save, registry, save)),
            )
        )
    console.choose(f"{plugin.game.title}: solo and puzzles", choices)


def _report(overview: Overview[S], console: Console) -> None:
    if overview.history.problem:
        console.say(overview.history.problem)
    if bests := overview.bests():
        console.say("Your best solo scores:", *bests)
    if campaign := overview.campaign:
        console.say(f"{campaign.title}: {'; '.join(overview.campaign_notes())}.", campaign.note)
        for each in campaign.achievements:
            done = " Achieved." if each.title in overview.runs[-1].achieved else ""
            console.say(f"  {each.title}, +{each.bonus}: {each.wanted}.{done}")
