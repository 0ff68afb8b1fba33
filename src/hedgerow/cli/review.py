"""The command that prints the review of a finished game."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli.options import PATH, ascii_option, json_option, registry_for
from hedgerow.cli.playing import plain_console
from hedgerow.engine.game import M, S

if TYPE_CHECKING:
    from hedgerow.sessions.game import GameSession
    from hedgerow.sessions.review import Review

_WHOLE = 100


@click.command("review")
@click.argument("save", type=PATH)
@json_option
@ascii_option
def review_command(save: Path, as_json: bool, ascii_only: bool) -> None:
    """Review a finished game. It says who stood ahead, and which moves cost most."""
    from hedgerow.plain.review import review_lines
    from hedgerow.sessions.review import review

    session = registry_for(None).resume(save)
    hidden = not (sys.stderr.isatty() and session.match.over)
    with click.progressbar(length=_WHOLE, file=sys.stderr, hidden=hidden, show_eta=False) as bar:
        found = review(session, lambda done: bar.update(int(done * _WHOLE) - bar.pos))
        bar.update(_WHOLE - bar.pos)
    if as_json:
        click.echo(json.dumps(_as_json(session, found)))
    else:
        plain_console(ascii_only).say(*review_lines(session, found))


def _as_json(session: "GameSession[S, M]", review: "Review[M]") -> dict[str, object]:
    def mistakes(seat: int) -> list[dict[str, object]]:
        return [
            {
                "turn": review.turn_of(step).number,
                "played": str(played),
                "better": str(better),
                "cost": round(cost, 2),
                "reason": reason,
            }
            for step, (played, better, cost, reason) in review.mistakes_of(seat).items()
        ]

    names = session.match.names
    return {
        "game": session.match.game.name,
        "players": [{"name": names[seat], "mistakes": mistakes(seat)} for seat in review.seats],
        "turns": [
            {"turn": turn.number, "name": names[turn.seat], "scores": turn.totals} for turn in review.turns
        ],
    }
