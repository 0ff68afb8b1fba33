"""Asking the terminal what it can show, and taking its replies out of the input."""

import fcntl
import re
import struct
import termios
from time import monotonic

from textual.constants import ESCAPE_DELAY

from hedgerow.tui.terminal.graphics.choice import Cell, Replies

CELL_QUERY = "\x1b[16t\x1b[c"
FULL_QUERY = (
    "\x1b[>q"  # name and version
    "\x1b[?1;1;0S"  # sixel's colours
    "\x1b[16t"  # a cell's size
    "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"  # kitty's protocol
    "\x1b[c"  # features. Every terminal answers this, so its reply is the last
    "\r\x1b[K"  # wipes a query that was printed instead
)

_REPLY = re.compile(
    rb"\x1bP>\|(?P<name>[^\x00-\x1f]*)(?:\x1b\\|\x07)"
    rb"|\x1b_G(?P<kitty>[ -~]*)\x1b\\"
    rb"|\x1b\[\?(?P<numbers>[\d;]{0,200})(?P<kind>[Sc])"
    rb"|\x1b\[6;(?P<height>\d{1,9});(?P<width>\d{1,9})t"
)
_REPLY_BEGUN = re.compile(rb"\x1b(?:(?:P>|_G)[^\x00-\x1f]{0,200}\x1b?|\[\?[\d;$]*|\[6;[\d;]*)\Z")
_KEY_OR_REPLY_BEGUN = re.compile(rb"\x1b(?:[P_]|\[6?)?\Z")
_ESCAPE_KEY = b"\x1b[27u"
"""Escape, in the form that can't be read as Alt with the next key."""

# In seconds.
_DUE_WITHIN = 0.5
_KEY_PATIENCE = max(0.5, ESCAPE_DELAY)
_REPLY_PATIENCE = 5.0


def window_cell(terminal: int) -> Cell | None:
    """A cell's size by the window's, which may count a border."""
    try:
        rows, columns, width, height = struct.unpack(
            "4H", fcntl.ioctl(terminal, termios.TIOCGWINSZ, bytes(8))
        )
    except OSError:
        return None
    return (width // columns, height // rows) if rows and columns and width and height else None


class Probe:
    """Picks the terminal's replies out of its input.

    Nothing waits for a reply, so one may come at any time, in pieces, and among keys.
    """

    def __init__(self) -> None:
        self.replies = Replies()
        """As of the last query that was answered in full."""
        self._gathered = Replies()
        self._asked = self._answered = 0
        self._asked_at = self._held_at = 0.0
        self._held = b""

    def ask(self, query: str) -> str:
        """Note that this query is about to be sent."""
        self._asked, self._asked_at = max(self._asked, self._answered) + 1, monotonic()
        return query

    @property
    def reply_due(self) -> bool:
        """Whether a reply is probably on its way, and would reach the shell if we left now."""
        return self._answered < self._asked and monotonic() - self._asked_at < _DUE_WITHIN

    def keys_in(self, data: bytes) -> bytes:
        """The input without its replies. Call with none now and then, to release what was held in doubt."""
        held, self._held, waited = self._held, b"", monotonic() - self._held_at
        begun = bool(_REPLY_BEGUN.match(held))
        if not data and waited < (_REPLY_PATIENCE if begun else _KEY_PATIENCE):
            self._held = held
            return b""
        if not data:
            return b"" if begun else _ESCAPE_KEY if held == b"\x1b" else held
        if held == b"\x1b" and waited > ESCAPE_DELAY and data[:1] not in b"[P_":
            held = _ESCAPE_KEY
        keys = _REPLY.sub(self._note, held + data)
        unfinished = _REPLY_BEGUN.search(keys)
        if not unfinished and self._answered < self._asked:
            unfinished = _KEY_OR_REPLY_BEGUN.search(keys)
        if unfinished:
            keys, self._held, self._held_at = keys[: unfinished.start()], unfinished[0], monotonic()
        return keys

    def _note(self, reply: re.Match[bytes]) -> bytes:
        known = self._gathered
        numbers = [int(each) for each in (reply["numbers"] or b"").split(b";") if each]
        if reply["name"] is not None:
            known = known._replace(name=reply["name"].decode(errors="replace"))
        elif reply["kitty"] is not None:
            known = known._replace(kitty=known.kitty or reply["kitty"].endswith(b";OK"))
        elif reply["width"]:
            known = known._replace(cell=(int(reply["width"]), int(reply["height"])))
        elif reply["kind"] == b"c":
            self.replies = known = known._replace(answered=True, sixel=4 in numbers[1:])
            self._answered += 1
        elif numbers[:2] == [1, 0]:
            known = known._replace(colours=numbers[-1])
        self._gathered = known
        return b""
