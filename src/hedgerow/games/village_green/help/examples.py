"""Cards and villages drawn for the pages. The engine does all their judging and scoring."""

from collections import Counter
from collections.abc import Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.engine.chance import Chance
from hedgerow.engine.words import sentence
from hedgerow.games.village_green.art import ART
from hedgerow.games.village_green.board.award_cards import award_card, score_footers
from hedgerow.games.village_green.board.cards import vacancy
from hedgerow.games.village_green.board.green_cards import green_card
from hedgerow.games.village_green.board.village import put_village
from hedgerow.games.village_green.rules.awards import Award, CardLine, award_points
from hedgerow.games.village_green.rules.components import STARTING_AWARDS, Components
from hedgerow.games.village_green.rules.greens import Green, fits_beside, parse_green
from hedgerow.games.village_green.rules.grid import SLOTS, SPACES
from hedgerow.games.village_green.rules.legality import spaces_for
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.help.passages import Figure

_CARD_SIZES = ((14, 6), (20, 8))
_VILLAGE_SIZES = ((55, 18), (80, 28))
_SAMPLES = 120


def greens(names: str) -> CardLine:
    """Cards with commas between them. A dash is an empty space."""
    return tuple(None if name.strip() == "-" else parse_green(name) for name in names.split(","))


def card_row(line: CardLine, award: Award | None = None) -> Figure:
    """Side by side, after the award that scores them if there is one."""
    count = len(line) + bool(award)

    def fill(scene: SceneBuilder) -> None:
        area, sizes = scene.area, scene.sizes
        across = area.width // count
        places = [area._replace(x=area.x + n * across, width=across) for n in range(count)]
        if award:
            scene.include(
                award_card(places.pop(0), sizes, award, score_footers(award_points(award, line)), line)
            )
        for place, card in zip(places, line, strict=True):
            scene.include(
                green_card(place, sizes, card)
                if card
                else vacancy(place, sizes, "space", "", ("empty", "dim"))
            )

    return Figure(ART, fill, [(across * count, down) for across, down in _CARD_SIZES])


def spoken(line: CardLine) -> str:
    return sentence("; ".join(green_words(card) if card else "empty" for card in line))


def fits_between(card: Green, line: CardLine) -> bool:
    """Whether it may go in the middle of a village's top row."""
    return 1 in spaces_for(card, (*line, *[None] * (len(SPACES) - len(line))), False)


def starting_village(components: Components) -> Village:
    awards = tuple(components.awards)[:STARTING_AWARDS]
    slots = (*awards, *[None] * (len(SLOTS) - len(awards)))
    return Village(components.villages[0], (None,) * len(SPACES), slots, hand=())


def example_village(components: Components) -> Village:
    wanted = ("red-roses", "ponds", "use-of-space", "oak-plantation", None, "structures")
    # An owner's deck may lack any of these.
    spare = iter(award for award in components.awards if award not in wanted)
    return Village(
        components.villages[0],
        greens(
            "red rose oak oak, red petunia pond, red lilac birch oak,"
            "red rose structure, lawn, -,"
            "yellow rose structure, yellow lilac pond, yellow petunia willow"
        ),
        tuple(award if award is None or award in components.awards else next(spare) for award in wanted),
        hand=(),
    )


def village_figure(components: Components, village: Village) -> Figure:
    return Figure(
        ART, lambda scene: put_village(scene, scene.area, components, village, "Ann"), _VILLAGE_SIZES
    )


def sample_lines(deck: Sequence[Green]) -> list[CardLine]:
    """Lines that this deck could make. Each award picks its examples from them, whatever its terms."""
    chance, copies = Chance("examples"), Counter(deck)
    lines: list[CardLine] = []
    while len(lines) < _SAMPLES:
        line = tuple(chance.choice(deck) if chance.below(12) else None for _ in range(3))
        left, middle, right = (card.flower if card else None for card in line)
        in_deck = all(line.count(card) <= copies[card] for card in line if card)
        if in_deck and fits_beside(left, middle) and fits_beside(middle, right):
            lines.append(line)
    return lines


def telling_lines(award: Award, lines: Sequence[CardLine]) -> list[CardLine]:
    """One on which the award scores most, and one on which it scores least."""
    by_points = {award_points(award, line): line for line in lines}
    best, *worse = sorted(by_points, reverse=True)
    # A line that scores nothing teaches least.
    return [by_points[points] for points in (best, *([points for points in worse if points] or worse)[-1:])]
