"""Input in the order it was typed, less the repeats of a held key and the second half of a double click.

Left alone, Textual hands a typed-ahead key to a screen or a focus that is about to change.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from itertools import pairwise, takewhile
from statistics import median
from typing import TypeAlias

from textual import events

Input: TypeAlias = events.InputEvent | events.Paste

# A terminal doesn't say when a key comes up, so a held one is known by its rhythm. All are in seconds.
_FIRST_REPEAT = 0.8
_SLOWEST_REPEAT = 0.12
_FASTEST_REPEAT = 0.015
_LONGEST_BURST = 12
"""A slow link delivers repeats in a batch, with no rhythm. Nobody types one key more often than this."""
_DOUBLE_CLICK = 0.5

_ARROWS = ("up", "down", "left", "right")


class InputQueue:
    def __init__(
        self, deliver: Callable[[Input], Awaitable[None]], situation: Callable[[], Hashable]
    ) -> None:
        """`deliver` returns once all that the input set off is done.

        `situation` changes when the player is asked something new, which a held key must not answer.
        """
        self._deliver = deliver
        self._situation = situation
        self._waiting: deque[Input] = deque()
        self._arrived = asyncio.Event()
        self._run: list[events.Key] = []
        """The latest presses of one key, with nothing else between them."""
        self._pressed_in: Hashable = None
        self._click: events.MouseDown | None = None
        self._second_click = False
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
                if not await self._is_accident(event):
                    await self._deliver(event)
            self.idle = True
            self._arrived.clear()
            await self._arrived.wait()

    @property
    def more_text_waiting(self) -> bool:
        following = self._waiting[0] if self._waiting else None
        return isinstance(following, events.Key) and following.is_printable

    def allow_double_click(self) -> None:
        """The last click was on something that has a use for a second, such as a word to select."""
        self._click = None

    async def _is_accident(self, event: Input) -> bool:
        if isinstance(event, events.Key):
            return await self._is_unwanted_repeat(event)
        if isinstance(event, events.MouseDown):
            self._run = []
            self._second_click = self._is_second_click(event)
            return self._second_click
        if isinstance(event, events.MouseUp):
            # Textual makes a click of a release, even one whose press it never saw.
            return self._second_click
        # Only the last of a run of movements matters.
        following = self._waiting[0] if self._waiting else None
        return isinstance(event, events.MouseMove) and isinstance(following, events.MouseMove)

    def _is_second_click(self, event: events.MouseDown) -> bool:
        last, self._click = self._click, event
        if last is None or event.time - last.time > _DOUBLE_CLICK:
            return False
        return event.screen_y == last.screen_y and abs(event.screen_x - last.screen_x) <= 1

    async def _is_unwanted_repeat(self, key: events.Key) -> bool:
        last = self._run[-1] if self._run and self._run[-1].key == key.key else None
        gap = key.time - last.time if last else _FIRST_REPEAT
        self._run = [*self._run[-_LONGEST_BURST:], key] if gap < _SLOWEST_REPEAT else [key]
        changed = self._situation() != self._pressed_in
        if gap < _FIRST_REPEAT and changed and key.key not in _ARROWS and await self._is_held(key):
            return True
        self._pressed_in = self._situation()
        return False

    async def _is_held(self, key: events.Key) -> bool:
        """The first repeat looks like a new press, so this may wait to see whether more follow."""
        while True:
            queued = [event for event in self._waiting if isinstance(event, events.Key)]
            repeats = list(takewhile(lambda event: event.key == key.key, queued))
            times = [event.time for event in (*self._run, *repeats)]
            gaps = list(takewhile(lambda gap: gap < _SLOWEST_REPEAT, (b - a for a, b in pairwise(times))))
            if len(gaps) >= _LONGEST_BURST or (len(gaps) > 1 and median(gaps) >= _FASTEST_REPEAT):
                return True
            if len(repeats) < len(queued) or len(gaps) < len(times) - 1:
                return False
            self._arrived.clear()
            try:
                await asyncio.wait_for(self._arrived.wait(), _SLOWEST_REPEAT)
            except TimeoutError:
                return False
