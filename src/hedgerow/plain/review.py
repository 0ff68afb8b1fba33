"""The review of a finished game, as lines of text."""

import shlex
from collections.abc import Iterator

from hedgerow.bots.explanation import EXPERTS, about, evidence, verdict
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, listed
from hedgerow.match.log import headline
from hedgerow.sessions.comparing import Decision
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, nothing_clear, standing


def review_lines(session: GameSession[S, M], review: Review[S, M], everything: bool = False) -> Iterator[str]:
    """The takeaways and who stood ahead. With `everything`, the expert's other doubts follow."""
    match = session.match
    yield f"Review of {match.game.title}: {listed(match.names)}. {headline(match)}."
    for seat in review.seats:
        yield ""
        yield from _takeaways(session, review, seat)
    yield ""
    if not everything:
        yield "Add --all for who stood ahead after each turn, and every move that the expert doubts."
        return
    yield from (f"Turn {last.number}: {standing(last, match.names)}." for last in review.rounds)
    for seat in review.seats:
        yield from _doubts(session, review, seat)


def review_offer(session: GameSession[S, M]) -> list[str]:
    """A line that names the command for a review. It doesn't ask, so a script never has to answer."""
    if not session.file or session.file.failing:
        return []
    return [f"For a review of this game: hedgerow review {shlex.quote(str(session.file.path))}"]


def _takeaways(session: GameSession[S, M], review: Review[S, M], seat: int) -> Iterator[str]:
    name, words, takeaways = session.match.names[seat], session.plugin.wording.move, review.takeaways(seat)
    if not takeaways:
        yield f"No clear mistake was found for {name}. {nothing_clear(review, seat)}"
        return
    yield f"{counted(len(takeaways), 'takeaway')} for {name}, judged on what could be seen at the time:"
    for number, each in enumerate(takeaways, 1):
        yield f"{number}. Turn {each.turn.number} cost {about(each.cost)} ({evidence(each.comparison)})."
        yield f"   Played: {words(each.comparison.view, each.played)}."
        yield f"   Better: {words(each.comparison.view, each.better)}."
        yield f"   {each.explanation.reason}"


def _doubts(session: GameSession[S, M], review: Review[S, M], seat: int) -> Iterator[str]:
    match, words, told = (
        session.match,
        session.plugin.wording.move,
        [each.step for each in review.takeaways(seat)],
    )
    if doubts := {step: each for step, each in review.doubts(seat).items() if step not in told}:
        yield ""
        yield f"The expert also doubts {counted(len(doubts), 'move')} by {match.names[seat]}:"
    for step, (played, better, cost, reason) in doubts.items():
        view = Decision.at(session.plugin, match, step).view
        yield f"  Turn {review.turn_of(step).number}: chose to {words(view, played)}."
        yield f"    The expert would {words(view, better)}, and guesses {cost:.1f} points more. {reason}"
        if step in review.checked:
            yield f"    {verdict(review.checked[step], EXPERTS)}"
