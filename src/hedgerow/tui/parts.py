"""What most scenes are made of: a heading, a row of keys, a list to choose from and a line to type in."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, cells, shorten, width
from hedgerow.files.text import CONTROL

_KEY_NAMES = {
    "arrows": "←↑↓→",
    "up-down": "↑↓",
    "left-right": "←→",
    "left": "←",
    "escape": "Esc",
    "enter": "Enter",
    "tab": "Tab",
    "space": "Space",
}
_ASCII_KEY_NAMES = {
    **_KEY_NAMES,
    "arrows": "Arrows",
    "up-down": "Up/Down",
    "left-right": "Left/Right",
    "left": "Left",
}


def heading(canvas: Canvas, title: str, note: str = "") -> int:
    """The bar along the top. Returns the next free column."""
    canvas.fill(canvas.area._replace(height=1), "hedge")
    x = canvas.write(1, 0, title, "bold")
    return canvas.write(x + 2, 0, shorten(note, canvas.area.width - x - 3))


def key_row(canvas: Canvas, keys: Sequence[KeyHint], *always: KeyHint) -> None:
    """The bar along the bottom. Of `keys`, those that don't fit are dropped."""
    y, right = canvas.area.bottom - 1, canvas.area.right - 1
    names = _ASCII_KEY_NAMES if canvas.look.ascii else _KEY_NAMES
    canvas.fill(Rect(0, y, canvas.area.width, 1), "bar")
    crowded = sum(len(names.get(key, key)) + len(action) + 3 for key, action in (*keys, *always)) > right

    def hint(key: KeyHint) -> list[Span]:
        # What arrows do is the one thing that can go without saying.
        action = "" if crowded and key == KeyHint("arrows", "move") else f" {key.action}"
        return [(names.get(key.key, key.key), "bold accent"), (action, "dim")]

    for key in reversed(always):
        right = canvas.write_right(right, y, hint(key)) - 2
        canvas.target(Rect(right + 2, y, width(hint(key)), 1), key)
    x = 1
    for key in keys:
        if x + width(hint(key)) <= right:
            canvas.target(Rect(x, y, width(hint(key)), 1), key)
            x = canvas.write(x, y, hint(key)) + 2


class Choice(NamedTuple):
    label: str
    action: Callable[[], object]
    note: str = ""
    key: str = ""
    """A shortcut."""


class Chooser:
    """A column of choices with a cursor, which scrolls if it must."""

    def __init__(self, choices: Sequence[Choice], index: int = 0) -> None:
        self.choices = choices
        self.index = index
        self._first = 0

    @property
    def _label_width(self) -> int:
        return max((width(choice.label) for choice in self.choices), default=0)

    @property
    def width(self) -> int:
        """Enough for every label and note."""
        notes = max((width(choice.note) + 2 for choice in self.choices if choice.note), default=0)
        return 7 + self._label_width + notes

    def paint(self, canvas: Canvas, area: Rect) -> None:
        self._first = max(min(self._first, self.index), self.index - area.height + 1)
        labels = min(self._label_width, area.width - 7)
        for y, index in zip(range(area.y, area.bottom), range(self._first, len(self.choices)), strict=False):
            choice, here = self.choices[index], index == self.index
            row = Rect(area.x, y, area.width, 1)
            if here:
                canvas.fill(row, "chosen")
                canvas.write(row.x + 1, y, "►", "bold accent")
            canvas.write(row.x + 3, y, shorten(choice.label, labels), "bold" if here else "")
            canvas.write(row.x + 5 + labels, y, shorten(choice.note, area.width - labels - 9), "dim")
            canvas.write(row.right - 2, y, choice.key, "accent")
            canvas.target(row, ("choice", index))
        if self._first:
            canvas.write(area.right - 1, area.y, "↑", "accent")
        if self._first + area.height < len(self.choices):
            canvas.write(area.right - 1, area.bottom - 1, "↓", "accent")

    def press(self, key: str) -> bool:
        """Whether the key was used."""
        shortcuts = {choice.key: index for index, choice in enumerate(self.choices) if choice.key}
        if not self.choices:
            return False
        if step := {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}.get(key):
            self.index = (self.index + step) % len(self.choices)
        elif leap := {
            "pagedown": 10,
            "pageup": -10,
            "end": len(self.choices),
            "home": -len(self.choices),
        }.get(key):
            self.scroll(leap)
        elif key in shortcuts or key == "enter":
            self.index = shortcuts.get(key, self.index)
            self.choices[self.index].action()
        else:
            return False
        return True

    def scroll(self, rows: int) -> None:
        self.index = max(0, min(self.index + rows, len(self.choices) - 1))

    def point(self, target: Hashable, click: bool) -> None:
        match target:
            case ("choice", int(index)):
                self.index = index
                if click:
                    self.press("enter")


def edited(text: str, key: str, longest: int) -> str | None:
    """A line of text after a key, or None if the key doesn't edit."""
    if key == "backspace":
        return "".join([cell for cell in cells(text) if cell][:-1])
    if key in ("ctrl+u", "ctrl+w", "delete"):
        return ""
    char = " " if key == "space" else key
    if len(char) == 1 and not CONTROL.match(char):
        return (text + char)[:longest]
    return None


def typed_line(text: str, room: int) -> Line:
    """The end of the text and a caret."""
    while width(text) >= room:
        text = text[1:]
    return [(text, "bold"), ("_", "bold accent")]
