"""The one Textual widget, and all that ties the shell to a real terminal."""

import asyncio
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hedgerow.drawing.canvas import Canvas
from hedgerow.files.text import printable
from hedgerow.tui.escape import keep_escapes
from hedgerow.tui.jobs import Job
from hedgerow.tui.scene import Scene
from hedgerow.tui.shell import Shell

_BREATH = 0.001  # seconds of work between a thread's pauses
_RIGHT_OF_WAY = 0.02  # seconds for which a thread stands still after any input
_SAME_KEYS = {"ctrl+j": "enter"}


class _Cancelled(Exception):
    pass


class Stage(Widget):
    """Shows the shell's canvas, repainting only the rows that changed."""

    ALLOW_SELECT = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def repaint(self) -> None:
        old, new = self._canvas, self.shell.frame()
        if new is old:
            return
        self._canvas = new
        if old is None or (old.area, old.look) != (new.area, new.look):
            self._strips.clear()
            self.refresh()
        elif changed := [y for y in range(new.area.height) if not new.same_row(old, y)]:
            for y in changed:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, new.area.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas is finished art, so it skips Textual's borders, padding and colour filters."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if self._canvas is None or y >= self._canvas.area.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(self._canvas.segments(y), self._canvas.area.width)
        return self._strips[y]

    def on_resize(self, event: events.Resize) -> None:
        self.shell.resize(*event.size)
        self.repaint()


class HedgerowApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Hedgerow"
    CSS = "Screen, Stage { background: ansi_default; color: ansi_default; overflow: hidden; height: 100%; }"

    def __init__(self, shell: Shell, scenes: Sequence[Callable[[], Scene]]) -> None:
        # The canvas picks its own colours. Textual's would turn red into near-black under NO_COLOR.
        super().__init__(ansi_color=True)
        self.shell = shell
        self.stage = Stage(shell)
        self.crash: BaseException | None = None
        self._scenes = scenes
        self._quiet_until = 0.0
        self._stopping = False
        shell.runner = self

    def compose(self) -> ComposeResult:
        self._own_loop = asyncio.get_running_loop()
        for scene in self._scenes:
            self.shell.push(scene())
        yield self.stage

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))
        # Windows has no SIGHUP, and its event loop takes no signal handlers.
        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                number = getattr(signal, name)
                self._own_loop.add_signal_handler(number, self.stop, 128 + number)

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the shell, in order. Bindings and focus would reorder fast keys."""
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif not self._stopping:
            self._quiet_until = time.monotonic() + _RIGHT_OF_WAY
            self._take(event)
            self._repaint_soon()

    def _take(self, event: events.Event) -> None:
        match event:
            case events.Key(key="ctrl+z"):
                self.action_suspend_process()
            case events.Key(key="ctrl+l"):
                self.refresh(layout=True)
            case events.Key(key=key, character=character):
                is_text = character and character.isprintable() and key != "space"
                self.shell.press(character if character and is_text else _SAME_KEYS.get(key, key))
            case events.Paste(text=text):
                self.shell.paste(text)
            case events.MouseDown(button=1) | events.MouseMove():
                self.shell.point(event.screen_x, event.screen_y, isinstance(event, events.MouseDown))
            case events.MouseScrollDown():
                self.shell.scroll(2)
            case events.MouseScrollUp():
                self.shell.scroll(-2)

    def _repaint_soon(self) -> None:
        # After any keys that are already waiting, so that a burst is painted once.
        self.call_later(self.stage.repaint)

    # The shell's runner

    def start_job(self, job: Job) -> None:
        threading.Thread(target=self._work, args=(job,), daemon=True).start()

    def delay_job(self, job: Job, seconds: float) -> None:
        self._own_loop.call_later(seconds, self.call_later, self._finish, job)

    def stop(self, status: int = 0) -> None:
        self._stopping = True
        self.exit(return_code=status)

    def _work(self, job: Job) -> None:
        breathed = time.monotonic()

        def progress(done: float) -> None:
            nonlocal breathed
            job.progress = done
            if (now := time.monotonic()) - breathed > _BREATH:
                # A busy thread starves the screen of the interpreter unless it sleeps.
                time.sleep(max(0.0001, min(self._quiet_until - now, _RIGHT_OF_WAY)))
                breathed = time.monotonic()
                if job.cancelled or self._stopping:
                    raise _Cancelled

        try:
            finish = partial(self._finish, job, job.work(progress))
        except _Cancelled:
            return
        except Exception as error:
            finish = partial(self._finish, job, error=error)
        with suppress(RuntimeError):  # the loop has closed
            self._own_loop.call_soon_threadsafe(self.call_later, finish)

    def _finish(self, job: Job, result: Any = None, error: Exception | None = None) -> None:
        if not self._stopping:
            self.shell.finish_job(job, result, error)
            self._repaint_soon()

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so the players' hands."""
        self.crash = self._exception
        self._close_messages_no_wait()


def crash_report(error: BaseException) -> str:
    """Where it happened and nothing else: even the error's message might name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"  {'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} in {f.name}" for f in frames]
    return "\n".join([f"Hedgerow stopped on a fault of its own ({type(error).__name__}), at:", *places])


def run(shell: Shell, scenes: Sequence[Callable[[], Scene]]) -> int:
    """Returns the exit status."""
    app = HedgerowApp(shell, scenes)
    keep_escapes()
    # By default a waiting thread asks a busy one for the interpreter only every 5 ms.
    sys.setswitchinterval(_BREATH / 2)
    app.run()
    with suppress(OSError):  # after a hang-up there is no terminal to print to
        if app.crash:
            print(crash_report(app.crash), file=sys.stderr)
        if farewell := shell.farewell():
            print(printable(farewell), file=sys.stderr if app.crash else sys.stdout, flush=True)
    return 1 if app.crash else app.return_code or 0
