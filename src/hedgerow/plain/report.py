"""Scores and results as lines of text."""

from hedgerow.drawing.text import width
from hedgerow.engine.game import M, S
from hedgerow.engine.scores import Score
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession


def itemised(score: Score) -> list[str]:
    rows = [(line.label, line.points, line.working) for line in score.lines] + [("total", score.total, "")]
    room = max(width(label) for label, _, _ in rows)
    return [
        f"  {label}{' ' * (room - width(label))} {points:4}" + (f"   ({working})" if working else "")
        for label, points, working in rows
    ]


def result(session: GameSession[S, M]) -> list[str]:
    match = session.match
    lines = []
    for name, score in zip(match.names, match.game.scores(match.state), strict=True):
        lines += [f"{name}:", *itemised(score)]
    if not match.over:
        return [*lines, f"The game is not over: {match.names[match.seat]} is to move."]
    return [*lines, f"Game over. {headline(match)}.", *session.remarks()]
