"""Setting up, masking what a seat can't see, and dealing the masked cards afresh."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import Deal
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.components import HAND, ROW, STARTING_AWARDS, Components
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.grid import SLOTS, SPACES
from hedgerow.games.village_green.rules.state import State, Village

T = TypeVar("T")


def shuffle(components: Components, players: int, chance: Chance) -> Deal:
    removed = components.removed[players]
    return {
        "greens": [card.name for card in chance.shuffled(components.greens)[removed.greens :]],
        "awards": chance.shuffled(components.awards)[removed.awards :],
        "villages": chance.shuffled(components.villages)[:players],
    }


def start(components: Components, players: int, deal: Deal) -> State:
    """Set up the table.

    The top of each pile makes its row; each player's cards come next, and the rest is the deck.
    """
    removed = components.removed[players]
    by_name = {card.name: card for card in components.greens}
    for pile, box, size in (
        ("greens", [card.name for card in components.greens], len(components.greens) - removed.greens),
        ("awards", list(components.awards), len(components.awards) - removed.awards),
        ("villages", list(components.villages), players),
    ):
        if len(deal.get(pile, ())) != size or not _is_from(box, deal[pile]):
            raise BadArgument(f"the {pile} that were dealt are not {size} of those in the box")
    greens = iter([by_name[name] for name in deal["greens"]])
    awards = iter(deal["awards"])
    green_row, award_row = tuple(islice(greens, ROW)), tuple(islice(awards, ROW))
    villages = tuple(
        Village(
            name,
            greens=(None,) * len(SPACES),
            awards=(*islice(awards, STARTING_AWARDS), *[None] * (len(SLOTS) - STARTING_AWARDS)),
            hand=tuple(islice(greens, HAND)),
        )
        for name in deal["villages"]
    )
    return State(villages, green_row, tuple(greens), award_row, tuple(awards))


def _is_from(box: Iterable[str], cards: Iterable[str]) -> bool:
    copies = Counter(box)
    return all(number <= copies[card] for card, number in Counter(cards).items())


def view(state: State, seats: Collection[int]) -> State:
    """The state with its secrets masked. A card is masked again once it is in a deck or a rival's hand."""
    return state._replace(
        villages=tuple(
            village if seat in seats else village._replace(hand=(HIDDEN,) * len(village.hand))
            for seat, village in enumerate(state.villages)
        ),
        green_deck=(HIDDEN,) * len(state.green_deck),
        award_deck=(HIDDEN_AWARD,) * len(state.award_deck),
    )


def redeal(components: Components, seen: State, chance: Chance) -> State:
    in_villages = [card for village in seen.villages for card in (*village.greens, *village.hand)]
    in_slots = [award for village in seen.villages for award in village.awards]
    greens = _unseen(
        components.greens, chain(in_villages, seen.green_row, seen.green_deck, seen.covered_greens), chance
    )
    awards = _unseen(
        components.awards,
        chain(in_slots, seen.award_row, seen.award_deck, seen.covered_awards, [seen.award]),
        chance,
    )
    return seen._replace(
        villages=tuple(each._replace(hand=_unmasked(each.hand, HIDDEN, greens)) for each in seen.villages),
        green_row=_unmasked(seen.green_row, HIDDEN, greens),
        green_deck=_unmasked(seen.green_deck, HIDDEN, greens),
        award_row=_unmasked(seen.award_row, HIDDEN_AWARD, awards),
        award_deck=_unmasked(seen.award_deck, HIDDEN_AWARD, awards),
    )


def _unseen(box: Iterable[T], seen: Iterable[T | None], chance: Chance) -> Iterator[T]:
    left = Counter(iter(box))
    left.subtract(card for card in seen if card is not None)
    return iter(chance.shuffled(left.elements()))


def _unmasked(cards: tuple[T, ...], mask: T, unseen: Iterator[T]) -> tuple[T, ...]:
    return tuple(next(unseen) if card == mask else card for card in cards)
