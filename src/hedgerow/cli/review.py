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
    from hedgerow.sessions.review import Review, Takeaway

_WHOLE = 100


@click.command("review")
@click.argument("save", type=PATH)
@click.option("--all", "everything", is_flag=True, help="Add every turn, and all that the expert doubts.")
@json_option
@ascii_option
def review_command(save: Path, everything: bool, as_json: bool, ascii_only: bool) -> None:
    """Review a finished game. It says which moves cost most, and why."""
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
        plain_console(ascii_only).say(*review_lines(session, found, everything))


def _as_json(session: "GameSession[S, M]", review: "Review[S, M]") -> dict[str, object]:
    def mistakes(seat: int) -> list[dict[str, object]]:
        return [
            {
                "turn": review.turn_of(step).number,
                "played": str(played),
                "better": str(better),
                "cost": round(cost, 2),
                "reason": reason,
            }
            for step, (played, better, cost, reason) in review.doubts(seat).items()
        ]

    names = session.match.names
    return {
        "game": session.match.game.name,
        "players": [
            {
                "name": names[seat],
                "takeaways": [*map(_takeaway, review.takeaways(seat))],
                "mistakes": mistakes(seat),
            }
            for seat in review.seats
        ],
        "turns": [
            {"turn": turn.number, "name": names[turn.seat], "scores": turn.totals} for turn in review.turns
        ],
    }


def _takeaway(takeaway: "Takeaway[S, M]") -> dict[str, object]:
    parts = {row: round(points, 2) for row, points in takeaway.comparison.parts.items() if round(points, 2)}
    return {
        "turn": takeaway.turn.number,
        "cost": round(sum(parts.values()), 2),
        "parts": parts,
        "reason": takeaway.explanation.reason,
    }
