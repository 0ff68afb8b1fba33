"""Every card in the box that is in use."""

from collections import Counter
from collections.abc import Sequence

from hedgerow.engine.chance import Chance
from hedgerow.engine.words import counted, listed, sentence
from hedgerow.games.village_green.board.cards import feature, sign
from hedgerow.games.village_green.help.examples import scored_line
from hedgerow.games.village_green.help.pieces import award_link
from hedgerow.games.village_green.rules.awards import Award, ByCount, CardLine, award_points
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import FLOWERS, LAWN, Green, fits_beside
from hedgerow.games.village_green.wording.awards import describe, describe_term
from hedgerow.help.blocks import Block, Cell, Heading, Run, bullets, grid, text
from hedgerow.help.topics import Topic

_SAMPLES = 120


def green_cards(components: Components) -> Topic:
    copies = Counter(components.greens)
    rows: list[tuple[Cell, Cell]] = []
    for flower in FLOWERS:
        if cards := [card for card in copies if card.flower == flower]:
            faces = [feature(card)[0] + f" (×{copies[card]})" * (copies[card] > 1) for card in cards]
            rows.append((text(Run(*sign(cards[0])), Run(f" {flower}")), ", ".join(faces)))
    return Topic(
        "green-cards",
        "All the greens",
        f"The {len(components.greens)} green cards.",
        "green cards, greens, catalogue, card list, distribution, deck size, copies",
        [
            text(
                f"There are {counted(copies[LAWN], '[lawn](lawns)', '[lawns](lawns)')}, and these "
                "[flowers](flowers):"
            ),
            grid(("Flower", "Its cards"), rows),
            text("With some numbers of players a few are left out at [set-up](set-up)."),
        ],
    )


def village_cards(components: Components) -> Topic:
    return Topic(
        "village-cards",
        "All the villages",
        f"The {len(components.villages)} village cards.",
        "villages names",
        [
            text(Run(f"{listed(components.villages)}.")),
            text("Only the names differ. All have the same [powers](village-card)."),
        ],
    )


def award_cards(components: Components) -> Topic:
    awards, lines = components.awards.values(), _sample_lines(components.greens)
    return Topic(
        "award-cards",
        "All the awards",
        f"The {len(awards)} award cards. Each has a page of examples.",
        "award cards, award list, catalogue",
        [grid(("Award", "Points"), [(award_link(award), describe(award)) for award in awards])],
        entries=[_award(award, lines) for award in awards],
    )


def _award(award: Award, lines: Sequence[CardLine]) -> Topic:
    blocks: list[Block] = []
    for term in award.terms:
        if isinstance(term, ByCount):
            blocks.append(
                grid((term.thing.plural, *map(str, range(len(term.points)))), [("points", *term.points)])
            )
    if others := [
        text(Run(sentence(describe_term(term)))) for term in award.terms if not isinstance(term, ByCount)
    ]:
        blocks.append(bullets(*others))
    by_points = {award_points(award, line): line for line in lines}
    best, *worse = sorted(by_points, reverse=True)
    # A line that scores nothing teaches least.
    shown = [best, *([points for points in worse if points] or worse)[-1:]]
    return Topic(
        f"award:{award.id}",
        award.title,
        "An award. It scores its own column or row.",
        f"{award.id}, {award_link(award).words.replace(',', ' ')}",
        [
            *blocks,
            Heading("Examples"),
            *(block for points in shown for block in scored_line(award, by_points[points])),
            text("See [how awards work](awards), or [all the awards](award-cards)."),
        ],
    )


def _sample_lines(deck: Sequence[Green]) -> list[CardLine]:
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
