"""Textual's driver for POSIX terminals, made to bear two things that real ones send."""

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_NO_KITTY_KEYS = "\x1b[=0;1u"


class NotUtf8(Message):
    """Some input was lost."""


class PosixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        # Under the kitty protocol a long word from an input method arrives as digits. Textual's own switch
        # would also stop it reading those codes, and any that did come would then be typed as keys.
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.write(_NO_KITTY_KEYS)

    def run_input_thread(self) -> None:
        while True:
            try:
                return super().run_input_thread()
            except UnicodeDecodeError:
                self.send_message(NotUtf8())
