"""A campaign's achievements, and which of them the present run has met."""

from typing import ClassVar, Generic

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Footer, Static

from hedgerow.engine.game import S
from hedgerow.history.campaign import Campaign, Run
from hedgerow.history.standing import campaign_status
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.row_table import RowTable


class AchievementsScreen(BaseScreen[None], Generic[S]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, campaign: Campaign[S], run: Run) -> None:
        super().__init__()
        self._campaign = campaign
        self._run = run

    def compose(self) -> ComposeResult:
        yield Heading(self._campaign.title, campaign_status(self._run, self._campaign))
        yield RowTable(opens=False)
        yield Static(
            "Each solo score counts, and each bonus once. The fewer games, the better.", classes="note"
        )
        yield Footer(compact=True)

    def on_mount(self) -> None:
        rows = [
            (
                [
                    ("✓", "good") if each.title in self._run.achieved else ("·", "faint"),
                    (f" {each.bonus:+3}", ""),
                ],
                each.title,
                [(each.wanted, "dim")],
            )
            for each in self._campaign.achievements
        ]
        self.query_one(RowTable).show(("Bonus", "Achievement", "Wanted"), rows)
