"""A village and the cards to come, as the run of choices that a code holds."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from hedgerow.codes.word import BadCode
from hedgerow.games.village_green.puzzles.bound import within_reach
from hedgerow.games.village_green.rules.awards import ByCount, Per, Term
from hedgerow.games.village_green.rules.components import HAND, ROW, Components
from hedgerow.games.village_green.rules.greens import fits_beside
from hedgerow.games.village_green.rules.grid import NEIGHBOURS, SLOTS, SPACES
from hedgerow.games.village_green.rules.state import Phase, State, Village
from hedgerow.puzzles.support import TURNS, Pick

T = TypeVar("T")


class VillageGreenCodec:
    def __init__(self, components: Components) -> None:
        self.components = components

    def edition_data(self) -> object:
        components = self.components
        return {
            "greens": sorted(card.name for card in components.greens),
            "awards": {id: sorted(map(_term, award.terms)) for id, award in components.awards.items()},
            "pond": components.pond_points,
            "village": components.village_points,
        }

    def choices(self, state: State) -> Iterator[object]:
        village = state.village
        yield from (state.turn_limit, village.face_up, *village.greens, *village.awards, *village.hand)
        for pile in (state.green_row, state.green_deck, state.award_row, state.award_deck):
            yield from (len(pile), *pile)

    def build(self, pick: Pick) -> State:
        greens = Counter(sorted(self.components.greens, key=lambda card: card.name))
        awards = Counter(sorted(self.components.awards))

        def draw(box: Counter[T]) -> T:
            card = pick(list(+box))
            box[card] -= 1
            return card

        def perhaps(box: Counter[T]) -> T | None:
            card = pick([None, *+box])
            if card is not None:
                box[card] -= 1
            return card

        def pile(box: Counter[T], most: int) -> tuple[T, ...]:
            return tuple(draw(box) for _ in range(pick(range(most + 1))))

        turns, face_up = pick(TURNS), pick((False, True))
        village = Village(
            self.components.villages[0],
            greens=tuple(perhaps(greens) for _ in SPACES),
            awards=tuple(perhaps(awards) for _ in SLOTS),
            hand=tuple(draw(greens) for _ in range(HAND)),
            face_up=face_up,
        )
        flowers = [card.flower if card else None for card in village.greens]
        if not all(fits_beside(flowers[one], flowers[other]) for one in SPACES for other in NEIGHBOURS[one]):
            raise BadCode("this code is not a puzzle: it has neighbouring flowers that don't match")
        reach = within_reach(turns, face_up)
        return State(
            (village,),
            green_row=pile(greens, ROW),
            green_deck=pile(greens, reach),
            award_row=pile(awards, ROW),
            award_deck=pile(awards, reach),
            phase=Phase.ACTION,
            turn_limit=turns,
        )


def _term(term: Term) -> str:
    if isinstance(term, Per):
        return f"{term.points} per {term.thing.name}"
    if isinstance(term, ByCount):
        return f"{list(term.points)} by {term.thing.name}"
    conditions = sorted(
        f"{each.number}{'+' if each.or_more else ''} {each.thing.name}" for each in term.conditions
    )
    return f"{term.points} when {', '.join(conditions)}"
