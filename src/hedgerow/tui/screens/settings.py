"""The settings that belong to the player rather than to a table."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static

from hedgerow.engine.errors import BadFile
from hedgerow.files.text import CONTROL, printable
from hedgerow.storage.peek import GRAPHICS
from hedgerow.storage.settings import PACES
from hedgerow.tui.screens.base import BACK
from hedgerow.tui.screens.dialogs import Dialog
from hedgerow.tui.terminal.themes import OURS
from hedgerow.tui.widgets.picker import Picker

_ABOUT: dict[str | None, str] = {
    "theme": "The colours of every screen.",
    "graphics": "Sixel and kitty are real pixels, which only some terminals show. Auto asks the terminal.",
    "pace": "How long each step of a bot's turn is shown.",
    "motion": "Whether pieces are seen to travel.",
    "data": "A folder of cards and tiles, made by 'hedgerow copy-data'. Type its path, and press Enter.",
}


class FolderInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", "move", key_display="up-down"),
        Binding("enter", "submit", "use it"),
    ]


class SettingsDialog(Dialog[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", "move", key_display="up-down"),
        Binding("up", "app.focus_previous", show=False),
        Binding("enter", "step", show=False),
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__("Settings")
        self._note = Static(classes="note")
        self._in_use = Static(self._graphics_in_use(), classes="in-use")
        self._refused: str | None = None

    def body(self) -> Iterator[Widget]:
        themes = [*OURS, *sorted(self.app.available_themes.keys() - set(OURS))]
        rows = [
            ("Theme", "theme", themes, self.app.theme),
            ("Pace of bots", "pace", PACES, self.app.settings.pace),
            ("Motion", "motion", ("on", "off"), "on" if self.app.settings.motion else "off"),
            ("Pictures", "graphics", GRAPHICS, self.app.graphics_wanted),
        ]
        for label, name, values, value in rows:
            yield Horizontal(
                Label(label), Picker({each: each for each in values}, value, name), classes="field"
            )
        folder = FolderInput(self.app.settings.data, placeholder="the built-in ones", compact=True, id="data")
        folder.cursor_blink = False
        yield Horizontal(Label("Own components"), folder, classes="field")
        yield self._in_use
        yield self._note

    def on_mount(self) -> None:
        self.app.graphics_signal.subscribe(self, lambda _: self._in_use.update(self._graphics_in_use()))
        if self.app.settings.data:
            self._is_usable(self.app.settings.data)

    def on_descendant_focus(self) -> None:
        if not self._note.has_class("problem"):
            self._say(_ABOUT.get(self.focused.id, "") if self.focused else "")

    def action_back(self) -> None:
        """Close, and keep a folder that was typed but not entered. If it won't do, first say why."""
        typed = self.query_one(Input).value
        if typed in (self.app.settings.data, self._refused) or self._remember(typed):
            self.dismiss()

    def action_step(self) -> None:
        if isinstance(self.focused, Picker):
            self.focused.action_step(1)

    @on(Select.Changed, "#theme")
    def _change_theme(self, message: Select.Changed) -> None:
        self.app.theme = str(message.value)

    @on(Select.Changed, "#graphics")
    def _change_graphics(self, message: Select.Changed) -> None:
        # A picker also reports its first value, and one given with --graphics is not to be kept.
        if message.value != self.app.graphics_wanted:
            self.app.show_graphics(str(message.value))
            self.app.remember(graphics=message.value)

    def _graphics_in_use(self) -> Content:
        protocol, reason, _ = self.app.graphics
        if not self.app.look.pictures:
            protocol, reason = (
                "characters",
                "only ASCII is in use" if self.app.look.ascii else "colours are few or off",
            )
        return Content(f"Pictures are drawn with {protocol}, as {reason}.")

    @on(Select.Changed, "#pace")
    def _change_pace(self, message: Select.Changed) -> None:
        self.app.remember(pace=message.value)

    @on(Select.Changed, "#motion")
    def _change_motion(self, message: Select.Changed) -> None:
        self.app.remember(motion=message.value == "on")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        self._remember(message.value)

    def _remember(self, typed: str) -> bool:
        path = CONTROL.sub("", typed).strip()
        # Path's own methods raise for an unknown user or a loop of links.
        folder = os.path.abspath(os.path.expanduser(path)) if path else ""  # noqa: PTH100, PTH111
        if folder and not self._is_usable(folder):
            self._refused = typed
            return False
        self.app.remember(data=folder)
        self.app.registry.forget()
        self.query_one(Input).value = folder
        if self.app.registry.data:
            self._say("Kept for next time. Until you quit, the folder given with --data is used.")
        else:
            self._say(f"New games will use {'your own' if folder else 'the built-in'} components.")
        return True

    def _is_usable(self, folder: str) -> bool:
        try:
            self.app.registry.check(Path(folder))
        except BadFile as error:
            # The field shows the folder, and the note has little room.
            first, *others = (fault.removeprefix(folder).lstrip(f": {os.sep}") for fault in error.faults)
            more = f" ('hedgerow check' lists {len(others)} more)" if others else ""
            self._say(f"That folder can't be used: {first}{more}", problem=True)
            return False
        return True

    def _say(self, text: str, problem: bool = False) -> None:
        self._note.set_class(problem, "problem").update(Content(printable(text)))
