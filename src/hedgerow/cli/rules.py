"""`hedgerow rules`: the help, printed."""

from pathlib import Path

import click

from hedgerow.cli import terminal
from hedgerow.cli.options import ascii_option, data_option, game_argument, registry_for

_NARROWEST, _WIDEST, _PIPED = 40, 92, 78


@click.command(epilog="Example: hedgerow rules pergola ladybird")
@game_argument
@click.argument("topic", nargs=-1)
@ascii_option
@data_option
def rules(game: str, topic: tuple[str, ...], ascii_only: bool, data: Path | None) -> None:
    """Print a game's rules: the contents, or the page that best matches TOPIC.

    TOPIC is a page's name, or any words to search for.
    """
    from dataclasses import replace

    from rich.console import Console
    from rich.segment import Segment, Segments

    from hedgerow.drawing.canvas import Canvas
    from hedgerow.help.layout import lay_out
    from hedgerow.help.printing import contents, look_up
    from hedgerow.storage.settings import load_settings

    manual, query = registry_for(data).open(game).manual, " ".join(topic).strip()
    page = look_up(manual, query) if query else contents(manual, f"hedgerow rules {game}")
    console, look = Console(), terminal.look(ascii_only, load_settings().theme)
    if not console.file.isatty() or console.is_dumb_terminal:
        console.out(lay_out(page, _PIPED, replace(look, colours="none")).canvas, highlight=False)
        return
    # The page brings its own background, as the terminal's is unknown, and so it needs a margin.
    text = lay_out(page, max(_NARROWEST, min(console.width - 2, _WIDEST)), look).canvas
    sheet = Canvas(text.area.width + 2, text.area.height + 2, look)
    sheet.copy(text, 0, sheet.area.inset(1, 1))
    rows = ([*sheet.segments(y), Segment.line()] for y in range(sheet.area.height))
    console.print(Segments(segment for row in rows for segment in row), crop=False)
