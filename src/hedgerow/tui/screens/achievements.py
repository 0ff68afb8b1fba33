"""A campaign's achievements, and which of them the present run has met."""

from typing import ClassVar, Generic

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from hedgerow.drawing.text import Line
from hedgerow.engine.game import S
from hedgerow.history.campaign import Achievement, Campaign, Run
from hedgerow.history.standing import campaign_status
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.row_table import RowTable


class AchievementsScreen(BaseScreen[None], Generic[S]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE]

    def __init__(self, campaign: Campaign[S], run: Run, view: S | None = None) -> None:
        """`view` is of a game in play, whose progress is then shown."""
        super().__init__()
        self._campaign = campaign
        self._run = run
        self._view = view

    def compose(self) -> ComposeResult:
        yield Heading(self._campaign.title, campaign_status(self._run, self._campaign))
        yield RowTable(opens=False)
        yield Static(
            "Each solo score counts, and each bonus once. The fewer games, the better.", classes="note"
        )
        yield KeyFooter()

    def on_mount(self) -> None:
        rows = map(self._row, self._campaign.achievements)
        self.query_one(RowTable).show(("Bonus", "Achievement", "Wanted"), rows)

    def _row(self, achievement: Achievement[S]) -> list[Line]:
        mark, words = ("·", "faint"), (achievement.wanted, "dim")
        if achievement.title in self._run.achieved:
            mark = ("✓", "good")
        elif self._view is not None and achievement.met(self._view):
            mark, words = ("★", "gold"), (f"{achievement.wanted}, as it stands", "gold")
        elif self._view is not None:
            words = (achievement.progress(self._view).words, "")
        return [[mark, (f" {achievement.bonus:+3}", "")], achievement.title, [words]]
