"""The best way to finish a turn, with each unseen card averaged over those that it could be."""

from collections.abc import Callable, Sequence
from math import fsum
from operator import attrgetter
from typing import NamedTuple, TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.survey import USELESS
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.greens import HIDDEN, Green
from hedgerow.games.village_green.rules.moves import (
    Cover,
    Deck,
    Discard,
    Draw,
    Finish,
    Move,
    Place,
    PlaceAward,
    Refresh,
    Reorder,
    TakeAward,
    TakeGreen,
)
from hedgerow.games.village_green.rules.state import AWARDING, PLACING, Phase, State

T = TypeVar("T")

CLOSE = 2.0
"""A placement that looks this many points worse than the best is not followed further."""
TRUST = 0.7
"""The weight of that look at the next turn, against the first judgement. Both are rough."""
ROWS_TRIED = 24
"""How many rows are dealt, to pick from them some that are typical of a refresh."""


class Effort(NamedTuple):
    breadth: int
    """How many placements are judged, of those that look best."""
    samples: int
    """How many cards stand for an unseen one."""
    ahead: int = 0
    """How many of the best placements are followed into the next turn. Only solo is that turn foreseeable."""

    @property
    def less(self) -> "Effort":
        return Effort(max(2, self.breadth // 3), max(1, self.samples // 4))


class Plan(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    """As far as the end of the turn, or the first move that turns up a card."""
    end: State
    """Where the turn ends, with middling luck."""


_WORTH = attrgetter("worth")
_NEXT_TURN = Effort(breadth=4, samples=3)


def _spread(ranked: Sequence[T], count: int) -> list[T]:
    """The middle one of each of `count` equal parts, which is far steadier than a random sample."""
    count = min(count, len(ranked))
    return [ranked[(2 * part + 1) * len(ranked) // (2 * count)] for part in range(count)]


def _average(plans: Sequence[Plan], move: Move) -> Plan:
    """A move that turns up cards, from the plans that would follow it with poor luck up to good."""
    return Plan(fsum(map(_WORTH, plans)) / len(plans), (move,), plans[len(plans) // 2].end)


def _shown(row: tuple[T, ...], mask: T, cards: Sequence[T]) -> tuple[T, ...]:
    spare = iter(cards)
    return tuple(next(spare, card) if card == mask else card for card in row)


class Planner:
    def __init__(self, evaluator: Evaluator, chance: Chance, progress: Progress) -> None:
        self.evaluator, self.game = evaluator, evaluator.game
        self._chance, self._pulse = chance, progress

    def best(self, state: State, effort: Effort) -> Plan:
        plans = [self.after(state, move, effort) for move in self.shortlist(state, effort)]
        if not plans:
            # All that is on offer is masked, and is counted as nothing.
            return Plan(self.evaluator.worth(state), (), state)
        return max(self.reconsidered(state, plans, effort), key=_WORTH)

    def reconsidered(self, state: State, plans: list[Plan], effort: Effort) -> list[Plan]:
        """Placements, the best of them with their worth corrected by a look at the next turn."""
        if not effort.ahead or state.phase not in PLACING + AWARDING:
            return plans
        plans = sorted(plans, key=_WORTH, reverse=True)
        close = [plan for plan in plans[: effort.ahead] if plan.worth > plans[0].worth - CLOSE]
        changes = [self._second_thought(plan.end) for plan in close]
        changes += [min(changes)] * (len(plans) - len(close))
        return [plan._replace(worth=plan.worth + change) for plan, change in zip(plans, changes, strict=True)]

    def _second_thought(self, end: State) -> float:
        if end.phase is Phase.OVER:
            return 0.0
        moves = self.shortlist(end, _NEXT_TURN)
        # The village card is slow to weigh, and is seldom the best move while there are spaces to fill.
        if end.village.greens.count(None) > 1:
            moves = [move for move in moves if not isinstance(move, Cover | Refresh)]
        seen = max(self.after(end, move, _NEXT_TURN).worth for move in moves)
        return TRUST * (seen - self.evaluator.worth(end))

    def after(self, state: State, move: Move, effort: Effort) -> Plan:
        """The best plan that begins with the move."""
        self._pulse(0.0)
        if isinstance(move, Draw):
            states = [self.game.advance(each, move) for each in self._tops(state, move.deck, effort)]
            effort = effort._replace(ahead=min(effort.ahead, 1))
            return _average([self.best(each, effort) for each in states], move)
        after = self.game.advance(state, move)
        if after.turn != state.turn or after.phase is Phase.OVER:
            return Plan(self.evaluator.worth(after), (move,), after)
        if isinstance(move, Refresh):
            rows = self._new_rows(after, move.deck, effort)
            return _average([self._from_row(each, move.deck, effort.less) for each in rows], move)
        worth, moves, end = self.best(after, effort.less if isinstance(move, Place | Cover) else effort)
        return Plan(worth, (move, *moves), end)

    def _from_row(self, state: State, pile: Deck, effort: Effort) -> Plan:
        """The best plan that uses a refreshed row. Any other could have been had without refreshing."""
        moves, take = self.shortlist(state, effort), TakeGreen if pile is Deck.GREENS else TakeAward
        takes = [move for move in moves if isinstance(move, take | Finish)]
        if len(takes) < 2:
            return self.best(state, effort)
        return max((self.after(state, move, effort) for move in takes), key=_WORTH)

    def shortlist(self, state: State, effort: Effort) -> Sequence[Move]:
        moves = self.game.legal_moves(state)
        if state.phase in PLACING:
            return self._placements(state, moves, effort.breadth)
        if state.phase in AWARDING and state.award:
            wishes = self.evaluator.features.survey(state.village).slots_for(state.award)
            slots = [PlaceAward(slot) for _, slot in wishes]
            return [move for move in slots if move in moves][: effort.breadth // 2]
        if state.phase is Phase.STRUCTURE_DRAW:
            takes = [move for move in moves if isinstance(move, TakeAward) and not is_masked(move)]
            appeal = self._award_appeal(state)
            takes.sort(key=lambda move: -appeal(move.award))
            return [*takes[: effort.breadth // 2], *[move for move in moves if isinstance(move, Draw)]]
        return [move for move in moves if is_distinct(move) and not is_masked(move)]

    def _placements(self, state: State, moves: Sequence[Move], breadth: int) -> list[Move]:
        village, prospects = state.village, self.evaluator.features.prospects
        if state.phase is Phase.COVER_PLACE:
            openings = prospects.openings(village.greens, village.awards, covering=True)
        else:
            openings = self.evaluator.features.survey(village).openings
        at = {opening.space: opening for opening in openings}
        places = [move for move in moves if isinstance(move, Place)]
        places.sort(key=lambda move: at[move.space].par - at[move.space].gains[prospects.index[move.card]])
        discards = [move for move in moves if isinstance(move, Discard)]
        appeal = self._green_appeal(state)
        discards.sort(key=lambda move: appeal(move.card))
        return [*places[:breadth], *discards[: 1 + breadth // 8]]

    def _green_appeal(self, state: State) -> Callable[[Green], int]:
        spaces_for = self.evaluator.features.survey(state.village).spaces_for
        return lambda card: spaces[0][0] if (spaces := spaces_for(card)) else 2 * USELESS

    def _award_appeal(self, state: State) -> Callable[[str], int]:
        slots_for, held = self.evaluator.features.survey(state.village).slots_for, state.village.awards
        if state.solo and state.phase is not Phase.STRUCTURE_DRAW:
            return lambda award: next((gain for gain, slot in slots_for(award) if not held[slot]), USELESS)
        return lambda award: slots_for(award)[0][0]

    def _tops(self, state: State, pile: Deck, effort: Effort) -> list[State]:
        """The state with each of a range of cards on top of the deck."""
        prospects = self.evaluator.features.prospects
        if pile is Deck.GREENS and state.green_deck[0] is HIDDEN:
            greens = sorted(prospects.unseen_greens, key=self._green_appeal(state))
            rest = state.green_deck[1:]
            return [state._replace(green_deck=(card, *rest)) for card in _spread(greens, effort.samples)]
        if pile is Deck.AWARDS and state.award_deck[0] == HIDDEN_AWARD:
            awards = sorted(prospects.unseen_awards, key=self._award_appeal(state))
            others = state.award_deck[1:]
            return [state._replace(award_deck=(card, *others)) for card in _spread(awards, effort.samples)]
        return [state]

    def _new_rows(self, state: State, pile: Deck, effort: Effort) -> list[State]:
        """The refreshed state with each of a range of rows, from poor to lucky."""
        prospects, samples = self.evaluator.features.prospects, max(1, effort.samples // 2)
        if pile is Deck.GREENS:
            appeal = self._green_appeal(state)
            rows = self._typical(prospects.unseen_greens, appeal, state.green_row.count(HIDDEN), samples)
            return [state._replace(green_row=_shown(state.green_row, HIDDEN, row)) for row in rows]
        merit = self._award_appeal(state)
        offers = self._typical(prospects.unseen_awards, merit, state.award_row.count(HIDDEN_AWARD), samples)
        return [state._replace(award_row=_shown(state.award_row, HIDDEN_AWARD, row)) for row in offers]

    def _typical(self, unseen: list[T], appeal: Callable[[T], int], size: int, samples: int) -> list[list[T]]:
        rows = [[self._chance.choice(unseen) for _ in range(size)] for _ in range(ROWS_TRIED)]
        rows.sort(key=lambda row: max(map(appeal, row), default=0))
        return _spread(rows, samples)


def is_distinct(move: Move) -> bool:
    """Whether to weigh the move. The order of a refresh, or of the starting awards, is too slight."""
    if isinstance(move, Refresh):
        return move.order == tuple(range(len(move.order)))
    return not isinstance(move, Reorder)


def is_masked(move: Move) -> bool:
    """Whether the move takes or places a card that a plan has turned up, and so can't yet know."""
    if isinstance(move, TakeAward):
        return move.award == HIDDEN_AWARD
    return isinstance(move, TakeGreen | Place) and move.card is HIDDEN
