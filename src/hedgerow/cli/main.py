"""The `hedgerow` command. Heavy imports wait inside the commands that need them."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import click

from hedgerow.cli import codes, files, history, pad, picture, playing, puzzles, review, rules, score, simulate
from hedgerow.cli.options import table_options
from hedgerow.cli.terminal import prepare_streams
from hedgerow.engine.errors import BadArgument, HedgerowError
from hedgerow.files.text import printable, reason

EXAMPLES = """\b
Examples:
  hedgerow                                       the menu
  hedgerow play village-green --players Ann,Ben
  hedgerow play pergola --players Ann,bot:expert
  hedgerow play pergola --players Ann,Ben --away Ben
  hedgerow open CODE                             your turn, from a friend elsewhere
  hedgerow resume                                carry on where you left off
  hedgerow play pergola --daily                  today's deal, against par
  hedgerow puzzle pergola --daily
  hedgerow pad pergola                           add up a game with the real box
  hedgerow rules village-green lawn              settle an argument
"""


class _Hedgerow(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HedgerowError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(2 if isinstance(error, BadArgument) else 1)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(
    cls=_Hedgerow,
    invoke_without_command=True,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hedgerow", prog_name="hedgerow")
@table_options
@click.pass_context
def hedgerow(ctx: click.Context, plain: bool, ascii_only: bool, data: Path | None) -> None:
    """Village Green and Pergola: two garden board games in the terminal."""
    if ctx.invoked_subcommand is None:
        playing.menu(plain, ascii_only, data)
    else:
        # Options typed before the command's name mean the same as after it.
        given = {"plain": plain, "ascii_only": ascii_only, "data": data}
        ctx.default_map = {ctx.invoked_subcommand: {name: value for name, value in given.items() if value}}


for command in (playing.play, playing.resume, files.replay, score.score, files.check, files.copy_data):
    hedgerow.add_command(command)
hedgerow.add_command(codes.send)
hedgerow.add_command(codes.open_command)
hedgerow.add_command(pad.pad)
hedgerow.add_command(history.history)
hedgerow.add_command(picture.picture)
hedgerow.add_command(puzzles.puzzle)
hedgerow.add_command(puzzles.solve)
hedgerow.add_command(review.review_command)
hedgerow.add_command(rules.rules)
hedgerow.add_command(simulate.simulate)


def _give_up(error: OSError) -> NoReturn:
    """Report an error of the system, and exit.

    Commands explain their own files' faults, so one with no file's name is the output's.
    """
    what = error.filename or "the output can't be written"
    with suppress(OSError):
        click.echo(printable(f"{what}: {reason(error)}"), err=True)
    # Python would try the unwritten output again as it exits, and complain.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.close()
    sys.exit(1)


def main() -> None:
    # Importing and repainting make thousands of objects, and by default each 700 set off a collection.
    gc.set_threshold(200_000)
    # A last collection would only delay the prompt.
    atexit.register(gc.freeze)
    prepare_streams()
    # Exported sizes would outlast a resize.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    try:
        hedgerow(prog_name="hedgerow")
    except OSError as error:
        _give_up(error)
