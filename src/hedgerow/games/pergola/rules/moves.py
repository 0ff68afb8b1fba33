"""The moves, and their notation. Saves hold the notation, so it never changes."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from hedgerow.engine.errors import IllegalMove
from hedgerow.engine.words import nearest, quoted, slug
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.pieces import BUDS, Action, Flower, Insect, Lantern, Plant, Pot


@dataclass(frozen=True, slots=True)
class Take:
    space: int
    """Counted from 1, left to right."""

    def __str__(self) -> str:
        return f"take {self.space}"


@dataclass(frozen=True, slots=True)
class Grow:
    plant: Plant
    level: int = 0
    """For a magnolia branch. No other plant has a choice of place."""

    def __str__(self) -> str:
        return f"plant {self.plant} {self.level}" if self.level else f"plant {self.plant}"


@dataclass(frozen=True, slots=True)
class Hang:
    lantern: Lantern

    def __str__(self) -> str:
        return f"hang {self.lantern}"


@dataclass(frozen=True, slots=True)
class Pair:
    flower: bool

    def __str__(self) -> str:
        return "pair flower" if self.flower else "pair dragonfly"


@dataclass(frozen=True, slots=True)
class Land:
    spot: Spot

    def __str__(self) -> str:
        return f"land {self.spot.insect} {self.spot.place}"


@dataclass(frozen=True, slots=True)
class Twin:
    spot: Spot

    def __str__(self) -> str:
        return f"twin {self.spot.insect} {self.spot.place}"


@dataclass(frozen=True, slots=True)
class Fill:
    pot: Pot

    def __str__(self) -> str:
        return f"fill {self.pot}"


@dataclass(frozen=True, slots=True)
class Swap:
    action: Action

    def __str__(self) -> str:
        return f"swap {self.action}"


@dataclass(frozen=True, slots=True)
class Flutter:
    source: Spot
    spot: Spot

    def __str__(self) -> str:
        return f"flutter {self.spot.insect} {self.source.place} to {self.spot.place}"


@dataclass(frozen=True, slots=True)
class Fly:
    """A bird flight."""

    pile: int | None = None
    """Counted from 1. None when no leaf is left."""

    def __str__(self) -> str:
        return f"leaf {'none' if self.pile is None else self.pile}"


@dataclass(frozen=True, slots=True)
class Jump:
    lily: str | None = None
    """None when the frog has nowhere to go."""

    def __str__(self) -> str:
        return f"jump {self.lily or 'none'}"


@dataclass(frozen=True, slots=True)
class Drip:
    source: str | None = None
    space: str | None = None
    """None when neither drop can move."""

    def __str__(self) -> str:
        return f"drip {self.source} to {self.space}" if self.space else "drip none"


@dataclass(frozen=True, slots=True)
class Pass:
    """Decline a twin lantern, and go on with the turn."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class End:
    """Decline all that is still on offer, and clean up."""

    def __str__(self) -> str:
        return "end"


Move: TypeAlias = (
    Take | Grow | Hang | Pair | Land | Twin | Fill | Swap | Flutter | Fly | Jump | Drip | Pass | End
)

PASS = Pass()
END = End()

_EXAMPLES = {
    "take": "'take 2'",
    "plant": "'plant red' or 'plant double 3'",
    "hang": "'hang twin'",
    "pair": "'pair flower' or 'pair dragonfly'",
    "land": "'land butterfly 2', 'land bee large 1' or 'land bee loose'",
    "twin": "'twin ladybug 2' or 'twin bee small 0'",
    "fill": "'fill lanterns'",
    "swap": "'swap frog-jump'",
    "flutter": "'flutter butterfly 1 to 4' or 'flutter bee loose to large 1'",
    "leaf": "'leaf 2'",
    "jump": "'jump e'",
    "drip": "'drip start to b'",
    "pass": "'pass'",
    "end": "'end'",
}


def parse_move(text: str) -> Move:
    verb, *words = slug(text).replace("ladybird", "ladybug").split("-")
    if verb not in _EXAMPLES:
        raise IllegalMove(f"{quoted(text)} is not a move; {nearest(verb, _EXAMPLES)}")
    try:
        return _read(verb, words)
    except ValueError:
        raise IllegalMove(f"{quoted(text)} is not a move; write it like {_EXAMPLES[verb]}") from None


def _read(verb: str, words: list[str]) -> Move:
    match verb, *words:
        case "take", space:
            return Take(_number(space))
        case "plant", plant if plant not in BUDS:
            return Grow(Plant(plant))
        case "plant", plant, level if plant in BUDS:
            return Grow(Plant(plant), _number(level))
        case "hang", lantern:
            return Hang(Lantern(lantern))
        case "pair", ("flower" | "dragonfly") as choice:
            return Pair(choice == "flower")
        case "land", insect, *place:
            return Land(_spot(insect, place))
        case "twin", insect, *place:
            return Twin(_spot(insect, place))
        case "fill", pot:
            return Fill(Pot(pot))
        case "swap", *action:
            return Swap(Action("-".join(action)))
        case "flutter", insect, *places:
            to = places.index("to")
            return Flutter(_spot(insect, places[:to]), _spot(insect, places[to + 1 :]))
        case "leaf", pile:
            return Fly(None if pile == "none" else _number(pile))
        case "jump", lily:
            return Jump(None if lily == "none" else _name(lily))
        case "drip", "none":
            return Drip()
        case "drip", source, "to", *below:
            return Drip(_name(source), _name("-".join(below)))
        case ["pass" | "end"]:
            return PASS if verb == "pass" else END
    raise ValueError(verb)


def _spot(word: str, place: list[str]) -> Spot:
    insect = Insect(word)
    match place:
        case ["loose"]:
            return Spot(insect)
        case [level] if insect is not Insect.BEE:
            return Spot(insect, _number(level))
        case [flower, bees] if insect is Insect.BEE:
            return Spot(insect, 0, Flower(flower), _number(bees, least=0))
    raise ValueError(word)


def _number(word: str, least: int = 1) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", word) or int(word) < least:
        raise ValueError(word)
    return int(word)


def _name(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,20}", word):
        raise ValueError(word)
    return word
