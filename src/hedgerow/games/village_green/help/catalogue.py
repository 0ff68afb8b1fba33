"""The cards in use, sorted and counted for the pages' tables."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.green_cards import feature
from hedgerow.games.village_green.rules.awards import Award, ByCount, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import FLOWERS, Green


def count(components: Components, shown: str) -> int:
    """How many greens show this feature."""
    return sum(card.feature == shown for card in components.greens)


def removed(components: Components, players: int) -> str:
    greens, awards = components.removed[players]
    if not greens and not awards:
        return "no cards at all"
    return f"{counted(greens, 'green')} and {counted(awards, 'award') if awards else 'no awards'}, unseen"


def faces_by_flower(components: Components) -> Iterator[tuple[Green, list[str]]]:
    """One card of each flower, and what all that flower's cards show."""
    copies = Counter(components.greens)

    def face(card: Green) -> str:
        words, _ = feature(card)
        return f"{words} (×{copies[card]})" if copies[card] > 1 else words

    for flower in FLOWERS:
        if cards := [card for card in copies if card.flower == flower]:
            yield cards[0], [face(card) for card in cards]


def table_terms(award: Award) -> list[ByCount]:
    return [term for term in award.terms if isinstance(term, ByCount)]


def awards_counting(components: Components, words: Sequence[str]) -> list[Award]:
    return [award for award in components.awards.values() if any(word in _counts(award) for word in words)]


def _counts(award: Award) -> str:
    things = [
        thing
        for term in award.terms
        for thing in ([each.thing for each in term.conditions] if isinstance(term, When) else [term.thing])
    ]
    return " ".join(thing.name for thing in things)


def rating_bands(components: Components) -> Iterator[tuple[str, str]]:
    """The scores that earn each solo rating, and its title."""
    starts = [rating.least for rating in components.ratings]
    for rating, above in zip(components.ratings, [*starts[1:], None], strict=True):
        yield _band(rating.least, above), rating.title


def _band(least: int | None, above: int | None) -> str:
    if above is None:
        return "any" if least is None else f"{least} or more"
    return f"up to {above - 1}" if least is None else f"{least} to {above - 1}"
