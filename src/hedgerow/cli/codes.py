"""The commands that pass codes between friends."""

from pathlib import Path

import click

from hedgerow.cli.options import PATH, registry_for, table_options
from hedgerow.cli.playing import plain_console, run_screen, usable_saves
from hedgerow.engine.errors import BadFile

_HOW_TO_BEGIN = "begin one with 'hedgerow play GAME --players Ann,Ben --away Ben', or finish a solo game"


@click.command()
@click.argument("save", type=PATH, required=False)
def send(save: Path | None) -> None:
    """Print the last code of a game with friends elsewhere.

    For a finished solo game it prints a challenge. By default it is the latest such game.
    """
    from hedgerow.sessions.away import AwaySession
    from hedgerow.sessions.challenge import challenge_code

    sendable = (each.path for each in usable_saves() if each.by_code or (each.solo_seed and each.over))
    if not (path := save or next(sendable, None)):
        raise BadFile(f"no game here is played by codes; {_HOW_TO_BEGIN}")
    session = registry_for(None).resume(path)
    if isinstance(session, AwaySession):
        click.echo(session.code())
        if not (session.match.waiting or session.match.over):
            click.echo("That is the last code. There is no new one until your turn is finished.", err=True)
    elif session.challenge():
        click.echo(challenge_code(session.plugin, session.match))
    else:
        raise BadFile(f"{path}: nobody in this game is away, so it has no code; {_HOW_TO_BEGIN}")


@click.command("open", epilog="The whole message will do, in single quotes.")
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@click.option("--as", "who", metavar="NAME", help="Which player you are. It is asked once in a game.")
@table_options
def open_command(
    code: tuple[str, ...], who: str | None, plain: bool, ascii_only: bool, data: Path | None
) -> None:
    """Open a friend's code: a turn, a challenge or a puzzle."""
    from hedgerow.sessions.opening import open_code

    registry = registry_for(data)
    opening = open_code(registry, " ".join(code), who)
    if plain:
        from hedgerow.plain.opening import follow

        if not follow(opening, plain_console(ascii_only)):
            raise click.exceptions.Exit(1)
    else:
        run_screen(registry, ascii_only, opening)
