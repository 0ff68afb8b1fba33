"""What this terminal can do."""

import io
import locale
import os
import sys
from typing import TYPE_CHECKING, Literal

from hedgerow.engine.errors import BadArgument

if TYPE_CHECKING:
    from hedgerow.drawing.palette import Look

_CONSOLES = ("linux", "vt1", "vt2", "ansi", "cons25")


def prepare_streams() -> None:
    """Make the standard streams bear any character.

    On Windows a pipe or file gets the old code page, which lacks most names' letters, so it is given UTF-8.
    """
    use_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if use_utf8 else None, errors="replace")


def require_terminal() -> None:
    """Raise `BadArgument` unless there is a terminal, as Textual would spin or draw unseen."""
    if "TEXTUAL_DRIVER" in os.environ:
        return
    drawn_on = ("output", sys.stdout) if sys.platform == "win32" else ("error", sys.stderr)
    for name, stream in (("input", sys.stdin), drawn_on):
        if stream is None or not stream.isatty():
            raise BadArgument(f"standard {name} is not a terminal; add --plain to play by lines")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise BadArgument("this terminal can't draw a screen (see TERM); add --plain to play by lines")


def ascii_locale() -> bool:
    # Python treats the C locale as UTF-8, but someone who asks for it means ASCII.
    asked = os.environ.get("LC_ALL") or os.environ.get("LANG")
    if asked in ("C", "POSIX") and (os.environ.get("LC_ALL") or sys.flags.utf8_mode):
        return True
    encodings = [getattr(sys.stdout, "encoding", None) or "utf-8"]
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return any("utf" not in encoding.lower() for encoding in encodings)


def look(ascii_only: bool, theme: Literal["dark", "light"] = "dark") -> "Look":
    from hedgerow.drawing.palette import Look

    term = os.environ.get("TERM", "")
    colours: Literal["full", "basic", "none"] = "full"
    if os.environ.get("NO_COLOR"):
        colours = "none"
    elif term.startswith(_CONSOLES) or term.endswith(("-color", "-16color")):
        colours = "basic"
    # A console's fonts lack most of the board's shapes.
    return Look(theme, colours, ascii_only or ascii_locale() or term.startswith(_CONSOLES))


def tell_textual(look: "Look") -> None:
    """Set Textual's options in the environment. Call before Textual is imported."""
    # A repaint waits for the next frame. Frames are only drawn when something has changed.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    # Our driver reduces the colours if it must, once the terminal has said what it is.
    if look.colours == "full":
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "truecolor")
