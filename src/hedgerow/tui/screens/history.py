"""Every finished game, and for each game a page of how its players have done."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from hedgerow.drawing.text import Line
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted
from hedgerow.files.text import printable
from hedgerow.history.players import NO_NAME, Identity, Player, players
from hedgerow.history.wording import NONE_YET, ranked, summary, tags
from hedgerow.sessions.history import open_pad_of, open_result, why_no_boards, why_no_review
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.result import Result
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import CLOSE
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.screens.game_list import GameListScreen
from hedgerow.tui.screens.history_edits import HistoryEdits
from hedgerow.tui.screens.ratings import RatingsScreen
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.paged_table import PagedTable
from hedgerow.tui.widgets.player_stats import PlayerStats
from hedgerow.tui.widgets.score_list import score_list
from hedgerow.tui.work import Job

_GAMES = "games"
_HEAD = ("Date", "Game", "  Scores", "")
_OTHER_COLUMNS, _OTHER_ROWS = 33, 8
_AT_ONCE = 100


class _Games(PagedTable[Result]):
    # The footer has no room to say that the arrows move.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "cursor_down", show=False)]


class HistoryScreen(GameListScreen):
    AUTO_FOCUS = "PagedTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "ratings", "rating"),
        Binding("w", "review", "review"),
        Binding("t", "date", "date"),
        Binding("d,delete", "delete", "delete"),
        Binding("r", "rename", "rename"),
        Binding("i", "import", "import"),
        Binding("right", "turn(1)", "page", key_display="left-right", priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
        CLOSE,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._table = _Games(_HEAD, read_results, self._row, _OTHER_ROWS)
        self._problem = load_history().problem
        self._edits = HistoryEdits(self.app, self._edited)
        self._page = _GAMES
        self._counting: Job | None = None
        self._counted: tuple[str, int] | None = None
        """The page and the number of results that the players' figures are for."""

    def compose(self) -> ComposeResult:
        yield Heading("History")
        pages = (Tab(f"{game.title} players", id=game.name) for game in self.app.registry.listings)
        tabs = Tabs(Tab("Finished games", id=_GAMES), *pages)
        tabs.can_focus = False
        yield tabs
        yield self._table
        yield PlayerStats()
        yield Static(classes="note")
        yield KeyFooter(show_command_palette=False)

    def _edited(self) -> None:
        self._stop_counting()
        self.reload()

    def reload(self) -> None:
        self._problem = self._indexing.problem or load_history().problem
        if self._page == _GAMES:
            self._table.reload()
        elif not self._counting:
            self._count_players()

    # The games

    def _row(self, result: Result) -> tuple[Line, ...]:
        marks = ", ".join(tags(result))
        room = self.app.size.width - _OTHER_COLUMNS - _widest_tags(self._table.page)
        return result.date, self.app.registry.title(result.game), _scores(result, room), [(marks, "dim")]

    def on_paged_table_moved(self) -> None:
        if self._page == _GAMES:
            result = self._table.chosen
            note = f"{summary(result)} {why_no_boards(result)}" if result else NONE_YET
            self._describe(self._table.total, note, self._table.page_note)

    def _describe(self, games: int, note: str, right: str = "") -> None:
        self.query_one(Heading).show("History", counted(games, "game"), self._indexing.note or right)
        label = self.query_one(".note", Static).set_class(bool(self._problem), "problem")
        label.update(Content(printable(self._problem or note)))
        self.refresh_bindings()

    @property
    def _chosen(self) -> Result | None:
        return self._table.chosen if self._page == _GAMES else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        result = self._chosen
        match action:
            case "review":
                return bool(result and not why_no_review(result))
            case "date":
                return bool(result and result.with_box)
            case "delete":
                return bool(result)
            case "ratings":
                return self._page != _GAMES
            case "rename":
                return bool(self._person)
        return True

    def menu_items(self) -> list[MenuItem]:
        items = {
            "review": MenuItem("Review this game", self.action_review, key="w"),
            "date": MenuItem("Change this game's date", self.action_date, key="t"),
            "delete": MenuItem("Delete this result", self.action_delete, key="d"),
            "rename": MenuItem("Rename or merge this player", self.action_rename, key="r"),
            "ratings": MenuItem("Ratings", self.action_ratings, key="enter"),
            "import": MenuItem("Import another folder's results", self.action_import, key="i"),
        }
        return [item for action, item in items.items() if self.check_action(action, ())]

    def on_data_table_row_selected(self) -> None:
        from hedgerow.tui.screens.pad.screen import PadScreen
        from hedgerow.tui.screens.playing import screen_for

        if result := self._chosen:
            with reporting_errors(self.app):
                if result.with_box:
                    self.app.push_screen(PadScreen(open_pad_of(self.app.registry, result), resumed=True))
                else:
                    self.app.push_screen(screen_for(open_result(self.app.registry, result)))

    def action_review(self) -> None:
        from hedgerow.tui.screens.review.screen import open_review

        if result := self._chosen:
            with reporting_errors(self.app):
                open_review(self.app, open_result(self.app.registry, result))

    def action_delete(self) -> None:
        if result := self._chosen:
            self._edits.delete(result)

    def action_date(self) -> None:
        if result := self._chosen:
            self._edits.date(result)

    def action_import(self) -> None:
        self._edits.import_folder()

    # The players

    @property
    def _person(self) -> Player | None:
        stats = self.query_one_optional(PlayerStats)
        player = stats.chosen if stats and stats.display else None
        return player if player and not player.seats[0].bot else None

    def action_rename(self) -> None:
        if player := self._person:
            self._edits.rename(player.name)

    def action_ratings(self) -> None:
        first = Identity.of(person.seats[0]) if (person := self._person) else None
        self.app.push_screen(RatingsScreen(self._page, first))

    def on_player_stats_moved(self) -> None:
        self.refresh_bindings()

    def action_turn(self, step: int) -> None:
        pages = [_GAMES, *self.app.registry.names]
        self._turn_to(pages[(pages.index(self._page) + step) % len(pages)])

    def on_tabs_tab_activated(self) -> None:
        if (page := self.query_one(Tabs).active) != self._page:
            self._turn_to(page)

    def _turn_to(self, page: str) -> None:
        self.query_one(Tabs).active = self._page = page
        self._stop_counting()
        self._table.display = self.query_one(".note").display = page == _GAMES
        self.query_one(PlayerStats).display = False
        if page == _GAMES:
            self._table.focus().reload()
            self.on_paged_table_moved()
        else:
            self._count_players()

    def _stop_counting(self) -> None:
        if self._counting:
            self._counting.cancel()
        self._counting = self._counted = None

    def _count_players(self) -> None:
        game = self._page
        results = read_results(game)
        if self._counted == (game, total := len(results)):
            return
        self._counted = game, total

        def work(progress: Progress) -> list[Player]:
            return players(_paced(results[::-1], progress))

        if total <= _AT_ONCE:
            self._show_players(total, work(unwatched))
        else:
            self._counting = Job(self, work, partial(self._show_players, total), lambda error: None)

    def _show_players(self, games: int, found: list[Player]) -> None:
        self._counting, stats = None, self.query_one(PlayerStats)
        stats.game = self._page
        if found and not stats.display:
            stats.display = True
            stats.table.focus()
            # Its columns are fitted to a size that it doesn't have yet.
            self.call_after_refresh(stats.show, found)
        else:
            stats.show(found)
        self.query_one(".note").display = not found
        self._describe(games, f"Nobody has finished a game of {self.app.registry.title(self._page)} yet.")


def _paced(results: list[Result], progress: Progress) -> Iterator[Result]:
    for done, result in enumerate(results):
        progress(done / len(results))
        yield result


def _widest_tags(results: list[Result]) -> int:
    return max((len(", ".join(tags(result))) for result in results), default=0)


def _scores(result: Result, room: int) -> Line:
    seats = ranked(result)
    winners = range(sum(seat.won for seat in seats) if len(seats) > 1 else 0)
    names, scores = [seat.name or NO_NAME for seat in seats], [seat.score for seat in seats]
    return [("★ " if winners else "  ", "gold"), *score_list(names, scores, room - 2, winners)]
