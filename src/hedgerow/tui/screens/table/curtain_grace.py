"""After a bot's turn, a Space may still be meant for hurrying the bot. It must not lift the curtain."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

_SECONDS = 1.0


class CurtainGrace:
    def __init__(self, owner: Widget, ended: Callable[[], None]) -> None:
        self._owner, self._ended = owner, ended
        self._timer: Timer | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def restart(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._owner.set_timer(_SECONDS, self._end)

    def _end(self) -> None:
        self._timer = None
        self._ended()
