"""A first game of eight turns, from decks cut short so that it ends as a real game does."""

from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.greens import Green, parse_green
from hedgerow.games.village_green.rules.grid import SLOTS, SPACES
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.help.lesson import Cue, Idea, Lesson, rival


def _greens(*names: str) -> tuple[Green, ...]:
    return tuple(map(parse_green, names))


def _village(name: str, awards: tuple[str, ...], hand: tuple[Green, ...]) -> Village:
    return Village(name, (None,) * len(SPACES), (*awards, *[None] * (len(SLOTS) - len(awards))), hand)


def _start(game: VillageGreen) -> State:
    theirs, yours, *_ = game.components.villages
    state = State(
        villages=(
            _village(
                theirs,
                ("purple-lilacs", "lawns", "symmetrical-forestry"),
                _greens("purple lilac pond", "lawn", "purple petunia willow"),
            ),
            _village(
                yours,
                ("red-roses", "ponds", "trees"),
                _greens("lawn", "red lilac pond", "purple rose willow willow"),
            ),
        ),
        green_row=_greens("purple lilac birch oak", "red rose oak oak", "yellow petunia pond"),
        green_deck=_greens(
            "purple rose pond",
            "yellow rose structure",
            "lawn",
            "yellow rose birch birch",
            "purple petunia oak",
            "yellow lilac pond",
            "red petunia structure",
            "yellow lilac birch oak",
            "red rose pond",
            "red petunia willow",
            "red rose birch birch",
        ),
        award_row=("polychromatism", "oak-plantation", "birch-plantation"),
        award_deck=("scope-and-ambition", "floral-variety", "yellow-petunias", "use-of-space", "structures"),
    )
    for move in ("draw green", "place purple lilac pond a1"):
        state = game.apply(state, game.parse_move(move))
    return state


def lesson(game: VillageGreen) -> Lesson[State]:
    pond, village = game.components.pond_points, game.components.village_points
    cues = [
        Cue(
            "take red rose oak oak",
            "Take the red rose with two oaks.",
            "Tab to it under Greens, and press Enter.",
            [
                Idea(
                    "Your village",
                    "You will fill these nine spaces with green cards. The awards along the top each score "
                    "the column below them. The first one wants red roses.",
                ),
                Idea(
                    "Flowers",
                    "A flower has a colour and a type. The letter is its colour: red, yellow or purple. The "
                    "shape is its type: ● rose, ▲ petunia or ◆ lilac. So R● is a red rose.",
                ),
                Idea(
                    "Draw, then place",
                    "On most turns you draw a green, from the face-up row or the deck, and then place one "
                    "card from your hand. There is a red rose in the row now.",
                ),
            ],
        ),
        Cue(
            "place red rose oak oak a1",
            "Place it on a1, under its award.",
            "The arrows move it. Enter places it.",
        ),
        *rival("draw green", "place lawn b1"),
        Cue(
            "take yellow petunia pond",
            "Take the yellow petunia pond.",
            "Tab to it, and press Enter.",
            [
                Idea(
                    "Ponds",
                    f"A pond scores {pond} by itself, and the award over column b pays for ponds as well. "
                    "Each space shows what a card would score there, so you never need to count.",
                )
            ],
        ),
        Cue(
            "place yellow petunia pond b2",
            "Place it on b2, in the middle.",
            "Move it over b1 first, to see why it can't go there.",
            [
                Idea(
                    "Matching",
                    "Flowers side by side must share a colour or a type. A yellow petunia shares neither "
                    "with a red rose. But diagonals don't count, and a card needn't touch any other.",
                )
            ],
        ),
        *rival("draw award", "award row 1"),
        Cue(
            "take award oak-plantation",
            "Take the award that pays for oaks.",
            "Tab on to the Awards, and press Enter.",
            [
                Idea(
                    "Awards",
                    "Instead of a green, you can spend a turn on an award. The slots down the left score "
                    "rows. Your top row has two oaks, and one award on offer pays for oaks.",
                )
            ],
        ),
        Cue("award row 1", "Put it on row 1, beside your oaks.", "Enter places it."),
        *rival("take purple lilac birch oak", "place purple lilac birch oak a2"),
        Cue(
            "take yellow rose structure",
            "Take the yellow rose structure.",
            ideas=[
                Idea(
                    "Every neighbour",
                    "Space b1 now touches two flowers, and a card there must match both. The red lilac in "
                    "your hand matches only one. A yellow rose matches the rose by type and the petunia by "
                    "colour.",
                )
            ],
        ),
        Cue("place yellow rose structure b1", "Place it on b1, where it matches both neighbours."),
        Cue(
            "take award birch-plantation",
            "Take the award that pays for birches.",
            ideas=[
                Idea(
                    "Structures",
                    "Whenever you place a structure, you must take an award too, in the same turn. There are "
                    "birches in the green row, so plan ahead for them.",
                )
            ],
        ),
        Cue("award row 2", "Put it on row 2.", "Move there with the arrows, or press 2."),
        *rival("draw green", "place purple petunia willow c1"),
        Cue(
            "draw green",
            "Draw from the green deck, unseen.",
            "Tab to the deck, or press 4. Then Enter.",
            [
                Idea(
                    "Discarding",
                    "After drawing a green you may discard a card instead of placing one, even if it would "
                    "fit. Two of your awards now dislike willows, so be rid of yours.",
                )
            ],
        ),
        Cue(
            "discard purple rose willow willow",
            "Discard the purple rose with two willows.",
            "Tab to it in your hand, and press d.",
        ),
        *rival("draw award", "award row 2"),
        Cue(
            "draw green",
            "Draw from the green deck again.",
            ideas=[
                Idea(
                    "Lawns",
                    "You have a lawn in your hand. It has no flower, so it fits beside anything. Like any "
                    "green it needs a free space: it can't go on top of a flower.",
                )
            ],
        ),
        Cue("place lawn a2", "Place your lawn on a2.", "Tab picks it from your hand."),
        *rival("draw green", "place purple rose pond b2"),
        Cue(
            "take yellow rose birch birch",
            "Take the yellow rose with two birches.",
            ideas=[
                Idea(
                    "Building over a lawn",
                    "A lawn only keeps a space warm. Any green may go on top of it later, provided that it "
                    "matches the neighbours.",
                )
            ],
        ),
        Cue("place yellow rose birch birch a2", "Place it on a2, on top of the lawn."),
        *rival("draw green", "place lawn b3"),
        Cue(
            "",
            "Play your last turn as you like.",
            "Score as much as you can. ? explains any card.",
            [
                Idea(
                    "The village card",
                    f"The card in your corner scores {village} if unused. Once a game, before you draw, you "
                    "can turn it over to refresh a row, or to place that turn's green on top of any card.",
                ),
                Idea(
                    "The end",
                    "Robin has emptied the green deck. That, an empty award deck or a full village makes "
                    "this round the last. Then awards, ponds and village cards are added up.",
                ),
            ],
        ),
    ]
    return Lesson(_start(game), cues)
