"""Scores and results as lines of text."""

from hedgerow.drawing.text import width
from hedgerow.engine.game import M, S
from hedgerow.engine.scores import Score
from hedgerow.engine.words import doing
from hedgerow.match.log import headline, verdict
from hedgerow.sessions.game import GameSession


def itemised(score: Score) -> list[str]:
    rows = [(line.label, line.points, line.working) for line in score.lines] + [("total", score.total, "")]
    room = max(width(label) for label, _, _ in rows)
    return [
        f"  {label}{' ' * (room - width(label))} {points:4}" + (f"   ({working})" if working else "")
        for label, points, working in rows
    ]


def side_by_side(session: GameSession[S, M]) -> list[str]:
    """A column for each player, and a row for each way to score."""
    match = session.match
    scores = match.game.scores(match.state)
    points = [{line.category: str(line.points) for line in score.lines} for score in scores]
    rows = [
        ["", *match.names],
        *([category, *(each.get(category, "-") for each in points)] for category in match.game.categories),
        ["total", *(str(score.total) for score in scores)],
    ]
    first, *rooms = (max(map(width, column)) for column in zip(*rows, strict=True))
    return [
        f"  {label:{first}}"
        + "".join(" " * (3 + room - width(cell)) + cell for cell, room in zip(cells, rooms, strict=True))
        for label, *cells in rows
    ]


def outcome(session: GameSession[S, M]) -> str:
    """Who won, and how if it was not on points."""
    match = session.match
    totals = [score.total for score in match.game.scores(match.state)]
    tied = totals.count(max(totals)) > 1
    return " ".join([f"{headline(match)}.", *(verdict(match, session.plugin.wording) if tied else [])])


def result(session: GameSession[S, M]) -> list[str]:
    match = session.on_show
    lines = []
    for name, score in zip(match.names, match.game.scores(match.state), strict=True):
        lines += [f"{name}:", *itemised(score)]
    if not match.over:
        return [*lines, f"The game is not over: {doing(match.names[match.seat], 'is', 'are')} to move."]
    return [*lines, f"Game over. {headline(match)}.", *session.remarks()]
