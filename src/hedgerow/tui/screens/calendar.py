"""A month of daily puzzles or deals: how each went, the streak, and a way into any day that has come."""

from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.text import Line, spans, width
from hedgerow.history.calendar import CALENDARS, DailyCalendar, DealCalendar, months_on
from hedgerow.sessions.puzzle_sources import daily
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.screens.base import CLOCK_CHECK, CLOSE, BaseScreen
from hedgerow.tui.screens.deal import open_deal
from hedgerow.tui.screens.puzzle import open_puzzle
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter

_ACROSS, _DOWN = 10, 3
"""A day's size, with the gap beneath it."""
_HEAD = 5


def open_daily(app: BaseApp, game: str, noun: str, day: date) -> None:
    if noun == DealCalendar.NOUN:
        open_deal(app, game, day)
    else:
        open_puzzle(app, partial(daily, app.registry, game, day))


class CalendarScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)", "day", key_display="arrows"),
        Binding("left", "move(-1)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("pageup", "turn(-1)", "month", key_display="PgUp PgDn"),
        Binding("pagedown", "turn(1)", show=False),
        Binding("t,home,end", "today", "today"),
        Binding("tab,shift+tab", "other", "puzzles, deals", priority=True),
        Binding("enter,space", "play", "play"),
        CLOSE,
    ]

    def __init__(self, game: str) -> None:
        super().__init__()
        self._kind = 0
        self._calendar = CALENDARS[self._kind](game, date.today())
        self._day = self._calendar.today

    def compose(self) -> ComposeResult:
        yield Heading()
        yield BoardView(lambda area, _: lay_out_month(area, self._calendar, self._day))
        yield Static(classes="centred")
        yield KeyFooter()

    def on_mount(self) -> None:
        self.set_interval(CLOCK_CHECK, self._follow_clock)

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._reread()

    def _follow_clock(self) -> None:
        if date.today() != self._calendar.today:
            self._reread()

    def _reread(self) -> None:
        self._calendar = CALENDARS[self._kind](self._calendar.game, date.today())
        self._go_to(self._day)

    def _go_to(self, day: date) -> None:
        calendar = self._calendar
        self._day = day = min(day, calendar.today)
        title = f"{self.app.registry.title(calendar.game)} daily {calendar.NOUN}s"
        self.query_one(Heading).show(title, right=[(calendar.streak_note(), "bold")])
        note = [(f"{calendar.day_note(day)}.", "bold")]
        if day < calendar.today and not calendar.done(day):
            note.append((f" {calendar.IF_LATE}", "dim"))
        self.query_one(".centred", Static).update(inked(note))
        self.query_one(BoardView).repaint()

    def action_move(self, days: int) -> None:
        self._go_to(self._day + timedelta(days))

    def action_turn(self, months: int) -> None:
        self._go_to(months_on(self._day, months))

    def action_today(self) -> None:
        self._follow_clock()
        self._go_to(self._calendar.today)

    def action_other(self) -> None:
        self._kind = (self._kind + 1) % len(CALENDARS)
        self._reread()

    def action_play(self) -> None:
        open_daily(self.app, self._calendar.game, self._calendar.NOUN, self._day)

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if isinstance(message.target, date):
            self._go_to(message.target)
            if message.click:
                self.action_play()
        elif isinstance(message.target, int) and message.click:
            self.action_turn(message.target)


def lay_out_month(whole: Rect, calendar: DailyCalendar, cursor: date) -> Scene:
    """A month of days. A target is a day, or a number of months to turn by."""
    weeks = calendar.weeks(cursor)
    # A month of six weeks fills a small screen, and so goes without the gaps.
    scene = SceneBuilder(whole)
    down = _DOWN if _HEAD + _DOWN * len(weeks) - 1 <= whole.height else _DOWN - 1
    area = whole.centred(7 * _ACROSS, min(whole.height, _HEAD + down * 6))
    month: Line = [(f"{cursor:%B %Y}", "bold gold"), (f"  {calendar.month_note(cursor)}", "dim")]
    scene.centre(area, area.y + 1, month)
    for months, x, arrow in ((-1, area.x, "  <  "), (1, area.right - len("  >  "), "  >  ")):
        if months_on(cursor, months).replace(day=1) <= calendar.today:
            scene.write(x, area.y + 1, arrow, "bold accent")
            scene.target(Rect(x, area.y + 1, len(arrow), 1), months)
    for column, day in enumerate(weeks[0]):
        head = Rect(area.x + column * _ACROSS, area.y + 3, _ACROSS - 1, 2)
        scene.centre(head, head.y, f"{day:%a}", "bold")
        scene.centre(head, head.y + 1, calendar.level(day), "dim")
    for row, week in enumerate(weeks):
        for column, day in enumerate(week):
            if day.month == cursor.month:
                cell = Rect(area.x + column * _ACROSS, area.y + _HEAD + row * down, _ACROSS - 1, 2)
                _lay_out_day(scene, cell, calendar, day, day == cursor)
    return scene.done()


def _lay_out_day(scene: SceneBuilder, cell: Rect, calendar: DailyCalendar, day: date, chosen: bool) -> None:
    if day > calendar.today:
        scene.centre(cell, cell.y, f"{day.day:2}", "faint")
        return
    on_time = calendar.on_time(day)
    scene.fill(cell, "hedge" if on_time else "card")
    scene.target(cell, day)
    if on_time:
        # The days of a streak grow together into one hedge, which shows without colour too.
        joined = day.weekday() and day.day > 1 and calendar.on_time(day - timedelta(1))
        if joined:
            scene.fill(Rect(cell.x - 1, cell.y, 1, cell.height), "hedge")
        scene.write(cell.x - 1 if joined else cell.x, cell.y + 1, "─" * (cell.width + bool(joined)), "good")
    label = "today" if day == calendar.today else f"{day.day:2}"
    if calendar.done(day) and not on_time:
        label += " late"
    scene.centre(cell, cell.y, f"{label:^{cell.width}}", "bold reverse" if chosen else "bold")
    if width(badge := calendar.badge(day)):
        scene.centre(cell, cell.y + 1, [(" ", ""), *spans(badge), (" ", "")])
