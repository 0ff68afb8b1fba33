"""The real app with no terminal, driven one input at a time from an ordinary test.

The app runs only during a call. Each input is stamped `gap` seconds after the last, with no real wait.
"""

import asyncio
import contextvars
import os
import time
import unicodedata

from rich.cells import cell_len
from textual import events
from textual.keys import KEY_NAME_REPLACEMENTS

from hedgerow.cli.options import registry_for
from hedgerow.drawing.palette import Look
from hedgerow.storage.settings import Settings, load_settings, store_settings
from hedgerow.tui.app import HedgerowApp
from hedgerow.tui.screens.dialogs import Waiting
from hedgerow.tui.screens.review.moves import MovesScreen
from hedgerow.tui.screens.review.retry import RetryScreen
from hedgerow.tui.screens.review.screen import ReviewScreen
from hedgerow.tui.screens.table.screen import TableScreen
from hedgerow.tui.widgets.commentary import Commentary
from hedgerow.tui.widgets.scene_view import SceneView
from tests.support import sit

# Only a bound on a hang. Nothing is asserted about speed.
_PATIENCE = int(os.environ.get("PATIENCE", 60))
_LONG_PAUSE = 2

OPEN = []
"""conftest closes these after each test."""


def _sign_name(sign):
    name = unicodedata.name(sign).lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)


class Screen:
    def __init__(self, start=None, size=(80, 24), look=None, data=None, pace="instant", motion=False):
        """`start` is a session or a `TableRequest`. With neither, the menu shows."""
        look = look or Look()
        if look.theme != "dark":
            store_settings(Settings(), Settings(theme=look.theme))
        self.gap, self._now = _LONG_PAUSE, 0
        self._runner = asyncio.Runner()
        self._closing = asyncio.Event()
        self.app = HedgerowApp(registry_for(data), look, start)
        self.app.settings = load_settings().model_copy(update={"pace": pace, "motion": motion})
        self._context = self._runner.run(self._start(size))
        OPEN.append(self)
        self._run(self._rest())

    async def _start(self, size):
        started = asyncio.get_running_loop().create_future()

        async def live():
            async with self.app.run_test(size=size, notifications=True) as self._pilot:
                started.set_result(contextvars.copy_context())
                await self._closing.wait()

        self._life = asyncio.create_task(live())
        await asyncio.wait([started, self._life], return_when="FIRST_COMPLETED")
        if self.app.crash:
            raise self.app.crash
        return started.result()

    def close(self):
        async def end():
            self._closing.set()
            await self._life

        OPEN.remove(self)
        with self._runner:
            self._runner.run(end())

    def _run(self, work):
        # `Runner.run` would set up a signal handler each time, which costs more than many a key.
        loop = self._runner.get_loop()
        task = loop.create_task(asyncio.wait_for(work, _PATIENCE), context=self._context)
        result = loop.run_until_complete(task)
        if self.app.crash:
            raise self.app.crash
        return result

    async def _rest(self):
        while not self.stopped and not self.app.input.idle:
            await asyncio.sleep(0.001)
        if not self.stopped:
            await self.app.come_to_rest()

    async def _painted(self):
        await self._rest()
        for _ in range(0 if self.stopped else 2):
            self.top._on_timer_update()
            for node in self.top.walk_children(with_self=True):
                while node.message_queue_size and node.is_running:
                    await asyncio.sleep(0)
            await self._rest()

    def call(self, function, *arguments):
        """Call into the app, as one of its own handlers would."""

        async def work():
            result = function(*arguments)
            await self._rest()
            return result

        return self._run(work())

    # Input

    def send(self, *inputs):
        async def work():
            self._now += self.gap
            for event in inputs:
                event.time = self._now
                await self.app.on_event(event)
            await self._rest()

        if not self.stopped:
            self._run(work())
        return self

    def press(self, *keys):
        for key in keys:
            char = {"space": " "}.get(key, key if len(key) == 1 else None)
            self.send(events.Key(key if key.isalnum() or len(key) > 1 else _sign_name(key), char))
        return self

    def hold(self, key, repeats, every=0.03, delay=0.5):
        """As a keyboard does: the key once, again after `delay`, and then steadily."""
        usual = self.gap
        for self.gap in (usual, delay, *[every] * (repeats - 1)):
            self.press(key)
        self.gap = usual
        return self

    def type(self, text):
        return self.press(*("space" if char == " " else char for char in text))

    def paste(self, text):
        return self.send(events.Paste(text))

    def mouse(self, x, y, *kinds):
        self._run(self._painted())
        return self.send(*(kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds))

    def click_at(self, x, y):
        return self.mouse(x, y, events.MouseDown, events.MouseUp)

    def find(self, words):
        """The first cell where these words show."""
        text = self.text
        assert words in text, text
        y, row = next((y, row) for y, row in enumerate(text.split("\n")) if words in row)
        return cell_len(row[: row.index(words)]), y

    def click(self, words):
        return self.click_at(*self.find(words))

    def resize(self, width, height):
        self._run(self._pilot.resize_terminal(width, height))
        return self.wait_until(lambda: self.top.size == (width, height))

    # Waiting

    def wait_until(self, condition):
        deadline, pause = time.monotonic() + _PATIENCE, 0.002
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, with this on the screen:\n{self.text}"
            self._run(asyncio.sleep(pause))
            pause = min(2 * pause, 0.02)
        self._run(self._rest())
        return self

    def pass_time(self, seconds):
        self._run(asyncio.sleep(seconds))
        return self

    def wait_for(self, words):
        return self.wait_until(lambda: words in self.prose)

    def settle(self):
        """Let searches and reviews finish, and bots move."""

        def busy():
            top = self.top
            if isinstance(top, ReviewScreen | MovesScreen):
                return not top.review.complete
            if isinstance(top, RetryScreen):
                return top._wait.doing
            return isinstance(top, Waiting) or (
                isinstance(top, TableScreen) and (top.bots.busy or top._wait.doing)
            )

        return self.wait_until(lambda: self.stopped or not busy())

    # Output

    @property
    def stopped(self):
        return self.app.return_code is not None or self.app.crash is not None

    @property
    def top(self):
        return self.app.screen

    @property
    def strips(self):
        async def work():
            await self._painted()
            return self.top._compositor.render_strips()

        return self._run(work())

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    @property
    def prose(self):
        """The text with line breaks and box edges ignored, for finding a sentence that may wrap."""
        rows = self.text.split("\n")
        boxed = [row.split("║")[1] for row in rows if row.count("║") > 1]
        return " ".join(" ".join([*boxed, *rows]).split())

    @property
    def cut(self):
        """Whatever doesn't fit where it is shown."""
        self._run(self._painted())
        pictures = [text for view in self.top.query(SceneView) for text in view.canvas.cut]
        return pictures + [
            row for words in self.top.query(Commentary) for row in words.rows[words.size.height :]
        ]


def at_table(game, players="Ann,Ben", seed=1, options=None, **screen):
    return Screen(sit(game, players, seed, options), **screen)
