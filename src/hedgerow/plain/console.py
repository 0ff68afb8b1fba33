"""Lines in and out."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from hedgerow.drawing.text import to_ascii
from hedgerow.files.text import printable

_LONGEST_LINE = 4096


class Console:
    def __init__(self, ascii_only: bool = False) -> None:
        self.ascii_only = ascii_only

    def say(self, *lines: object) -> None:
        for line in lines:
            text = printable(str(line))
            print(to_ascii(text) if self.ascii_only else text, flush=True)

    def ask(self) -> str:
        """The next line, stripped. Raises `EOFError` at the end of input."""
        print("> ", end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        # A terminal echoes the line end. Without one, the answer would share the prompt's line.
        if not line or not sys.stdin.isatty():
            print()
        if not line:
            raise EOFError
        return line[:_LONGEST_LINE].strip().lstrip("\ufeff")

    def agrees(self) -> bool:
        """Whether the next line is a clear yes."""
        return self.ask().casefold() in ("y", "yes")

    def choose(self, title: str, choices: Sequence[tuple[str, Callable[[], None]]]) -> None:
        """List the choices by number, and do the one that is typed."""
        numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
        self.say(title, *(f"  {number}. {label}" for number, (label, _) in numbered.items()))
        with suppress(EOFError):
            while (line := self.ask()) not in numbered:
                if line.casefold() == "quit":
                    return
                self.say(f"Type a number from 1 to {len(choices)}, or quit.")
            numbered[line][1]()

    def clear(self) -> None:
        """Clear the screen and the scrollback. It is always sent, as output may be piped to a terminal."""
        from rich.console import Console as RichConsole

        terminal = RichConsole(force_terminal=True)
        terminal.clear()
        if terminal.legacy_windows or terminal.is_dumb_terminal:
            # Neither can be cleared, so the hand is pushed out of sight.
            terminal.line(terminal.height)
        else:
            print("\x1b[3J", flush=True)
