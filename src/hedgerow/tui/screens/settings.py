"""The settings that belong to the player rather than to a table."""

from collections.abc import Iterator
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label, Select

from hedgerow.storage.settings import PACES
from hedgerow.tui.screens.dialogs import Dialog
from hedgerow.tui.themes import OURS
from hedgerow.tui.widgets.picker import Picker


class SettingsDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", "move", key_display="up-down"),
        Binding("up", "app.focus_previous", show=False),
        Binding("enter", "step", show=False),
    ]

    def __init__(self) -> None:
        super().__init__("Settings")

    def body(self) -> Iterator[Widget]:
        themes = [*OURS, *sorted(self.app.available_themes.keys() - set(OURS))]
        rows = [
            ("Theme", "theme", themes, self.app.theme),
            ("Pace of bots", "pace", PACES, self.app.settings.pace),
            ("Motion", "motion", ("on", "off"), "on" if self.app.settings.motion else "off"),
        ]
        for label, name, values, value in rows:
            yield Horizontal(
                Label(label), Picker({each: each for each in values}, value, name), classes="field"
            )

    def action_step(self) -> None:
        if isinstance(self.focused, Picker):
            self.focused.action_step(1)

    @on(Select.Changed, "#theme")
    def _change_theme(self, message: Select.Changed) -> None:
        self.app.theme = str(message.value)

    @on(Select.Changed, "#pace")
    def _change_pace(self, message: Select.Changed) -> None:
        self.app.remember(pace=message.value)

    @on(Select.Changed, "#motion")
    def _change_motion(self, message: Select.Changed) -> None:
        self.app.remember(motion=message.value == "on")
