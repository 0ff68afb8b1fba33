"""The stack of scenes, and the one path by which keys and clicks reach it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from hedgerow.drawing.board import SMALLEST, KeyHint
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.progress import Progress
from hedgerow.sessions.game import GameRegistry
from hedgerow.storage.settings import Settings, store_settings
from hedgerow.tui.dialogs import Notice
from hedgerow.tui.jobs import Job, Runner
from hedgerow.tui.scene import Scene

T = TypeVar("T")

_VI_KEYS = {"h": "left", "j": "down", "k": "up", "l": "right"}


class Shell:
    """A synchronous state machine: each input is wholly handled before the next is looked at."""

    runner: Runner

    def __init__(self, registry: GameRegistry, settings: Settings, look: Look) -> None:
        self.registry = registry
        self.settings = settings
        self.look = look
        self.scenes: list[Scene] = []
        self.size = SMALLEST
        self._canvas: Canvas | None = None
        self._pointed: object = None
        self._settings_warned = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    # Scenes

    def push(self, scene: Scene) -> None:
        self._restack(len(self.scenes), scene)

    def pop(self) -> None:
        self._restack(len(self.scenes) - 1)

    def swap(self, scene: Scene) -> None:
        """Put a scene in place of the top one."""
        self._restack(len(self.scenes) - 1, scene)

    def home(self, *scenes: Scene) -> None:
        """Close all but the menu, and put these on it."""
        self._restack(1, *scenes)

    def _restack(self, keep: int, *scenes: Scene) -> None:
        if self.scenes:
            self.top.hidden()
        self.scenes[keep:] = scenes
        for scene in scenes:
            scene.shell = self
        self.top.shown()

    def quit(self) -> None:
        self.runner.stop()

    def farewell(self) -> str:
        return "\n".join(text for scene in self.scenes if (text := scene.farewell()))

    def remember(self, **changes: Any) -> None:
        """Change settings, for now and for next time."""
        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        self.look = replace(self.look, theme=self.settings.theme)
        if (problem := store_settings(before, self.settings)) and not self._settings_warned:
            self._settings_warned = True
            self.push(Notice("Settings", problem))

    # Work

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        failed: Callable[[], None] | None = None,
    ) -> Job:
        job = Job(work, done, failed)
        self.runner.start_job(job)
        return job

    def after(self, seconds: float, action: Callable[[], None]) -> Job:
        job = Job(lambda _: None, lambda _: action())
        self.runner.delay_job(job, seconds)
        return job

    def finish_job(self, job: Job, result: Any = None, error: Exception | None = None) -> None:
        if job.cancelled:
            return
        with self._handling():
            if error is None:
                job.done(result)
                return
            if job.failed:
                job.failed()
            raise error

    # Input

    def press(self, key: str) -> None:
        if key in ("ctrl+c", "ctrl+q") or (self.too_small and key == "q"):
            self.quit()
        elif not self.too_small:
            # Arrows follow the layout, so a key typed ahead must meet a scene that has been laid out.
            self.frame()
            with self._handling():
                self.top.press(key if self.top.typing else _VI_KEYS.get(key, key))

    def paste(self, text: str) -> None:
        # Pasted text is never taken for commands.
        for char in " ".join(text.split())[:4096]:
            if self.top.typing and char.isprintable():
                self.press("space" if char == " " else char)

    def point(self, x: int, y: int, click: bool) -> None:
        target = self.frame().target_at(x, y)
        # A mouse that only jitters must not pull the cursor back from where the keys took it.
        moved, self._pointed = target != self._pointed, target
        if isinstance(target, KeyHint):
            if click:
                self.press(target.key)
        elif target is not None and (click or moved):
            with self._handling():
                self.top.point(target, click)

    def scroll(self, rows: int) -> None:
        with self._handling():
            self.top.scroll(rows)

    def resize(self, width: int, height: int) -> None:
        self.size, self._canvas = (width, height), None

    @contextmanager
    def _handling(self) -> Iterator[None]:
        try:
            yield
        except HedgerowError as error:
            self.push(Notice("That can't be done", str(error)))
        finally:
            self._canvas = None

    # Output

    def frame(self) -> Canvas:
        if self._canvas is None:
            self._canvas = Canvas(*self.size, self.look)
            self._paint(self._canvas)
        return self._canvas

    def _paint(self, canvas: Canvas) -> None:
        if self.too_small:
            width, height = self.size
            need = f"Hedgerow needs {SMALLEST[0]}x{SMALLEST[1]}. This window is {width}x{height}."
            canvas.paragraph(canvas.area.inset(1, height // 3), f"{need} Enlarge it, and play goes on.")
            return
        first = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[first:]:
            canvas.targets.clear()
            scene.paint(canvas)
