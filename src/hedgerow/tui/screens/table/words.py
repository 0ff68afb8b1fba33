"""What a table says beneath the board, besides the board's own prompt."""

from collections.abc import Sequence

from hedgerow.drawing.text import Line, Span, shorten, shorten_name
from hedgerow.engine.game import M, S
from hedgerow.engine.words import possessive
from hedgerow.match.log import headline
from hedgerow.match.match import Match
from hedgerow.sessions.game import GameSession


def turn_banner(session: GameSession[S, M], view: S, our_move: bool) -> list[Line]:
    """Whose turn has begun, that the end is near, or in solo the nearest achievement."""
    match, names = session.match, [shorten_name(name, 12) for name in session.match.names]
    line: list[Span] = []
    # With no curtain, nothing else would say that the keyboard changes hands.
    if our_move and len(match.people) > 1 and not match.guarded and match.turn_start == len(match.steps):
        line += [(f"{possessive(names[match.seat])} turn.", "bold reverse gold"), (" ", "")]
    if notice := session.plugin.wording.notice(view, names):
        line.append((notice, "bold gold"))
    elif session.solo_goals and (nearest := session.solo_goals.nearest(view)):
        line.append((nearest, "dim"))
    return [line] if line else []


def whose_board(name: str) -> Line:
    return [
        (f"{possessive(shorten(name, 30))} board.", "bold reverse gold"),
        (" Press v for the next.", "dim"),
    ]


def while_waiting(match: Match[S, M], playing: int | None, about: Sequence[Line]) -> Sequence[Line]:
    """While nobody at the keyboard is moving. `about` is on the thing under the cursor."""
    if match.over:
        return about or [[(f"{headline(match)}.", "bold")]]
    if playing is None:
        return about
    if playing in match.away:
        return [
            [(f"Waiting for {shorten(match.names[playing], 30)}.", "bold"), (" Paste the reply here.", "")]
        ]
    return [[(shorten(match.names[playing], 30), "bold"), (" is playing…", "")]]


def curtain_call(name: str) -> str:
    return f"{possessive(shorten(name, 28))} turn. Press Space when only you can see."
