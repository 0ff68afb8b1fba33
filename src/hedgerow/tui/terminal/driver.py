"""Textual's driver for POSIX terminals, made to bear what real ones do."""

import os
import re

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_ASKS_FOR_KITTY_KEYS = re.compile(r"\x1b\[>\d+u")


class NotUtf8(Message):
    """Some input was lost."""


class PosixDriver(LinuxDriver):
    def write(self, data: str) -> None:
        # Under the kitty protocol a long word from an input method arrives as digits. Textual's own switch
        # would also stop it reading those codes, and any that did come would then be typed as keys.
        if _ASKS_FOR_KITTY_KEYS.fullmatch(data):
            return
        # After a hang-up the thread that writes has died, and a full queue for it would block for ever.
        if os.isatty(self.fileno):
            super().write(data)

    def run_input_thread(self) -> None:
        while True:
            try:
                return super().run_input_thread()
            except UnicodeDecodeError:
                self.send_message(NotUtf8())
