"""A comparison in words: which move is better, and where the points went."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median_high, median_low
from typing import NamedTuple

from hedgerow.bots.playouts import RIVALS, Comparison, Mean, Pair, PlayOut
from hedgerow.bots.strategy import Fact, Source, Strategy
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import counted

LONGEST = 160
"""Characters. A reason leaves out its lesser parts to stay within about two rows."""
EXPERTS = "the expert's move"
_FULLNESS = ((2, 2), (2, 1), (1, 1))
"""How many losses are named, and how many with their cause. The fullest that fits is used."""
_LEAST = 0.6
"""Points. A smaller part is not worth naming."""
_ROUNDS = Fact("the game", "lasts", "round", worth=-1)
_NOTHING = Source(0, {})


class Part(NamedTuple):
    """Points lost, or below zero gained."""

    points: float
    where: str
    """Words that follow the number: "in bees"."""
    why: str = ""


class Explanation(NamedTuple):
    reason: str
    parts: Sequence[Part]
    """Those clear of the noise, costliest first, and then the rest as one. They add up to the cost."""
    brief: str = ""
    """The reason's first sentence, for where room is short."""


def about(points: float) -> str:
    return f"about {counted(_whole(points), 'point')}"


def evidence(found: Comparison[S, M]) -> str:
    """How firm a cost is, in a few words."""
    played, error = f"{len(found.pairs)} play-outs", found.loss.error
    return f"give or take {max(0.1, error):.1f}, over {played}" if error else f"the same in all {played}"


def verdict(found: Comparison[S, M], other: str) -> str:
    """A sentence on how the move compares with the `other`."""
    loss, played = found.loss.value, f"{len(found.pairs)} play-outs"
    if found.clear:
        return f"{'Worse' if loss > 0 else 'Better'} than {other} by {about(found.cost)}."
    if not any(pair.loss for pair in found.pairs):
        return f"Level with {other} in all {played}."
    gap = f"{abs(loss):.1f} {'behind' if loss > 0 else 'ahead of'} {other}"
    return f"Too close to call: {gap} ({evidence(found)})."


def explain(
    game: Game[S, M],
    strategy: Strategy[S, M],
    wording: Wording[S, M],
    found: Comparison[S, M],
    names: Sequence[str],
) -> Explanation:
    """Where a move that clearly costs points loses them."""
    every = [*_own_parts(strategy, found), *_rivals_part(game, wording, found, names)]
    shares = found.shared_out({where: loss for loss, where, _ in every})
    parts = sorted(
        (
            Part(shares[where], where, why)
            for loss, where, why in every
            if _stands_out(loss, _LEAST) and shares[where] / loss.value > 0 and abs(shares[where]) >= _LEAST
        ),
        reverse=True,
    )
    rest = Part(found.cost - sum(part.points for part in parts), "elsewhere")
    if any(part.points > 0 for part in parts):
        tellings = [_telling(parts, found.cost, *fullness) for fullness in _FULLNESS]
        told = next((each for each in tellings if len(" ".join(each)) <= LONGEST), tellings[-1])
    else:
        largest = max(shares, key=shares.__getitem__)
        told = [f"No one cause stands out, but the largest loss seems to be {largest}."]
        sooner = fmean(_at_once(game, pair.other) - _at_once(game, pair.this) for pair in found.pairs)
        if sooner >= 1:
            told.append(f"The better move scores about {_whole(sooner)} more this very turn.")
    return Explanation(" ".join(told), [*parts, rest], told[0])


def _at_once(game: Game[S, M], line: PlayOut[S, M]) -> int:
    """The mover's score when the first turn is done."""
    turn, steps = game.turn(line.start), line.steps(game)
    end = next((after for _, _, after in steps if game.turn(after) != turn), line.end)
    return game.total(end, game.to_move(line.start))


def _telling(parts: Sequence[Part], cost: float, named: int, explained: int) -> list[str]:
    """The largest losses, and then all else as one figure, so that a reader can add them up to the cost."""
    first, *others = losses = [part for part in parts if part.points > 0][:named]
    more = [_amount(part, explained > 1 or not first.why) for part in others]
    rest = cost - sum(part.points for part in losses)
    # Each figure is rounded, so the last is the one that makes the sum come out.
    left = _whole(cost) - sum(_whole(part.points) for part in losses) if abs(rest) >= 1 else 0
    if left > 0:
        more.append(f"{left} elsewhere")
    sentences = [f"Your move loses about {_amount(first, True)}."]
    if more:
        sentences.append(f"It also loses {('; and ' if ':' in more[0] else ' and ').join(more)}.")
    if left < 0:
        gain = min(parts)
        where = gain.where if gain.points < 0 and abs(gain.points - left) < 1 else "elsewhere"
        sentences.append(f"It wins back only {-left} {where}.")
    return sentences


def _amount(part: Part, explained: bool) -> str:
    return f"{_whole(part.points)} {part.where}" + (f": {part.why}" if explained and part.why else "")


def _whole(points: float) -> int:
    return max(1, round(abs(points)))


def _stands_out(mean: Mean, least: float) -> bool:
    return abs(mean.value) >= max(least, 2 * mean.error)


def _own_parts(strategy: Strategy[S, M], found: Comparison[S, M]) -> Iterator[tuple[Mean, str, str]]:
    """Each loss, with where and why."""
    ends = [
        (strategy.sources(found.view, pair.this.end), strategy.sources(found.view, pair.other.end))
        for pair in found.pairs
    ]
    for where in dict.fromkeys(where for pair in ends for sources in pair for where in sources):
        pairs = [(this.get(where, _NOTHING), other.get(where, _NOTHING)) for this, other in ends]
        loss = Mean.of([other.points - this.points for this, other in pairs])
        cause = _cause([(this.facts, other.facts) for this, other in pairs])
        yield loss, where, cause


def _cause(pairs: Sequence[tuple[Mapping[Fact, int], Mapping[Fact, int]]]) -> str:
    """The first fact that typically tells the two endings apart, or else the first that often does."""
    often = ""
    for fact in dict.fromkeys(fact for pair in pairs for facts in pair for fact in facts):
        counts = [(this[fact], other[fact]) for this, other in pairs if fact in this and fact in other]
        if 2 * len(counts) <= len(pairs):
            continue
        shortfall = Mean.of([other - this for this, other in counts])
        if not _stands_out(shortfall, 0.2) or shortfall.value * fact.worth < 0:
            continue
        fewer = shortfall.value > 0
        # The medians are rounded towards each other, so that a near thing is not called typical.
        ours = (median_high if fewer else median_low)(this for this, _ in counts)
        theirs = (median_low if fewer else median_high)(other for _, other in counts)
        if (theirs - ours) * shortfall.value > 0:
            always = counts.count((ours, theirs)) == len(pairs)
            amount = f"{counted(ours, fact.thing, fact.things)} instead of {theirs or 'none'}"
            if not ours:
                amount = f"no {fact.thing}" if theirs == 1 else f"no{amount[1:]}"
            return _worded(fact, "" if always else "typically ", amount)
        plural = fact.things or f"{fact.thing}s"
        amount = f"{abs(shortfall.value):.1f} {'fewer' if fewer else 'more'} {plural} on average"
        often = often or _worded(fact, "" if fact.thing else "more often ", amount)
    return often


def _worded(fact: Fact, how_often: str, amount: str) -> str:
    return f"{fact.subject} {how_often}{fact.verb}" + (f" {amount}" if fact.thing else "")


def _rivals_part(
    game: Game[S, M], wording: Wording[S, M], found: Comparison[S, M], names: Sequence[str]
) -> Iterator[tuple[Mean, str, str]]:
    if len(names) == 1:
        return
    gain = Mean.of([pair.losses[RIVALS] for pair in found.pairs])
    seat = game.to_move(found.view)
    who = names[1 - seat] if len(names) == 2 else "the average rival"
    turns = [(game.turn(pair.this.end), game.turn(pair.other.end)) for pair in found.pairs]
    why = _cause([({_ROUNDS: this // len(names)}, {_ROUNDS: other // len(names)}) for this, other in turns])
    left = Counter(_left_open(game, wording, pair) for pair in found.pairs)
    reply, times = left.most_common(1)[0]
    if not why and reply and 2 * times > len(found.pairs):
        rival, words = reply
        why = f"{'they' if len(names) == 2 else names[rival]} can then {words}"
    yield gain, f"to {who}" if gain.value > 0 else f"from {who}", why


def _left_open(game: Game[S, M], wording: Wording[S, M], pair: Pair[S, M]) -> tuple[int, str] | None:
    """The next rival and their first move in words, if the other line denies it to them."""
    seat = game.to_move(pair.this.start)
    reply, other = (
        next((step for step in line.steps(game) if game.to_move(step[0]) != seat), None)
        for line in (pair.this, pair.other)
    )
    if not reply or not other:
        return None
    words, instead = wording.move(reply[0], reply[1]), other[0]
    open_anyway = any(wording.move(instead, move) == words for move in game.legal_moves(instead))
    return None if open_anyway else (game.to_move(reply[0]), words)
