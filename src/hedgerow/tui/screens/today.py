"""The main menu's list of what is waiting. Each row keeps its place as the list fills in."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import count, product
from pathlib import Path

from hedgerow.drawing.text import Line, shorten, spans, width
from hedgerow.engine.words import counted
from hedgerow.history.calendar import CALENDARS
from hedgerow.history.today import Today
from hedgerow.storage.index import SaveSummary
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, Open
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.menu import Row

_ROOM = 39
"""For a row's words, between the cursor's sign and the key."""
_TURNS = 2
_ABOUT = {
    "puzzle": "Find the best score in a few turns",
    "deal": "A solo game, against the expert's par",
}


def today_rows(app: BaseApp, today: Today | None) -> Iterator[Row]:
    """Without `today`, which takes a look at the history, the rows work but say nothing of how they stand."""
    keys = map(str, count(1))

    def row(label: str, run: Callable[[], object], note: str, line: Line) -> Row:
        item = MenuItem(label, run, note, next(keys))
        return Row(item, inked([*spans(line), (f"{item.key:>{_ROOM + 3 - width(line)}}  ", "accent")]))

    for place, (game, kind) in enumerate(product(app.registry.listings, CALENDARS)):
        if kind is CALENDARS[0]:
            streaks = today and any(each.streak for each in today.dailies if each.game == game.name)
            column = "streak".rjust(_ROOM - width(game.title)) if streaks else ""
            yield Row(None, inked([(game.title, "bold green"), (column, "dim")]))
        line = [(f"  {kind.NOUN.title():8}", "")]
        if today:
            days = today.dailies[place]
            line += spans(days.status())
            if streak := days.streak:
                line.append((counted(streak, "day").rjust(_ROOM - width(line)), "bold"))
        play = partial(_play, app, game.name, kind.NOUN)
        yield row(f"Today's {game.title} {kind.NOUN}", play, _ABOUT[kind.NOUN], line)
    yield Row(None, inked([("Your turn", "bold green")]))
    if today and not today.turns:
        yield Row(None, inked([("  No friend is waiting for your move", "dim")]))
    for text, run in _turns(app, today.turns if today else ()):
        yield row(f"Your turn: {text}", run, "", [(shorten(f"  {text}", _ROOM), "gold")])


def _turns(app: BaseApp, turns: Sequence[SaveSummary]) -> Iterator[tuple[str, Callable[[], object]]]:
    named = turns if len(turns) <= _TURNS else turns[: _TURNS - 1]
    for save in named:
        yield f"{app.registry.title(save.game)}: {', '.join(save.names)}", partial(_resume, app, save.path)
    if more := len(turns) - len(named):
        yield f"{more} more games", partial(app.post_message, Go("friends"))


def _play(app: BaseApp, game: str, noun: str) -> None:
    from hedgerow.tui.screens.calendar import open_daily

    open_daily(app, game, noun, date.today())


def _resume(app: BaseApp, path: Path) -> None:
    with reporting_errors(app):
        app.post_message(Open(app.registry.resume(path)))
