"""The menu for playing alone, with one game's bests and campaign beneath it."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import ProgressBar, Static, Tab, Tabs

from hedgerow.files.text import printable
from hedgerow.history.overview import Overview
from hedgerow.puzzles.support import Level
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.puzzle_sources import endless, from_save
from hedgerow.storage.puzzle_saves import latest_puzzle
from hedgerow.storage.settings import load_settings
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.achievements import AchievementsScreen
from hedgerow.tui.screens.base import CLOCK_CHECK, CLOSE, BaseScreen
from hedgerow.tui.screens.calendar import CalendarScreen, open_daily
from hedgerow.tui.screens.code_entry import CodeEntryScreen
from hedgerow.tui.screens.dialogs import ask, reporting_errors
from hedgerow.tui.screens.ladder import LadderScreen
from hedgerow.tui.screens.puzzle import open_puzzle
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.menu import MenuList

_WIDTH = 76
_LEVELS = {
    Level.EASY: "grabbing the most points won't do",
    Level.MEDIUM: "the best single turn won't do",
    Level.HARD: "only one or two first turns will do",
    Level.MASTER: "as hard, and a turn deeper",
}


class SoloScreen(BaseScreen[None]):
    AUTO_FOCUS = "MenuList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", "game", key_display="left-right", priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
        CLOSE,
    ]

    def __init__(self, app: BaseApp) -> None:
        super().__init__()
        # The app's own settings were read before the latest game was opened.
        names, settings = app.registry.names, load_settings()
        game = next((name for name in (settings.last_played, settings.game) if name in names), names[0])
        self._plugin = app.registry.open(game)

    @property
    def _game(self) -> str:
        return self._plugin.game.name

    def compose(self) -> ComposeResult:
        yield Heading("Solo and puzzles")
        with Vertical(classes="page"):
            tabs = Tabs(
                *(Tab(each.title, id=each.name) for each in self.app.registry.listings), active=self._game
            )
            tabs.can_focus = False
            yield tabs
            yield MenuList(least_width=_WIDTH)
            with Horizontal(id="records"):
                yield Static(id="bests")
                yield Vertical(ProgressBar(show_eta=False, show_percentage=False), Static(), id="campaign")
            yield Static(classes="note")
        yield Hedge()
        yield KeyFooter()

    def on_mount(self) -> None:
        self.set_interval(CLOCK_CHECK, self._follow_clock)

    def _follow_clock(self) -> None:
        if self.is_active and date.today() != self._overview.today:
            self._show()

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._show()

    def action_turn(self, step: int) -> None:
        names = self.app.registry.names
        self._turn_to(names[(names.index(self._game) + step) % len(names)])

    def on_tabs_tab_activated(self) -> None:
        if (game := self.query_one(Tabs).active) != self._game:
            self._turn_to(game)

    def _turn_to(self, game: str) -> None:
        with reporting_errors(self.app):
            self._plugin = self.app.registry.open(game)
        self.query_one(Tabs).active = self._game
        self._show()

    def _show(self) -> None:
        overview = self._overview = Overview(self._game, self._plugin.campaign, date.today())
        self.query_one(MenuList).show(self.menu_items())
        bests, panel = self.query_one("#bests", Static), self.query_one("#campaign")
        bests.border_title = "Best solo scores"
        lines = [[(line, "" if place else "bold gold")] for place, line in enumerate(overview.bests())]
        bests.update(inked(*lines or [[("None yet.", "dim")]]))
        panel.display = (campaign := overview.campaign) is not None
        if campaign:
            panel.border_title = Content(campaign.title)
            panel.query_one(ProgressBar).update(total=campaign.goal, progress=max(0, overview.runs[-1].total))
            panel.query_children(Static).first().update(inked(*overview.campaign_notes()))
        problem = overview.history.problem
        note = problem or (campaign.note if campaign else "")
        self.query_one(".note", Static).set_class(bool(problem), "problem").update(Content(note))

    def menu_items(self) -> list[MenuItem]:
        app, game, overview = self.app, self._game, self._overview
        items = [
            MenuItem("Daily puzzle", partial(self._daily, "puzzle"), overview.puzzles.today_note(), "d"),
            MenuItem("Daily deal", partial(self._daily, "deal"), overview.deals.today_note(), "e"),
            MenuItem(
                "Calendar",
                lambda: app.push_screen(CalendarScreen(game)),
                "your streaks, and the days you missed",
                "m",
            ),
            MenuItem(
                "Puzzle ladder", lambda: app.push_screen(LadderScreen(game)), overview.ladder_note(), "p"
            ),
            MenuItem("New puzzle", self._ask_level, "easy, medium, hard or master, without end", "n"),
            MenuItem(
                "Paste a code",
                lambda: app.push_screen(CodeEntryScreen()),
                "a puzzle that someone has shared",
                "c",
            ),
            MenuItem("Solo game", self._solo_game, overview.solo_note(), "s"),
        ]
        if campaign := overview.campaign:
            page = partial(AchievementsScreen, campaign, overview.runs[-1])
            items.append(
                MenuItem("Achievements", lambda: app.push_screen(page()), f"for the {campaign.title}", "a")
            )
        if save := latest_puzzle(game):
            saved = partial(from_save, app.registry, save)
            items.insert(
                0, MenuItem("Resume puzzle", lambda: open_puzzle(app, saved), printable(save.title), "r")
            )
        return items

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.item.run()

    def _daily(self, noun: str) -> None:
        open_daily(self.app, self._game, noun, date.today())

    def _ask_level(self) -> None:
        def start(level: Level) -> None:
            open_puzzle(self.app, partial(endless, self.app.registry, self._game, level, None))

        items = [
            MenuItem(level.title(), partial(start, level), note, str(number))
            for number, (level, note) in enumerate(_LEVELS.items(), 1)
        ]
        ask(self.app, "New puzzle", "", items)

    def _solo_game(self) -> None:
        self.app.post_message(Open(GameSession.solo(self._plugin, self.app.settings)))
