"""Solo records and puzzles, by lines."""

from collections.abc import Callable
from datetime import date
from functools import partial

from hedgerow.engine.game import S
from hedgerow.engine.words import counted
from hedgerow.history.calendar import DailyCalendar, DealCalendar
from hedgerow.history.overview import Overview
from hedgerow.plain.console import Console
from hedgerow.plain.deal import PlainDeal
from hedgerow.plain.opening import paste_code
from hedgerow.plain.puzzle import PlainPuzzle
from hedgerow.plain.table import PlainTable
from hedgerow.plain.waiting import waiting_for
from hedgerow.puzzles.support import Level
from hedgerow.sessions import puzzle_sources
from hedgerow.sessions.deal_source import daily_deal
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.puzzle import PuzzleSource
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.puzzle_saves import latest_puzzle
from hedgerow.storage.settings import load_settings

_DAYS_LISTED = 14


def play_daily(
    registry: GameRegistry, days: DailyCalendar, console: Console, day: date | None = None
) -> None:
    """Play a day of that calendar: by default today, which may have changed since it was listed."""
    day = day or date.today()
    if isinstance(days, DealCalendar):
        PlainDeal(daily_deal(registry, days.game, day), console).run()
    else:
        PlainPuzzle(waiting_for(partial(puzzle_sources.daily, registry, days.game, day)), console).run()


def solo_menu(registry: GameRegistry, game: str, console: Console) -> None:
    plugin = registry.open(game)
    overview = Overview(game, plugin.campaign, date.today())

    def play(source: PuzzleSource) -> None:
        PlainPuzzle(waiting_for(source), console).run()

    def calendar(days: DailyCalendar) -> None:
        console.say(
            f"A missed day can still be played. {days.IF_LATE}",
            f"For an earlier one: hedgerow {days.COMMAND} {game} --date YYYY-MM-DD --plain",
        )
        recent = [
            (days.day_note(day), partial(play_daily, registry, days, console, day))
            for day in days.recent(_DAYS_LISTED)
        ]
        console.choose(f"Daily {days.NOUN}s: {days.streak_note()}", recent)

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
        (
            f"Daily puzzle ({overview.puzzles.today_note()})",
            partial(play_daily, registry, overview.puzzles, console),
        ),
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
        ("Calendar of daily puzzles", partial(calendar, overview.puzzles)),
    ]
    if save := latest_puzzle(game):
        choices.append(
            (
                f"Resume puzzle ({save.title})",
                partial(play, partial(puzzle_sources.from_save, registry, save)),
            )
        )
    choices += [
        (
            f"Daily deal ({overview.deals.today_note()})",
            partial(play_daily, registry, overview.deals, console),
        ),
        ("Calendar of daily deals", partial(calendar, overview.deals)),
    ]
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
