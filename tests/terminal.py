"""A program in a real pseudo-terminal, with an emulator to read its screen. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from base64 import b64encode
from pathlib import Path

import pyte

from tests.warm_start import TERMINAL_ENV, WarmProcess

HEDGEROW = [sys.executable, "-m", "hedgerow"]
LEAVE_SCREEN = b"\x1b[?1049l"

# Only a bound on a hang. Nothing is asserted about speed.
_PATIENCE = int(os.environ.get("PATIENCE", 40))

_INHERITED = ("PATH", "HEDGEROW_HOME", "HOME", "SSH_CONNECTION")

# The program must own the terminal to be told of resizes and to be suspended.
_TAKE_TERMINAL = """
import fcntl, os, sys, termios
if os.isatty(0):
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
os.environ.pop("LC_CTYPE", None)  # Python sets it in the C locale
os.execv(sys.argv[1], sys.argv[1:])
"""

_PING, _AT_REST = "\x1b[24~", b"\x1b]52;c;" + b64encode(b"at rest")

WATCHED = [
    sys.executable,
    "-c",
    """
from hedgerow.cli import terminal
terminal.tell_textual(terminal.look(ascii_only=False))
from textual.binding import Binding
from hedgerow.cli.main import main
from hedgerow.tui import app
from hedgerow.tui.terminal import app as terminal_app
from pathlib import Path
class HedgerowApp(app.HedgerowApp):
    CSS_PATH = Path(app.__file__).with_name(app.HedgerowApp.CSS_PATH)
    BINDINGS = [Binding("f12", "answer", show=False, priority=True)]
    def action_answer(self, frames=3):
        if frames:
            self.screen.call_after_refresh(self.action_answer, frames - 1)
        else:
            self.copy_to_clipboard("at rest")
terminal_app._ALWAYS += ("f12",)
app.HedgerowApp = HedgerowApp
main()
""",
]
"""Hedgerow with one key more, answered by a request to copy once all before it has been painted."""


class Emulator(pyte.Screen):
    def report_device_status(self, *arguments, **options):
        """Queries go unanswered, as they do in many terminals."""

    report_device_attributes = report_device_status


class Terminal:
    cell = (0, 0)
    """In pixels, as the window's size reports it."""

    def __init__(self, command, size=(80, 24), env=None, **streams):
        self.master, self.slave = pty.openpty()
        self.screen = Emulator(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw, self._text = b"", ""
        self.resize(*size)
        self._modes = termios.tcgetattr(self.slave)
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.process = self._launch([str(each) for each in command], inherited, env or {}, streams)

    def _launch(self, command, inherited, env, streams):
        return subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _TAKE_TERMINAL, *command],
            env=inherited | TERMINAL_ENV | env,
            start_new_session=True,
            **{"stdin": self.slave, "stdout": self.slave, "stderr": self.slave, **streams},
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def hang_up(self):
        """As when the window is closed."""
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self.master)

    def resize(self, width, height):
        self.screen.resize(height, width)
        size = struct.pack("HHHH", height, width, width * self.cell[0], height * self.cell[1])
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, size)

    def send(self, text):
        os.write(self.master, text if isinstance(text, bytes) else text.encode())
        return self

    def click(self, words, times=1):
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if words in row)
        return self.send("".join(f"\x1b[<0;{row.index(words) + 1};{y + 1}{end}" for end in "Mm" * times))

    def hold(self, key, seconds, first_repeat=0.4):
        """As a keyboard does: once, and after a while 30 times a second."""
        self.send(key)
        # Nothing is shown meanwhile, since the emulator would spoil the rhythm.
        received, due, end = [], time.monotonic() + first_repeat, time.monotonic() + seconds
        while due < end:
            received.append(self.receive(max(0, due - time.monotonic())))
            if time.monotonic() >= due:
                self.send(key)
                due += 1 / 30
        self.show(b"".join(received))
        return self

    def receive(self, seconds):
        """The bytes that come within this time, not yet shown on the screen."""
        return os.read(self.master, 1 << 20) if select.select([self.master], [], [], seconds)[0] else b""

    def show(self, data):
        self.raw += data
        self._stream.feed(data)

    @property
    def text(self):
        screen = self.screen
        if screen.dirty:
            screen.dirty.clear()
            rows = (screen.buffer[y] for y in range(screen.lines))
            self._text = "\n".join("".join([row[x].data for x in range(screen.columns)]) for row in rows)
        return self._text

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, with this on the screen:\n{self.text}"
            self.show(self.receive(0.02))
        return self

    def wait_for(self, *words):
        return self.wait_until(lambda: all(each in self.text for each in words))

    def settle(self, quiet=0.5):
        """Read until nothing has come for a while. A busy machine is quiet too, so `catch_up` first."""
        while data := self.receive(quiet):
            self.show(data)
        return self

    def finish(self):
        """The exit status."""
        self.wait_until(lambda: self.process.poll() is not None)
        return self.settle(0).process.returncode

    @property
    def restored(self):
        return LEAVE_SCREEN in self.raw and termios.tcgetattr(self.slave) == self._modes

    def catch_up(self):
        """Read until the program has dealt with all input and painted the result. See `WATCHED`."""
        start = len(self.raw)
        self.send(_PING)
        return self.wait_until(lambda: _AT_REST in self.raw[start:])


class WarmTerminal(Terminal):
    """A second quicker, for tests of what happens once Hedgerow is up. Starting and ending need the other."""

    def _launch(self, command, inherited, env, streams):
        assert not env and not streams, "these are read as the program starts"
        return WarmProcess(command, inherited, self.slave)
