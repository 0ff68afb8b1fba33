"""`hedgerow rules`: the help, printed."""

from pathlib import Path

import click

from hedgerow.cli import terminal
from hedgerow.cli.options import ascii_option, data_option, game_argument, registry_for

_NARROWEST, _WIDEST, _PIPED = 40, 92, 78


@click.command(epilog="Example: hedgerow rules pergola can I skip the frog jump")
@game_argument
@click.argument("topic", nargs=-1)
@ascii_option
@data_option
def rules(game: str, topic: tuple[str, ...], ascii_only: bool, data: Path | None) -> None:
    """Print a game's rules, or the answer to a question.

    TOPIC is a page's name, a question, or any words to search for.
    """
    from rich.console import Console
    from rich.padding import Padding
    from rich.segment import SegmentLines

    from hedgerow.drawing.palette import styles
    from hedgerow.help.lookup import Found, contents, look_up
    from hedgerow.help.printing import page_lines, page_rows
    from hedgerow.storage.peek import stored_theme

    manual, query = registry_for(data).open(game).manual, " ".join(topic).strip()
    command = f"hedgerow rules {game}"
    page, lead, more = look_up(manual, query, command) if query else Found(contents(manual, command))
    # Asking Textual about its own themes would double the wait.
    light = stored_theme().endswith(("light", "latte", "dawn"))
    console, look = Console(), terminal.look(ascii_only, "light" if light else "dark")
    if not console.file.isatty() or console.is_dumb_terminal:
        console.out("\n".join(page_lines(page, _PIPED, look.ascii, lead=lead, more=more)), highlight=False)
        return
    if look.colours == "full" and console.color_system == "standard":
        # rich gives a bare `xterm` only 16 colours, in which several of ours are one grey.
        console = Console(color_system="256")
    room = max(_NARROWEST, min(console.width - 2, _WIDEST))
    rows = SegmentLines(page_rows(page, room, look, lead=lead, more=more), new_lines=True)
    # The page brings its own background, as the terminal's is unknown, and so it needs a margin.
    console.print(Padding(rows, 1, style=styles(look)("", "")), width=room + 2, crop=False)
