"""Whether the review's takeaways hold up on other futures, and how soon the first one comes."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from benchmarks.baseline import chess_rate
from benchmarks.figure import Figure
from hedgerow.bots.playouts import paired
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import unwatched
from hedgerow.games import GAMES, load_plugin
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, Takeaway, begin_review, review_further

SEEDS = range(9_500_000, 9_500_010)
"""Nothing was tuned on these."""
TABLES = (
    ("greedy",),
    ("skilled", "greedy"),
    ("beginner", "skilled"),
    ("skilled",),
    ("greedy", "skilled"),
    ("beginner",),
    ("greedy", "skilled", "greedy"),
)
"""The first player is the one reviewed."""
PAIRS = 40
ALLOWANCE = 250_000
"""In python-chess steps."""


class Trial(NamedTuple):
    claimed: list[float]
    found: list[float]
    wait: float
    """Seconds to the first takeaway, or to the word that there is none."""


def played(plugin: GamePlugin[S, M], bots: Sequence[str], seed: int) -> GameSession[S, M]:
    seats = [Seat(f"Player {number}", bot) for number, bot in enumerate(bots, 1)]
    session = GameSession(plugin, Match.dealt(plugin.game, seats, seed))
    session.match.make_forced_moves()
    while not session.match.over:
        session.play(session.bot_move()(unwatched))
    return session


def timed_review(session: GameSession[S, M]) -> tuple[Review[S, M], float]:
    began, wait = process_time(), 0.0
    review: Review[S, M] = Review([0], begin_review(session).turns)
    while not review.complete:
        waiting, review = not review.mistakes, review_further(session, review)
        if waiting:
            wait = process_time() - began
    return review, wait


def cost_afresh(plugin: GamePlugin[S, M], takeaway: Takeaway[S, M], seed: int) -> float:
    """The plain mean of play-outs to the end, on futures that the review never saw."""
    moves, futures = (takeaway.run, [takeaway.better]), f"afresh {seed}/{takeaway.step}"
    pairs = paired(plugin.game, plugin.strategy, takeaway.comparison.view, moves, futures)
    return fmean(pair.loss for pair in islice(pairs, PAIRS))


def trial(name: str, bots: Sequence[str], seed: int) -> Trial:
    match = played(load_plugin(name), bots, seed).match
    # A new plugin has empty caches, as when a saved game is reviewed.
    plugin = load_plugin(name)
    review, wait = timed_review(GameSession(plugin, match))
    takeaways = review.takeaways(0)
    return Trial(
        [each.cost for each in takeaways], [cost_afresh(plugin, each, seed) for each in takeaways], wait
    )


def figures() -> Iterator[Figure]:
    allowed, steps = ALLOWANCE / chess_rate(), f"{ALLOWANCE:,} python-chess steps"
    for listing in GAMES:
        name, title = listing.name, listing.title
        trials = [trial(name, bots, seed) for bots, seed in zip(cycle(TABLES), SEEDS)]
        claimed = [cost for each in trials for cost in each.claimed]
        found = [cost for each in trials for cost in each.found]
        waits, held = [each.wait for each in trials], sum(cost > 0 for cost in found)
        with_any = sum(bool(each.claimed) for each in trials)
        yield Figure(f"{title}, games with a takeaway", with_any, "games", len(trials), "all")
        yield Figure(
            f"{title}, takeaways that still cost", held, "takeaways", len(found), "all", at_least=0.9
        )
        yield Figure(
            f"{title}, mean cost claimed", fmean(claimed), "points", fmean(found), "that found", 0.75, 1.25
        )
        yield Figure(f"{title}, median wait for a takeaway", median(waits), "s", allowed, steps, at_most=1)
        yield Figure(f"{title}, longest wait", max(waits), "s", allowed, steps, at_most=1)
