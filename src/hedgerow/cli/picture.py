"""`hedgerow picture`: a saved game's boards as a PNG."""

from pathlib import Path

import click

from hedgerow.cli.options import PATH, registry_for
from hedgerow.engine.errors import BadArgument
from hedgerow.files.text import printable


@click.command(epilog="Example: hedgerow picture sunday.json sunday.png")
@click.argument("save", type=PATH)
@click.argument("file", type=PATH, metavar="FILE.png")
def picture(save: Path, file: Path) -> None:
    """Draw a saved game's boards, with names and scores. No hidden card shows, and FILE must be new."""
    from hedgerow.sessions.picture import save_picture

    if file.suffix.lower() != ".png":
        raise BadArgument(f"{file}: the picture is a PNG; give it a name that ends in .png")
    warning = save_picture(registry_for(None).resume(save), file)
    click.echo(printable(f"Saved {file}"))
    if warning:
        click.echo(warning, err=True)
