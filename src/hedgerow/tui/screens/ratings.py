"""One game's ratings: the people among the bots, and a plot of the chosen person's."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.words import counted
from hedgerow.history.bot_ratings import bot_ratings
from hedgerow.history.players import Identity
from hedgerow.history.rating_words import even_game, rated
from hedgerow.history.ratings import RatedPlayer, Ratings, ratings
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.screens.dialogs import report
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.rating_plot import BOT_INKS, RatingPlot
from hedgerow.tui.widgets.row_table import RowTable
from hedgerow.tui.work import Job

_NAME = 12
_HOW = "Unaided games with rivals count. A lead of 200 wins three games in four."
_PROVISIONAL = "Provisional, marked ? and drawn thin, until about 20 close games settle it."


class RatingsScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE]

    def __init__(self, game: str, first: Identity | None) -> None:
        super().__init__()
        self._game, self._first, self._bots = game, first, bot_ratings(game)
        self._table = RowTable(opens=False)
        self._ladder: list[Identity] = []
        self._people: dict[Identity, RatedPlayer] = {}

    def compose(self) -> ComposeResult:
        yield Heading(self.app.registry.title(self._game), "ratings")
        yield Horizontal(self._table, Vertical(RatingPlot(self._bots), id="plot"))
        yield Static(classes="note")
        yield KeyFooter(show_command_palette=False)

    def on_mount(self) -> None:
        Job(self, partial(ratings, self._game), self._show, partial(report, self.app))

    def _show(self, found: Ratings) -> None:
        self._people = found.people
        points = {who: player.rating.points for who, player in found.people.items()}
        points |= {Identity(bot, ""): fixed for bot, fixed in self._bots.items()}
        self._ladder = sorted(points, key=lambda who: -points[who])
        self._table.show(("Name".ljust(_NAME), "Rating"), map(self._row, self._ladder))
        if not (first := self._first) or first not in points:
            first = next(reversed(found.people), self._ladder[0])
        self._table.move_cursor(row=self._ladder.index(first))

    def _row(self, who: Identity) -> tuple[Line, Line]:
        if who.bot:
            ink = BOT_INKS[who.bot]
            return [(f"{who.bot.title()} bot", ink)], [(f"{self._bots[who.bot]:5}", ink)]
        player = self._people[who]
        mark = "?" if player.rating.provisional else ""
        return [(shorten(player.name, _NAME), "bold")], [(f"{player.rating.points:5}{mark}", "bold")]

    def on_data_table_row_highlighted(self) -> None:
        who = self._ladder[self._table.cursor_row]
        panel, plot = self.query_one("#plot"), self.query_one(RatingPlot)
        if player := self._people.get(who):
            title, games = f"{player.name}: {rated(player.rating)}", len(player.ratings)
            panel.border_subtitle = f"{counted(games, 'rated game')}, the last {player.rating.change:+}"
            advice = f"{shorten(player.name, _NAME)}: {even_game(self._game, player.rating)}"
            notes = advice, _PROVISIONAL if player.rating.provisional else _HOW
        else:
            title, panel.border_subtitle = "The bots", ""
            notes = "A bot's rating is fixed, by its measured results against the other bots.", _HOW
        panel.border_title = Content(title)
        plot.ratings = player.ratings if player else ()
        plot.repaint()
        self.query_one(".note", Static).update(Content("\n".join(notes)))
