"""A first game of nine turns, from decks cut short so that it ends as a real game does."""

from pathlib import Path

from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.greens import Green, parse_green
from hedgerow.games.village_green.rules.grid import SLOTS, SPACES
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.help.lesson import Lesson
from hedgerow.help.templates import read_cues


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
            "yellow petunia oak",
            "yellow lilac pond",
            "red petunia structure",
            "yellow lilac birch oak",
            "purple petunia birch",
            "red petunia willow",
            "yellow rose oak oak",
            "red rose birch birch",
        ),
        award_row=("polychromatism", "oak-plantation", "birch-plantation"),
        award_deck=(
            "scope-and-ambition",
            "floral-variety",
            "yellow-petunias",
            "use-of-space",
            "structures",
            "purple-roses",
            "forestry",
            "red-lilacs",
        ),
    )
    for move in ("draw green", "place purple lilac pond a1"):
        state = game.apply(state, game.parse_move(move))
    return state


def lesson(game: VillageGreen) -> Lesson[State]:
    cues = read_cues(Path(__file__).with_suffix(".yaml"), {"components": game.components})
    return Lesson(_start(game), cues)
