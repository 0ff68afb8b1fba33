"""The most that a village can still score, once at most one green is left to place."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from operator import attrgetter

from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import CardLine, award_points
from hedgerow.games.village_green.rules.components import ROW, Components
from hedgerow.games.village_green.rules.greens import Feature, Green
from hedgerow.games.village_green.rules.grid import LINES, SLOTS, SPACES
from hedgerow.games.village_green.rules.legality import openings
from hedgerow.games.village_green.rules.state import AWARDING, COVERING, PLACING, Phase, State, Village

_NAME = attrgetter("name")
_CROSSING = tuple(
    tuple((slot, LINES[slot].index(space)) for slot in SLOTS if space in LINES[slot]) for space in SPACES
)
"""Each space's column and row, with its place in them."""


def within_reach(turns: int, face_up: bool) -> int:
    """How deep into either deck play can get: a card a turn, and a row for a refresh."""
    return turns + ROW if face_up else turns


class VillageGreenBound:
    """A ceiling on what a village can still score.

    It tries each card on each space as the rules do, but is generous with awards: one may be declined or
    serve twice, and a turned village card gives both refreshes and Cover at once.
    """

    def __init__(self, components: Components) -> None:
        self.components = components
        self._worth = lru_cache(1 << 15)(self._worth_of)

    def turns_left(self, state: State) -> int:
        assert state.turn_limit is not None
        return state.turn_limit - state.turn

    def key(self, state: State) -> Hashable:
        # Cards out of reach are left out, which merges the six orders of a refresh.
        _, greens, awards, hand, face_up = state.village
        reach = within_reach(self.turns_left(state), face_up)
        return (
            greens,
            awards,
            face_up,
            tuple(sorted(hand, key=_NAME)),
            tuple(sorted(state.green_row, key=_NAME)),
            tuple(sorted(state.award_row)),
            state.green_deck[:reach],
            state.award_deck[:reach],
            state.turn,
            state.phase,
            state.award,
        )

    def ceiling(self, state: State) -> int | None:
        phase, village = state.phase, state.village
        owed = int(phase in AWARDING or phase is Phase.STRUCTURE_DRAW)
        actions = self.turns_left(state) - owed
        if actions > 1:
            return None

        def reachable(extra: int, covering: bool) -> int:
            cards = village.hand if actions else ()
            if actions and phase not in PLACING:
                cards += state.green_row + state.green_deck[: 1 + extra]
            draws = actions + (phase is Phase.STRUCTURE_DRAW)
            awards = state.award_row + state.award_deck[: draws + extra] if draws else ()
            awards += (state.award,) if state.award else ()
            gain = self._most_gained(village, dict.fromkeys(cards), covering, awards, owed, bool(actions))
            return scoring.total(self.components, village) + gain

        most = reachable(0, phase in COVERING)
        if village.face_up and actions and phase not in PLACING:
            return max(most, reachable(ROW, covering=True) - self.components.village_points)
        return most

    def _most_gained(
        self,
        village: Village,
        cards: Iterable[Green],
        covering: bool,
        offered: tuple[str, ...],
        owed: int,
        action: bool,
    ) -> int:
        """The most points from `owed` awards, and from an action with one of the cards or awards."""
        worth, held, pond = self._worth, village.awards, self.components.pond_points
        lines = [scoring.line(village, slot) for slot in SLOTS]
        points, gains = zip(*[worth(held[slot], offered, lines[slot]) for slot in SLOTS], strict=True)
        most: int = max(gains) * owed
        if action:
            most += max((gains[slot] for slot in SLOTS if held[slot] is None), default=0)
        for space, welcome in openings(village.greens, covering):
            under = village.greens[space]
            lost = pond if under and under.feature is Feature.POND else 0
            for card in cards:
                if card.flower not in welcome:
                    continue
                gain = (pond if card.feature is Feature.POND else 0) - lost
                new_gains = list(gains)
                for slot, place in _CROSSING[space]:
                    line = (*lines[slot][:place], card, *lines[slot][place + 1 :])
                    now, new_gains[slot] = worth(held[slot], offered, line)
                    gain += now - points[slot]
                if awards := owed + (card.feature is Feature.STRUCTURE):
                    gain += sum(sorted(new_gains)[-awards:])
                most = max(most, gain)
        return most

    def _worth_of(self, held: str | None, offered: tuple[str, ...], line: CardLine) -> tuple[int, int]:
        """What a line scores, and how much more the best award on offer would make it."""
        awards = self.components.awards
        now = award_points(awards[held], line) if held else 0
        return now, max([now, *(award_points(awards[award], line) for award in offered)]) - now
