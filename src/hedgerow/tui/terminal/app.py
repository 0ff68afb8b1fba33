"""All that ties the app to a real terminal: input, themes, signals, suspending and crashes."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, cast

from rich.console import RenderableType
from textual import events, work
from textual.app import App, SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.dom import DOMNode
from textual.driver import Driver
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.signal import Signal
from textual.widgets import Input as TextInput
from textual.worker import WorkerFailed

from hedgerow.drawing.board import SMALLEST
from hedgerow.drawing.palette import Look
from hedgerow.drawing.tiles import tile_of
from hedgerow.tui.terminal import keyboard
from hedgerow.tui.terminal.clipboard import copy_to_system
from hedgerow.tui.terminal.graphics.choice import Graphics, reason_not_to_ask
from hedgerow.tui.terminal.input_queue import Input, InputQueue
from hedgerow.tui.terminal.pruning_signal import PruningSignal
from hedgerow.tui.terminal.repeat_guard import RepeatGuard
from hedgerow.tui.terminal.themes import OURS, AsciiFilter, ink_variables, look_under, themes
from hedgerow.tui.work import Job

if TYPE_CHECKING:
    from hedgerow.tui.terminal.driver import PosixDriver

_ALWAYS = ("ctrl+c", "ctrl+q", "ctrl+z", "ctrl+l")
_NOTICE_SECONDS = 1.5
_COPY_UNKNOWN = "Asked the terminal to copy. If nothing pastes, select the text while you hold Shift."


class TerminalApp(App[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+l", "redraw", show=False, priority=True),
    ]

    def __init__(self, terminal: Look, theme: str, graphics: str) -> None:
        self._terminal = terminal
        self._looks: dict[str, Look] = {}
        self._posix: PosixDriver | None = None
        self._ever_blurred = False
        self.graphics_wanted = graphics
        self.graphics = Graphics("blocks", reason_not_to_ask(os.environ) or "this terminal can't be asked")
        # Without `ansi_color`, NO_COLOR would turn red into near-black.
        super().__init__(ansi_color=terminal.colours != "full")
        self.animation_level = "none"
        offered = {each.name: each for each in themes(terminal)}
        for each in offered.values():
            self.register_theme(each)
        self.theme = theme if theme in offered else OURS[0]
        for name in self.available_themes.keys() - offered.keys():
            self.unregister_theme(name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_theme = self.theme
        self.graphics_signal: Signal[Graphics] = PruningSignal(self, "graphics")
        self.theme_changed_signal = PruningSignal(self, "theme-changed")
        self.crash: BaseException | None = None
        self.input = InputQueue(self._deliver)
        self._guard = RepeatGuard(self.boundary)
        self._notice_ends = float("-inf")
        self._simulated: Input | None = None
        self._released: Input | None = None
        self._laid_out: DOMNode | None = None

    # Looks

    @property
    def look(self) -> Look:
        if self.theme not in self._looks:
            self._looks[self.theme] = look_under(self.current_theme, self._terminal)
        return self._looks[self.theme]

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return ink_variables(self.look)

    def refresh_css(self, animate: bool = True) -> None:
        """Restyle, except for the first theme, for which Textual would parse the whole stylesheet again."""
        if self.theme != self._styled_theme:
            self._styled_theme = self.theme
            super().refresh_css(animate)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    @cached_property
    def _own_filters(self) -> list[LineFilter]:
        return [AsciiFilter()] if self._terminal.ascii else []

    def get_key_display(self, binding: Binding) -> str:
        return keyboard.key_name(binding.key_display or binding.key, self._terminal.ascii)

    def show_graphics(self, wanted: str) -> None:
        """Show pictures in this way, or with "auto" in the best that the terminal is known to have."""
        self.graphics_wanted = wanted
        if self._posix:
            self.graphics, changed = self._posix.use_graphics(wanted if self._terminal.pictures else "blocks")
            if changed:
                self._terminal = replace(self._terminal, cell=self.graphics.cell)
                self._looks.clear()
                self._repaint_screens()
            self.graphics_signal.publish(self.graphics)

    def on_terminal_replied(self) -> None:
        self.show_graphics(self.graphics_wanted)

    def on_resize(self, event: events.Resize) -> None:
        """Measure the cells again, as a change of font comes as a resize too."""
        if self._posix and self._posix.resized(event.size):
            self._repaint_screens()
        self.show_graphics(self.graphics_wanted)

    def on_app_focus(self) -> None:
        # xterm can't redraw all of its images when its window is uncovered. Focus comes at the start too.
        if self.graphics.protocol == "sixel" and self._ever_blurred:
            self.action_redraw()

    def on_app_blur(self) -> None:
        self._ever_blurred = True

    def export_screenshot(self, **options: Any) -> str:
        """The screenshot with blanks for tiles, which mean nothing outside this process."""
        return "".join(" " if tile_of(char) else char for char in super().export_screenshot(**options))

    def _repaint_screens(self) -> None:
        for screen in self.screen_stack:
            screen.refresh(layout=True)

    def action_redraw(self) -> None:
        if self._posix:
            self._posix.forget_screen()
        self.refresh(layout=True)

    # Input

    @property
    def typing(self) -> bool:
        """Whether letters are text now."""
        return isinstance(self.focused, TextInput)

    def boundary(self, key: str) -> Hashable:
        """The turn, curtain or question that this key would answer now, if any. See `RepeatGuard`."""
        return None

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Input) and not event.is_forwarded and event is not self._released:
            Job.give_way()
            self.input.put(event)
        else:
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """Press a key on behalf of a click, ahead of whatever was typed after the click."""
        self._simulated = events.Key(key, key if len(key) == 1 else None)
        self.input.put(self._simulated, first=True)

    async def _deliver(self, event: Input) -> None:
        # A timer or a worker may have changed the screen since the last input.
        if self.screen is not self._laid_out:
            await self.come_to_rest()
        admitted = self._admit(event)
        if admitted is None or (event is not self._simulated and self._held_back(admitted)):
            return
        if isinstance(admitted, events.Key) and not admitted.is_printable:
            await self._palette_searched()
        pointed = self._pointed_at(event)
        self._released = admitted
        self.post_message(admitted)
        for node in (self, *(pointed.ancestors_with_self if pointed else ())):
            await _drained(node)
        await self.come_to_rest()

    def _admit(self, event: Input) -> Input | None:
        if self.return_code is not None:
            return None
        if not isinstance(event, events.Key):
            return None if self.too_small else event
        letter, screen = event.character or "", self.screen
        named = (
            letter.isupper() and isinstance(screen, keyboard.TakesCapitals) and screen.takes_capital(letter)
        )
        key = keyboard.meaning(event, (self.typing or named) and not self.too_small)
        key.time = event.time
        if self.too_small and key.key not in _ALWAYS:
            return events.Key("ctrl+q", None) if key.key == "q" else None
        if not self.typing and keyboard.is_foreign_letter(key):
            self.clear_notifications()
            self.notify("The keys are Latin letters. Switch layout, or use the arrows and Enter.")
            return None
        return None if keyboard.is_modifier(key) else key

    def _held_back(self, event: Input) -> bool:
        if not isinstance(event, events.Key | events.MouseDown):
            # Textual makes a click of a release, even one whose press it never saw.
            return isinstance(event, events.MouseUp) and self._guard.holding
        if self._guard.holds_back(event) and event.time > self._notice_ends:
            self._notice_ends = event.time + _NOTICE_SECONDS
            held = keyboard.key_name(event.key, False) if isinstance(event, events.Key) else "the mouse"
            self.notify(f"Let go of {held} for a moment, then press again.", timeout=_NOTICE_SECONDS)
        return self._guard.holding

    async def _palette_searched(self) -> None:
        """Wait for the command palette's search, so that an Enter typed ahead meets its matches."""
        while isinstance(self.screen, CommandPalette) and any(
            each.node is self.screen for each in self.workers
        ):
            await asyncio.sleep(0.01)

    def _pointed_at(self, event: Input) -> DOMNode | None:
        with suppress(NoWidget):
            if isinstance(event, events.MouseEvent):
                return self.mouse_captured or self.get_widget_at(event.screen_x, event.screen_y)[0]
        return None

    async def come_to_rest(self) -> None:
        """Wait until messages have bubbled up, and the screen and the focus have stopped changing."""
        quiet = 0
        while quiet < 2:
            before = screen, focused = self.screen, self.focused
            for node in (focused or screen).ancestors_with_self:
                await _drained(node)
            if self._laid_out is not screen:
                await _drained(screen, refreshed=True)
                self._laid_out = screen
            quiet = quiet + 1 if before == (self.screen, self.focused) else 0

    def on_not_utf8(self) -> None:
        self.clear_notifications()
        self.notify("That key was lost, as it was not UTF-8. Set the terminal to UTF-8.", severity="warning")

    def on_text_selected(self) -> None:
        """Copy whatever is selected, since Ctrl-C quits."""
        if text := self.screen.get_selected_text():
            self.clear_notifications()
            self.copy(text, self.notify)

    @work(exclusive=True, group="copy")
    async def copy(self, text: str, tell: Callable[[str], object]) -> None:
        """Copy by way of both the terminal and the system. `tell` is given a sentence on how it went."""
        self.copy_to_clipboard(text)
        tell("Copied." if await asyncio.to_thread(copy_to_system, text) else _COPY_UNKNOWN)

    # The process

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or "TEXTUAL_DRIVER" in os.environ:
            return super().get_driver_class()
        return cast(type[Driver], self._make_driver)

    def _make_driver(self, app: App[None], **options: Any) -> Driver:
        from hedgerow.tui.terminal.driver import PosixDriver

        self._posix = PosixDriver(app, pictures=self._terminal.pictures, **options)
        return self._posix

    def on_mount(self) -> None:
        # The replies are usually in by now, and their message would come after a first frame in blocks.
        self.show_graphics(self.graphics_wanted)
        # Windows has no SIGHUP, and its event loop takes no signal handlers.
        for name in () if self.is_headless else ("SIGTERM", "SIGHUP", "SIGINT"):
            with suppress(AttributeError, NotImplementedError):
                number = getattr(signal, name)
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)
        self.app_resume_signal.subscribe(self, lambda _: self.action_redraw())

    def on_ready(self) -> None:
        self.run_worker(self.input.run())
        # A closed screen is full of cycles, which only a full collection frees. Those are otherwise too rare.
        if not self.is_headless:
            gc.set_threshold(10_000, 1, 1)

    def action_suspend_process(self) -> None:
        """Stop the whole process group, or a launcher would keep the terminal."""
        if sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():
                os.killpg(0, signal.SIGTSTP)

    def panic(self, *renderables: RenderableType) -> None:
        self.crash = self.crash or RuntimeError()
        super().panic()

    def _handle_exception(self, error: Exception) -> None:
        """Note the error and exit. Textual has no public hook before its report of local variables."""
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self.panic()


async def _drained(node: DOMNode, refreshed: bool = False) -> None:
    """Wait until a node has handled its messages, or been refreshed.

    The wait is bounded, as a node that is being removed may never answer, nor a covered screen refresh.
    """
    done = asyncio.get_running_loop().create_future()
    call = node.call_after_refresh if refreshed else node.call_later
    if node.is_running and call(lambda: done.set_result(None)):
        ends = [done] if isinstance(node, App) else [done, node.task]
        await asyncio.wait(ends, timeout=0.25 if refreshed else None, return_when=asyncio.FIRST_COMPLETED)
