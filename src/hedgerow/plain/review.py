"""The review of a finished game, as lines of text."""

import shlex
from collections.abc import Iterator

from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, listed
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, standing


def review_lines(session: GameSession[S, M], review: Review[M]) -> Iterator[str]:
    match = session.match
    yield f"Review of {match.game.title}: {listed(match.names)}. {headline(match)}."
    yield "Costs are the expert's estimates in points, from what the player could see at the time."
    yield ""
    for last in review.rounds:
        costs = [
            f" It cost {match.names[turn.seat]} about {cost:.1f}."
            for turn in review.turns
            if turn.number == last.number and (cost := review.cost(turn))
        ]
        yield f"Turn {last.number}: {standing(last, match.names)}.{''.join(costs)}"
    for seat in review.seats:
        yield ""
        yield from _mistakes(session, review, seat)


def review_offer(session: GameSession[S, M]) -> list[str]:
    """A line that names the command for a review. It doesn't ask, so a script never has to answer."""
    if not session.file or session.file.failing:
        return []
    return [f"For a review of this game: hedgerow review {shlex.quote(str(session.file.path))}"]


def _mistakes(session: GameSession[S, M], review: Review[M], seat: int) -> Iterator[str]:
    match, wording, mistakes = session.match, session.plugin.wording, review.mistakes_of(seat)
    if not mistakes:
        yield f"{match.names[seat]} made no mistakes."
        return
    order = ", the costliest first" if len(mistakes) > 1 else ""
    yield f"{match.names[seat]} made {counted(len(mistakes), 'mistake')}{order}:"
    for step, (played, better, cost, reason) in mistakes.items():
        view = match.game.view(match.steps[step].before, seat)
        yield f"  Turn {review.turn_of(step).number}: chose to {wording.move(view, played)}."
        yield f"    Better by about {cost:.1f} points: {wording.move(view, better)}."
        yield f"    {reason}"
