"""The pages on what a card can show."""

from hedgerow.engine.words import counted
from hedgerow.games.village_green.help.examples import card_row, example_village, greens, scored_line
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import Award, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Colour, Feature, Kind, Tree
from hedgerow.games.village_green.wording.awards import SHAPES, short_title
from hedgerow.help.blocks import Block, Cell, Heading, Run, Text, bullets, grid, mistake, ruling, text
from hedgerow.help.topics import Topic


def award_link(award: Award) -> Run:
    return Run(short_title(award), link=f"award:{award.id}")


def _counts(award: Award) -> str:
    things = [
        thing
        for term in award.terms
        for thing in ([each.thing for each in term.conditions] if isinstance(term, When) else [term.thing])
    ]
    return " ".join(thing.name for thing in things)


def _awards_for(components: Components, *words: str) -> list[Block]:
    """Links to the awards that count any of these things."""
    awards = [award for award in components.awards.values() if any(word in _counts(award) for word in words)]
    runs = [run for award in awards for run in (Run(", "), award_link(award))]
    return [Heading("Awards that count them"), Text((*runs[1:], Run(".")))] if awards else []


def _in_deck(components: Components, feature: Feature) -> str:
    return f"The deck has {counted(sum(card.feature is feature for card in components.greens), feature)}."


def flowers() -> Topic:
    shapes = {Kind.ROSE: "circle", Kind.PETUNIA: "triangle", Kind.LILAC: "diamond"}
    rows: list[tuple[Cell, ...]] = [
        (kind, shapes[kind], *(Run(colour[0].upper() + SHAPES[kind], f"bold {colour}") for colour in Colour))
        for kind in Kind
    ]
    return Topic(
        "flowers",
        "Flowers",
        "Three types in three colours, which decide what fits.",
        "rose, petunia, lilac, red, yellow, purple, colour, type, symbols, icons, shapes, circle, triangle, "
        "diamond",
        [
            text(
                "Every green but a [lawn](lawns) has one flower. Its type and its colour are all that "
                "matter for [placing](placing). On the screen a letter gives the colour and a shape the "
                "type."
            ),
            grid(("Type", "Shape", *Colour), rows),
            card_row(
                greens("red rose oak oak, red petunia pond, yellow petunia birch, yellow lilac structure"),
                "A red rose, a red petunia, a yellow petunia and a yellow lilac. Each matches the next.",
            ),
            text(
                "The printed rulebook calls the lilac a *lily*, and purple *blue*. They are the same cards."
            ),
        ],
    )


def lawns(components: Components) -> Topic:
    return Topic(
        "lawns",
        "Lawns",
        "Cards go on top of lawns, not lawns on top of cards.",
        "grass, wild, joker, on top, lawn on top, lawn on top of a card, cover a lawn, lawn over, lawn "
        "cover, lawn on a flower, build over, stack",
        [
            mistake(
                "A lawn can't be laid on top of a flower card. It is the other way round: *any green may be "
                "laid on top of a lawn,* if it matches the neighbours there."
            ),
            bullets(
                "A lawn goes on an empty space or on another lawn. To put one over a flower you need your "
                "[village card](village-card), as for any card.",
                "It has no flower, so it never clashes with a neighbour.",
                "A flower laid over it must [match](placing) all the neighbours of that space. The lawn "
                "then no longer counts.",
                "It is a green card, and it fills its space, both for awards and for [ending the game](end).",
            ),
            card_row(
                greens("red rose pond, lawn, yellow lilac oak willow"),
                "A lawn keeps the peace between a red rose and a yellow lilac. Later a red lilac or a "
                "yellow rose could go on top of it.",
            ),
            text(_in_deck(components, Feature.LAWN)),
            *_awards_for(components, "lawn"),
        ],
    )


def ponds(components: Components) -> Topic:
    return Topic(
        "ponds",
        "Ponds",
        f"Each is worth {counted(components.pond_points, 'point')}, with no award needed.",
        "water, lake",
        [
            card_row(greens("red rose pond, red petunia pond, purple petunia pond")),
            text(
                "A pond scores wherever it lies, as long as it isn't covered. Anything that an award gives "
                f"for it comes on top. {_in_deck(components, Feature.POND)}"
            ),
            *_awards_for(components, "pond"),
        ],
    )


def structures(components: Components) -> Topic:
    return Topic(
        "structures",
        "Structures",
        "Place one, and you must draw and place an award.",
        "building, bandstand, gazebo, statue, free award, extra award, structure award",
        [
            card_row(greens("red rose structure, yellow rose structure, yellow lilac structure")),
            text(
                "The [award](awards) comes in the same turn, from the row or the deck, and may go in any "
                "slot. You can't turn it down: with all six slots full, it has to cover one. "
                f"{_in_deck(components, Feature.STRUCTURE)}"
            ),
            ruling(
                "When the award deck is empty, a structure's award must come from the row. When the row is "
                "empty too, you go without."
            ),
            *_awards_for(components, "structure"),
        ],
    )


def trees(components: Components) -> Topic:
    return Topic(
        "trees",
        "Trees",
        "Birch, oak and willow. They score only through awards.",
        "birch, oak, willow, species, pair, trio, like trees",
        [
            card_row(greens("red petunia birch, red rose oak oak, red lilac oak willow")),
            bullets(
                "Awards count trees, not cards, so a card with two trees counts twice.",
                "*Like trees* are of one species. A tree can be in only one pair or trio: three oaks make "
                "one pair, and four make two.",
                "Trees make no difference to where a card [fits](placing).",
            ),
            *_awards_for(components, "tree", *Tree),
        ],
    )


def awards(components: Components) -> Topic:
    village, slot = example_village(components), 3
    return Topic(
        "awards",
        "Awards",
        "Each scores the three spaces of its column or row.",
        "slot, slots, column, row, negative, minus, cover an award, replace an award, award on top, place "
        "an award",
        [
            text(
                "Your village has six award slots. The three along the top each judge the column below, and "
                "the three down the left each judge the row beside them."
            ),
            *scored_line(components.awards[village.awards[slot] or ""], scoring.line(village, slot)),
            bullets(
                "A new award may go in any slot, even on top of another while some are empty. Only the top "
                "one scores. [Solo](solo) is stricter.",
                "Awards are scored at the end, so it doesn't matter whether the award or the greens came "
                "first.",
                "All the parts of an award are added up, and the total can be negative.",
                "Where an award has a table, use the entry for exactly your count.",
            ),
            text("[All the awards](award-cards) are in the catalogue, with worked examples."),
        ],
    )
