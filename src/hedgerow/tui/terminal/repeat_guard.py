"""Stops a held key or a double click at a boundary: a new turn, a curtain or a question.

A terminal never says when a key comes up. So the press that led to a boundary counts again only after a
pause, or after another press.
"""

from collections.abc import Callable, Hashable

from textual.events import Key, MouseDown

CLICK = "click"
"""Stands where a key's name would."""

# The seconds of pause that are needed: at first, and once a press has been held back.
_KEY_PAUSES = (1.1, 0.5)  # a keyboard may wait 1 s, and then repeat every 0.4
_CLICK_PAUSES = (0.5, 0.3)


class RepeatGuard:
    def __init__(self, boundary: Callable[[str], Hashable]) -> None:
        """`boundary` names what a key would answer now, or is None if the key may repeat freely."""
        self._boundary = boundary
        self._last: Key | MouseDown | None = None
        self._answered: Hashable = None
        self.holding = False
        """Whether the last press was held back."""

    def holds_back(self, press: Key | MouseDown) -> bool:
        key, pauses = (press.key, _KEY_PAUSES) if isinstance(press, Key) else (CLICK, _CLICK_PAUSES)
        # Arrows, Tab, Escape and the like answer nothing.
        boundary = self._boundary(key) if len(key) == 1 or key in ("enter", "space", CLICK) else None
        last, self._last = self._last, press
        repeated = last is not None and _same(last, press) and press.time - last.time < pauses[self.holding]
        self.holding = repeated and boundary not in (None, self._answered)
        if not self.holding:
            self._answered = boundary
        return self.holding


def _same(one: Key | MouseDown, other: Key | MouseDown) -> bool:
    if isinstance(one, MouseDown) and isinstance(other, MouseDown):
        return one.screen_y == other.screen_y and abs(one.screen_x - other.screen_x) <= 1
    return isinstance(one, Key) and isinstance(other, Key) and one.key == other.key
