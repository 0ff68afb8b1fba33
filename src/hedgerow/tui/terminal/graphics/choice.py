"""Choosing real pixels or blocks. A garbled board is far worse than blocks, so doubt means blocks."""

import re
import sys
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.sizes import NOMINAL_CELL

Cell: TypeAlias = tuple[int, int]
"""Width and height, in pixels."""

PLACEHOLDER = "\U0010eeee"
"""The character that shows a cell of an image, under kitty's protocol."""

_PLACEHOLDERS_SINCE = {"kitty": (0, 28), "ghostty": (1, 0)}
"""Others accept kitty's images too, but show rows of boxes for its placeholders."""
_SIXEL_COLOURS = 256
_MULTIPLEXERS = {"TMUX": "tmux", "STY": "screen", "ZELLIJ": "zellij"}
_WINDOWS = "real pixels have not been tested in Windows Terminal"


class Replies(NamedTuple):
    """What the terminal has said of itself."""

    answered: bool = False
    name: str = ""
    """With its version, as in "kitty(0.41.1)" or "tmux 3.3a"."""
    sixel: bool = False
    colours: int = 0
    """How many a sixel image may have."""
    kitty: bool = False
    cell: Cell | None = None

    @property
    def program(self) -> str:
        return re.split(r"[ (]", self.name.lower())[0]

    @property
    def version(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", self.name[len(self.program) :])))


class Graphics(NamedTuple):
    """How pictures are shown."""

    protocol: str
    """One of "sixel", "kitty" and "blocks"."""
    reason: str
    """A clause that follows "as"."""
    cell: Cell | None = None


def reason_not_to_ask(environ: Mapping[str, str]) -> str:
    """Why this terminal must not be queried, if so.

    These would take a query for a title, print it, or answer for a terminal that they can't see.
    """
    if sys.platform == "win32":
        return _WINDOWS
    for variable, name in _MULTIPLEXERS.items():
        if environ.get(variable):
            return _multiplexed(name)
    if environ.get("TERM", "").startswith(("tmux", "screen")):
        return _multiplexed("tmux or screen")
    return "macOS Terminal has no real pixels" if environ.get("TERM_PROGRAM") == "Apple_Terminal" else ""


def choose(wanted: str, replies: Replies, window_cell: Cell | None, environ: Mapping[str, str]) -> Graphics:
    """Decide how to show pictures. `wanted` is a protocol, or "auto"."""
    cell = next((each for each in (replies.cell, window_cell) if each and _plausible(each)), None)
    protocol, reason = _evidence(replies, environ)
    if protocol != "blocks" and not cell:
        protocol, reason = "blocks", "this terminal doesn't say how large its characters are"
    # Some count a dense screen's points in one place and its pixels in the other, and sixel isn't scaled.
    elif protocol == "sixel" and cell and window_cell and not 0.7 < window_cell[1] / cell[1] < 1.4:
        protocol, reason = "blocks", "this terminal gives two sizes for its characters"
    if wanted != "auto":
        doubt = "" if wanted in ("blocks", protocol) else f", though {reason}"
        protocol, reason = wanted, f"you chose it{doubt}"
    return Graphics(protocol, reason, None if protocol == "blocks" else cell or NOMINAL_CELL)


def _evidence(replies: Replies, environ: Mapping[str, str]) -> tuple[str, str]:
    if reason := reason_not_to_ask(environ):
        return "blocks", reason
    if not replies.answered:
        return "blocks", "this terminal hasn't said what it can show"
    if replies.program in _MULTIPLEXERS.values():
        return "blocks", _multiplexed(replies.program)
    since = _PLACEHOLDERS_SINCE.get(replies.program)
    if replies.kitty and since and replies.version >= since:
        return "kitty", "this terminal has that protocol"
    if replies.sixel and replies.colours >= _SIXEL_COLOURS:
        return "sixel", "this terminal has that protocol"
    if replies.sixel and replies.colours:
        return "blocks", f"this terminal's sixel has only {replies.colours} colours"
    if replies.sixel:
        unsaid = "this terminal doesn't say how many colours its sixel has"
        return "blocks", _WINDOWS if environ.get("WT_SESSION") else unsaid
    if replies.kitty:
        return "blocks", "this terminal isn't known to place kitty's pictures among text"
    return "blocks", "this terminal offers no real pixels"


def _multiplexed(name: str) -> str:
    return f"{name} hides what the terminal can show"


def _plausible(cell: Cell) -> bool:
    return 4 <= cell[0] <= 64 and cell[0] <= cell[1] <= 128
