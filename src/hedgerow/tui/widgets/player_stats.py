"""Everyone who has played one game, and beside them how the chosen one has done."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import DataTable, Static

from hedgerow.drawing.bars import lay_out_bars
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.words import counted
from hedgerow.history.gaps import Gap, compare, expert_figures
from hedgerow.history.players import Player
from hedgerow.history.wording import against_expert
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.row_table import RowTable
from hedgerow.tui.widgets.scene_view import SceneView

_BESIDE_NAME = 29
_BESIDE_RIVAL = 21
_MEAN_AND_GAP = 14


class ScorePlot(SceneView):
    """A bar for each game, with the latest marked."""

    scores: Sequence[int] = ()

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        scene = SceneBuilder(area)
        if self.scores:
            lay_out_bars(scene, area, self.scores, len(self.scores) - 1)
        return scene.done()


class _List(RowTable):
    # The footer has no room to say that the arrows move.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "cursor_down", show=False)]


class PlayerStats(Horizontal):
    class Moved(Message):
        """The cursor is on another player, or the players have changed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "swap", "other list")]

    def __init__(self) -> None:
        super().__init__()
        self.table, self._rivals = _List(opens=False), _List(opens=False)
        self._players: Sequence[Player] = ()
        self.game = ""

    @property
    def chosen(self) -> Player | None:
        return self._players[min(self.table.cursor_row, len(self._players) - 1)] if self._players else None

    def compose(self) -> ComposeResult:
        self.table.border_title = "Players"
        self._rivals.show_cursor = False
        yield Vertical(self.table, self._rivals, Static(id="gaps"), id="people")
        yield Vertical(Vertical(ScorePlot(), id="plot"), Static(id="categories"), id="figures")

    def show(self, players: Sequence[Player]) -> None:
        self._players = players
        room = self.table.size.width - _BESIDE_NAME
        self.table.show(
            ("Name".ljust(room), "Games", "Wins", " Mean", "Best"), (_row(each, room) for each in players)
        )
        self.table.border_subtitle = _footnote(players)
        self._describe()

    def on_resize(self) -> None:
        self.call_after_refresh(lambda: self.show(self._players))

    def on_data_table_row_highlighted(self, message: DataTable.RowHighlighted) -> None:
        if message.data_table is self.table:
            self._describe()

    def on_descendant_focus(self) -> None:
        self._rivals.show_cursor = self.screen.focused is self._rivals

    def action_swap(self) -> None:
        """Swap the focus between the players and the rivals, whose list can be longer than its box."""
        (self._rivals if self.table.has_focus else self.table).focus()

    def _describe(self) -> None:
        self.post_message(self.Moved())
        if not (player := self.chosen):
            return
        room = self._rivals.size.width - _BESIDE_RIVAL
        self._rivals.border_title = Content(f"{shorten(player.name, room + 8)} against")
        self._rivals.show(
            ("Name".ljust(room), " Won", "Drew", "Lost"),
            (
                (
                    shorten(rival.name, room),
                    f"{rival.won:4}",
                    f"{rival.drawn:4}",
                    f"{rival.lost:4}",
                )
                for rival in player.rivalries
            ),
        )
        self._plot(player.scores)
        self._compare(player)

    def _compare(self, player: Player) -> None:
        comparison = compare(player, expert_figures(self.game))
        categories, gaps = self.query_one("#categories", Static), self.query_one("#gaps", Static)
        categories.border_title = "Mean, and gap to the expert"
        categories.update(inked(*_bars(comparison.gaps, categories.size.width)))
        verdict, basis = against_expert(comparison)
        gaps.border_title = "Beside the expert"
        gaps.update(inked([(verdict, "gold")], [(basis, "dim")]))

    def _plot(self, scores: Sequence[int]) -> None:
        panel, plot = self.query_one("#plot"), self.query_one(ScorePlot)
        panel.border_title = f"Scores over {counted(len(scores), 'game')}"
        panel.border_subtitle = f"low {min(scores)}, high {max(scores)}, last {scores[-1]}"
        plot.scores = scores
        plot.repaint()


def _footnote(players: Sequence[Player]) -> str:
    if any(each.best.aided for each in players):
        return "* aided"
    return "aided games aren't bests" if any(max(each.scores) > each.best.score for each in players) else ""


def _row(player: Player, room: int) -> Sequence[Line]:
    best: Line = [(f"{player.best.score:3}", "gold"), ("*" if player.best.aided else "", "dim")]
    return (
        shorten(player.name, room),
        f"{len(player.seats):5}",
        f"{player.wins:4}",
        f"{player.mean:5.1f}",
        best,
    )


def _bars(gaps: Sequence[Gap], width: int) -> list[Line]:
    """A row for each kind of points. A gap that may be luck is dim, and has no arrow."""
    if not gaps:
        return [[("No points by kind were kept.", "dim")]]
    labels, most = max(len(gap.kind) for gap in gaps), max(1.0, *(abs(gap.mean) for gap in gaps))
    room = max(0, width - labels - _MEAN_AND_GAP)
    rows: list[Line] = []
    for kind, mean, lead, clear in gaps:
        arrow, ink = (" ", "dim") if not clear else ("▼", "bold bad") if lead < 0 else ("▲", "bold green")
        bar = "■" * round(room * abs(mean) / most)
        figures = (f"{kind.capitalize():{labels}} {mean:z5.1f}", ""), (f" {lead:+z5.1f}{arrow}", ink)
        rows.append([*figures, (bar and f" {bar}", "bad" if mean < 0 else "green")])
    return rows
