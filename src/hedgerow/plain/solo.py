"""Solo records and puzzles, by lines."""

from collections.abc import Callable
from datetime import date
from functools import partial

from hedgerow import attempt
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.words import counted, sentence
from hedgerow.match.settings import load_settings
from hedgerow.plain.console import Console
from hedgerow.plain.puzzle import PlainPuzzle
from hedgerow.plain.table import PlainTable
from hedgerow.search.pulse import unwatched
from hedgerow.sitting import Shelf, Sitting
from hedgerow.solo.codes import read_code
from hedgerow.solo.kit import Level
from hedgerow.solo.overview import Overview


def solo_menu(shelf: Shelf, game: str, console: Console) -> None:
    box = shelf.open(game)
    overview = Overview(game, box.campaign, date.today())

    def play(source: attempt.Source) -> None:
        PlainPuzzle(source(unwatched), console).run()

    def ladder() -> None:
        rungs = [
            (
                f"{entry.title} ({entry.level}, {counted(mark.stars, 'star')})",
                partial(play, partial(attempt.rung, shelf, game, number)),
            )
            for number, (entry, mark) in enumerate(overview.ladder, 1)
        ]
        console.choose("The ladder", rungs)

    def type_code() -> None:
        console.say("Type the code, or quit.")
        while (line := console.ask()).casefold() != "quit":
            try:
                code = read_code(line, [listing.name for listing in shelf.listings])
                play(partial(attempt.from_code, shelf, code))
                break
            except HedgerowError as error:
                console.say(sentence(str(error)))

    def solo_game() -> None:
        PlainTable(Sitting.alone(box, load_settings()), console).run()

    _report(overview, console)
    choices: list[tuple[str, Callable[[], None]]] = [
        (
            f"Daily puzzle ({overview.daily_note()})",
            partial(play, partial(attempt.daily, shelf, game, overview.today)),
        ),
        (f"Puzzle ladder ({overview.ladder_note()})", ladder),
        *(
            (f"New {level} puzzle", partial(play, partial(attempt.endless, shelf, game, level, None)))
            for level in Level
        ),
        ("Type a code", type_code),
        (f"Solo game ({overview.solo_note()})", solo_game),
    ]
    console.choose(f"{box.game.title}: solo and puzzles", choices)


def _report(overview: Overview, console: Console) -> None:
    if overview.records.problem:
        console.say(overview.records.problem)
    if bests := overview.bests():
        console.say("Your best solo scores:", *bests)
    if campaign := overview.campaign:
        console.say(f"{campaign.title}: {'; '.join(overview.campaign_notes())}.", campaign.note)
        for each in campaign.achievements:
            done = " Achieved." * (each.title in overview.runs[-1].achieved)
            console.say(f"  {each.title}, +{each.bonus}: {each.wanted}.{done}")
