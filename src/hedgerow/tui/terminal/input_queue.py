"""A queue that delivers input one event at a time, in the order it was typed.

Left alone, Textual hands a typed-ahead key to a screen or a focus that is about to change.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from textual import events

Input: TypeAlias = events.InputEvent | events.Paste


class InputQueue:
    def __init__(self, deliver: Callable[[Input], Awaitable[None]]) -> None:
        """`deliver` returns once all that the input set off is done."""
        self._deliver = deliver
        self._waiting: deque[Input] = deque()
        self._arrived = asyncio.Event()
        self.idle = False
        """Whether all input so far has been dealt with."""

    def put(self, event: Input, first: bool = False) -> None:
        (self._waiting.appendleft if first else self._waiting.append)(event)
        self.idle = False
        self._arrived.set()

    async def run(self) -> None:
        while True:
            while self._waiting:
                event = self._waiting.popleft()
                # Only the last of a run of movements matters.
                if not (isinstance(event, events.MouseMove) and isinstance(self._next, events.MouseMove)):
                    await self._deliver(event)
            self.idle = True
            self._arrived.clear()
            await self._arrived.wait()

    @property
    def _next(self) -> Input | None:
        return self._waiting[0] if self._waiting else None

    @property
    def more_text_waiting(self) -> bool:
        return isinstance(self._next, events.Key) and self._next.is_printable
