"""Textual's driver for POSIX terminals, made to show pictures and to bear what real terminals do."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from select import select
from typing import TYPE_CHECKING, Any

from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size
from textual.message import Message

from hedgerow.tui.terminal.colours import colour_depth
from hedgerow.tui.terminal.frames import FrameWriter
from hedgerow.tui.terminal.graphics.choice import Graphics, choose, reason_not_to_ask
from hedgerow.tui.terminal.graphics.probe import CELL_QUERY, FULL_QUERY, Probe, window_cell

if TYPE_CHECKING:
    from textual.app import App

_ASKS_FOR_KITTY_KEYS = re.compile(r"\x1b\[>\d+u")
_POLL_SECONDS = 0.05


class NotUtf8(Message):
    """Some input was lost."""


class TerminalReplied(Message):
    """More is known about what the terminal can show."""


class PosixDriver(LinuxDriver):
    def __init__(self, app: "App[None]", *, pictures: bool, **options: Any) -> None:
        """Without `pictures` the terminal is asked nothing."""
        super().__init__(app, **options)
        self._may_ask = pictures and not reason_not_to_ask(os.environ)
        self._probe = Probe()
        self._frames = FrameWriter(Graphics("blocks", ""), "256")
        self._window = Size(0, 0)

    # Output

    def use_graphics(self, wanted: str) -> tuple[Graphics, bool]:
        """Choose by what is known now. Also returns whether the screen must be painted afresh."""
        replies, old = self._probe.replies, self._frames
        graphics = choose(wanted, replies, window_cell(self.fileno), os.environ)
        depth = colour_depth(graphics, replies, os.environ)
        changed = (graphics.protocol, graphics.cell, depth) != (
            old.graphics.protocol,
            old.graphics.cell,
            old.depth,
        )
        if changed:
            self.write(old.release())
            self._frames = FrameWriter(graphics, depth)
            self._frames.forget(self._window.height)
        return graphics, changed

    def resized(self, window: Size) -> bool:
        """The window has changed, or the font. Returns whether the screen must be painted afresh."""
        if self._probe.replies.cell:
            self.write(self._probe.ask(CELL_QUERY))
        changed, self._window = window != self._window, window
        if changed:
            self._frames.forget(window.height)
        return changed

    def forget_screen(self) -> None:
        """Send the next frame whole, with its images."""
        self.write(self._frames.release())

    def write(self, data: str) -> None:
        # Under the kitty protocol a long word from an input method arrives as digits. Textual's own switch
        # would also stop it reading those codes, and any that did come would then be typed as keys.
        if not data or _ASKS_FOR_KITTY_KEYS.fullmatch(data):
            return
        # After a hang-up the thread that writes has died, and a full queue for it would block for ever.
        if os.isatty(self.fileno):
            super().write(self._frames.rewrite(data))

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(OSError):
            if os.tcgetpgrp(self.fileno) != os.getpgrp():  # after `bg`, when Textual has started nothing
                return
        if self._may_ask:
            self.write(self._probe.ask(FULL_QUERY))

    def stop_application_mode(self) -> None:
        self.forget_screen()
        super().stop_application_mode()

    # Input

    def run_input_thread(self) -> None:
        """Pass input on by a pipe, less the terminal's replies, which Textual would type as keys."""
        reader, writer = os.pipe()
        with ThreadPoolExecutor(1, "hedgerow-keys") as pool:
            parsing = pool.submit(self._parse, reader)
            with os.fdopen(writer, "wb", buffering=0) as keys, suppress(BrokenPipeError):
                while self._probe.reply_due or not (self.exit_event.is_set() or parsing.done()):
                    if typed := self._read_keys():
                        keys.write(typed)
            parsing.result()

    def _read_keys(self) -> bytes:
        ready, _, _ = select([self.fileno], [], [], _POLL_SECONDS)
        before = self._probe.replies
        keys = self._probe.keys_in(os.read(self.fileno, 4096) if ready else b"")
        if self._probe.replies != before:
            self.send_message(TerminalReplied())
        return keys

    def _parse(self, pipe: int) -> None:
        piped = copy(self)
        piped.fileno, piped.process_message = pipe, self.process_message  # type: ignore[method-assign]
        try:
            while True:
                try:
                    return LinuxDriver.run_input_thread(piped)
                except UnicodeDecodeError:
                    self.send_message(NotUtf8())
        finally:
            os.close(pipe)
