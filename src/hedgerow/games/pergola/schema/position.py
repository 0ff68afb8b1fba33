"""One garden, typed to be scored."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from hedgerow.engine.words import counted, listed, quoted
from hedgerow.files.document import Document
from hedgerow.files.schema import (
    Fault,
    Schema,
    from_text,
    located,
    means_none,
    one_of,
    short_text,
    typed,
    validate,
    whole_number,
)
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Arrangement, Garden, Piece
from hedgerow.games.pergola.rules.homes import Flowers, Levels
from hedgerow.games.pergola.rules.names import PLURALS
from hedgerow.games.pergola.rules.pieces import (
    BEE_SPACES,
    BUDS,
    DRAGONFLIES,
    HOLLYHOCKS,
    INSECTS,
    START,
    Bonus,
    Flower,
    Insect,
    Item,
    Lantern,
    Plant,
    Pot,
    Requirement,
)
from hedgerow.games.pergola.schema.counts import (
    LEAF_UNIT,
    read_flowers,
    read_levels,
    read_named_counts,
    read_ticks,
    without_unit,
)
from hedgerow.games.pergola.schema.leaves import (
    MOST,
    Birdhouse,
    read_birdhouse,
    refuse_colours,
    with_colours_folded_in,
)
from hedgerow.games.pergola.schema.words import repeats
from hedgerow.match.seats import LONGEST_NAME
from hedgerow.plugin import Scored

T = TypeVar("T")

FLOWER_KEYS = ("small_buttercups", "large_buttercups", "lavender_flowers")
_ROW_KEYS = ("butterflies", "magnolias", "ladybugs")
_TICK_KEYS = ("honey_pots", "cascade_bonuses")
_SPELLINGS = {
    "ladybirds": "ladybugs",
    "leaf_colors": "leaf_colours",
    "magnolia": "magnolias",
    "pink_buttercups": "small_buttercups",
    "blue_buttercups": "large_buttercups",
    "cascade": "cascade_bonuses",
}
# Where a fault is told if its own key was left out.
_RELATED = {
    "leaves": ("leaf_colours",),
    "lavender_leaves": ("lavender_flowers", "dragonflies"),
    "honey_pots": ("large_buttercups", "small_buttercups"),
}

_NONE_IS_0 = from_text(lambda text: "0" if means_none(text) else text)
Count = Annotated[int, whole_number(0, MOST, blank="0"), _NONE_IS_0]
Counts = Annotated[tuple[Count, ...], Field(max_length=MOST), from_text(read_levels)]
Bees = Annotated[tuple[T, ...], Field(max_length=MOST), from_text(read_flowers)]


def _of(unit: str) -> BeforeValidator:
    return from_text(lambda text: without_unit(text, unit))


def _bees(flower: Flower) -> AfterValidator:
    def check(bees: int) -> int:
        if bees > (most := BEE_SPACES[flower]):
            raise ValueError(f"this flower can't hold {bees} bees; give each one's bees, from 0 to {most}")
        return bees

    return AfterValidator(check)


def _by_name(names: Sequence[str]) -> BeforeValidator:
    return BeforeValidator(
        lambda value: read_named_counts(value, names) if isinstance(value, str | list) else value
    )


def _ticks(names: Sequence[str]) -> BeforeValidator:
    return from_text(lambda text: read_ticks(text, names))


def _tick(names: Sequence[str], what: str) -> BeforeValidator:
    def read(text: str) -> str:
        if len(ticks := read_ticks(text, names)) != 1:
            raise ValueError(f"{quoted(text)} is not one {what}; use {listed(names, 'or')}")
        return ticks[0]

    return typed(read, f"one {what}")


def _birdhouse(value: object, info: ValidationInfo) -> Birdhouse:
    assert isinstance(info.context, Components)
    return read_birdhouse(value, info.context)


class Heights(Schema):
    red: Count = 0
    yellow: Count = 0
    blue: Count = 0


class Dragonflies(Schema):
    small: Count = 0
    medium: Count = 0
    large: Count = 0


class Loose(Schema):
    bee: Count = Field(default=0, validation_alias=AliasChoices("bee", "bees"))
    butterfly: Count = Field(default=0, validation_alias=AliasChoices("butterfly", "butterflies"))
    ladybug: Count = Field(
        default=0, validation_alias=AliasChoices("ladybug", "ladybugs", "ladybird", "ladybirds")
    )


class Position(Schema):
    """A garden as it is typed. Validate it with the components as context."""

    game: Annotated[str, one_of({"pergola": "pergola"}, "game")] = "pergola"
    name: Annotated[str, short_text(LONGEST_NAME)] = ""
    hollyhocks: Annotated[Heights, _by_name(HOLLYHOCKS)] = Field(default_factory=Heights)
    butterflies: Counts = ()
    magnolias: Counts = ()
    ladybugs: Counts = ()
    small_buttercups: Bees[Annotated[Count, _bees(Flower.SMALL)]] = ()
    large_buttercups: Bees[Annotated[Count, _bees(Flower.LARGE)]] = ()
    lavender_leaves: Annotated[Count, _of(LEAF_UNIT)] = 0
    lavender_flowers: Bees[Annotated[Count, _bees(Flower.LAVENDER)]] = ()
    dragonflies: Annotated[Dragonflies, _by_name(DRAGONFLIES)] = Field(default_factory=Dragonflies)
    loose: Annotated[Loose, _by_name(INSECTS)] = Field(default_factory=Loose)
    leaves: Annotated[Birdhouse, PlainValidator(_birdhouse)] = Birdhouse()
    leaf_colours: Annotated[None, PlainValidator(refuse_colours)] = None
    """Here only if it could not be folded into `leaves`."""
    lanterns: Annotated[Count, _of("lanterns?")] = 0
    honey_pots: Annotated[tuple[Annotated[Pot, _tick(tuple(Pot), "honey pot")], ...], _ticks(tuple(Pot))] = ()
    cascade_bonuses: Annotated[
        tuple[Annotated[Bonus, _tick(tuple(Bonus), "cascade bonus")], ...], _ticks(tuple(Bonus))
    ] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_leaf_colours(cls, data: object) -> object:
        return with_colours_folded_in(data) if isinstance(data, dict) else data

    def faults(self) -> Iterator[Fault]:
        yield from _crowding(Insect.BUTTERFLY, self.butterflies, self._hollyhock_levels(), "hollyhock")
        yield from _crowding(Insect.LADYBUG, self.ladybugs, self.magnolias, "magnolia piece")
        yield from ((("leaves",), text) for text in self.leaves.faults(Pot.LEAVES in self.honey_pots))
        yield from repeats(("honey_pots",), self.honey_pots)
        yield from repeats(("cascade_bonuses",), self.cascade_bonuses)

    def garden(self) -> Garden:
        """The garden. What the position leaves unsaid is simple: branches fork only where they must."""
        heights = tuple(height for _, height in self.hollyhocks)
        tree = _trimmed(self.magnolias)
        branches = list(_branches(tree))
        buds = Counter({1: 1})
        for branch, level in branches:
            buds.update({level: -1, level + 1: BUDS[branch]})
        stalks = zip(HOLLYHOCKS, heights, strict=True)
        flowers = (self.small_buttercups, self.large_buttercups, self.lavender_flowers)
        return Garden(
            flowers=Flowers(tuple(tuple(sorted(bees, reverse=True)) for bees in flowers), self.loose.bee),
            hollyhocks=_home(
                Insect.BUTTERFLY, self._hollyhock_levels(), self.butterflies, self.loose.butterfly
            ),
            magnolia=_home(Insect.LADYBUG, tree, self.ladybugs, self.loose.ladybug),
            heights=heights,
            buds=tuple(max(0, buds[level]) for level in range(1, len(tree) + 2)),
            lavender=self.lavender_leaves,
            dragonflies=tuple(number for _, number in self.dragonflies),
            leaves=tuple(sorted(self.leaves.leaves)),
            lanterns_gained=self.lanterns,
            pots=tuple(sorted(self.honey_pots)),
            drops=tuple(
                sorted([*map(str, self.cascade_bonuses), *[START] * (2 - len(self.cascade_bonuses))])
            ),
            arrangement=Arrangement(
                pieces=(*(Piece(c, level + 1) for c, height in stalks for level in range(height)), *branches),
                buttercups=(Flower.SMALL,) * len(flowers[0]) + (Flower.LARGE,) * len(flowers[1]),
                pairs=tuple(pair < len(flowers[2]) for pair in range(self.lavender_leaves // 2)),
            ),
        )

    def warnings(self, components: Components) -> Iterator[Fault]:
        """Why the garden could not have grown in play."""
        yield from self._tree_warnings()
        yield from self._supply_warnings(components)
        yield from ((("leaves",), text) for text in self.leaves.warnings(components))
        yield from self._dragonfly_warnings(components)
        yield from self._honey_warnings(components)
        if len(self.cascade_bonuses) > 2:
            yield ("cascade_bonuses",), "there are three cascade bonuses, but a player has only two drops"

    def _hollyhock_levels(self) -> tuple[int, ...]:
        heights = [height for _, height in self.hollyhocks]
        return tuple(sum(height > level for height in heights) for level in range(max(heights)))

    def _tree_warnings(self) -> Iterator[Fault]:
        room = 1
        for index, pieces in enumerate(self.magnolias):
            if pieces > room:
                has = f"level {index + 1} of the magnolia has {counted(pieces, 'piece')}"
                yield ("magnolias", index), f"{has}, but there is room for {room} at most"
            room = 2 * pieces

    def _supply_warnings(self, components: Components) -> Iterator[Fault]:
        shown = Counter(item for tools in components.tools.values() for tool in tools for item in tool.items)
        supplies: list[tuple[str, str, int, tuple[Item, ...]]] = [
            *(("hollyhocks", f"{colour} hollyhocks", n, (Plant(colour),)) for colour, n in self.hollyhocks),
            ("magnolias", "magnolia pieces", sum(self.magnolias), tuple(BUDS)),
            ("small_buttercups", "small buttercups", len(self.small_buttercups), (Plant.SMALL,)),
            ("large_buttercups", "large buttercups", len(self.large_buttercups), (Plant.LARGE,)),
            ("lavender_leaves", "lavender leaves", self.lavender_leaves, (Plant.LAVENDER,)),
            ("lanterns", "lanterns", self.lanterns, tuple(Lantern)),
        ]
        for key, what, number, items in supplies:
            if number > (most := sum(shown[item] for item in items)):
                yield (key,), f"there are {number} {what}, but all the tools together show only {most}"

    def _dragonfly_warnings(self, components: Components) -> Iterator[Fault]:
        pairs, added = self.lavender_leaves // 2, len(self.lavender_flowers) + self.dragonflies.small
        if added != pairs:
            has = f"the lavender has {counted(pairs, 'pair')}, each with a flower or a small dragonfly"
            yield ("lavender_leaves",), f"{has}, but those come to {added}"
        garden, caught = self.garden(), self.dragonflies.medium + self.dragonflies.large
        met = sum(garden.plants(plant) >= components.pond.needs[plant] for plant in Requirement)
        if caught > met:
            has = f"the garden has {counted(caught, 'dragonfly', 'dragonflies')} from the pond"
            yield ("dragonflies",), f"{has}, but meets {met} of the pond's requirements"

    def _honey_warnings(self, components: Components) -> Iterator[Fault]:
        flowers, thresholds = self.garden().flowers, components.tables.honey_thresholds
        # Bees may have fluttered off the buttercups since a pot was filled.
        at_best = min(flowers.insects, len(self.small_buttercups) + 2 * len(self.large_buttercups))
        least, most = (sum(bees >= at for at in thresholds) for bees in (flowers.on_buttercups, at_best))
        has = f"the garden has {counted(len(self.honey_pots), 'full honey pot')}"
        if len(self.honey_pots) < least:
            yield ("honey_pots",), f"{has}, but {flowers.on_buttercups} bees on buttercups fill {least}"
        if len(self.honey_pots) > most:
            yield ("honey_pots",), f"{has}, but its bees and buttercups could have filled {most} at most"


def _crowding(insect: Insect, landed: tuple[int, ...], pieces: tuple[int, ...], what: str) -> Iterator[Fault]:
    key = PLURALS[insect]
    for index, (insects, room) in enumerate(zip_longest(landed, pieces, fillvalue=0)):
        if insects > room:
            has = f"level {index + 1} has {counted(insects, insect, key)} on {counted(room, what)}"
            yield (key, index), f"{has}; each holds one, so count any others under 'loose'"


def _trimmed(counts: tuple[int, ...]) -> tuple[int, ...]:
    return counts[: max((level for level, count in enumerate(counts, 1) if count), default=0)]


def _home(insect: Insect, pieces: tuple[int, ...], landed: tuple[int, ...], loose: int) -> Levels:
    return Levels(insect, pieces, (landed + (0,) * len(pieces))[: len(pieces)], loose)


def _branches(tree: tuple[int, ...]) -> Iterator[Piece]:
    for level, (pieces, above) in enumerate(zip_longest(tree, tree[1:], fillvalue=0), 1):
        for index in range(pieces):
            yield Piece(Plant.DOUBLE if index < above - pieces else Plant.SINGLE, level)


def read_position(components: Components, document: Document) -> Position:
    return validate(_tidied(document), Position, components)


def _tidied(document: Document) -> Document:
    document = document.respelled(_SPELLINGS)
    places = dict(document.places)
    for key, others in _RELATED.items():
        if where := next((places[(other,)] for other in (key, *others) if (other,) in places), None):
            places[(key,)] = where
    return replace(document, places=places)


def _lone_digits(typed: object, position: Position) -> Iterator[Fault]:
    """Digits that are read as the pad reads them, though in a file they may have been meant as totals."""
    for key, text in typed.items() if isinstance(typed, dict) else ():
        if key not in (*_ROW_KEYS, *FLOWER_KEYS, *_TICK_KEYS) or not re.fullmatch("[1-9]", str(text)):
            continue
        (value,) = getattr(position, key)
        if key in FLOWER_KEYS:
            meaning = f"one flower with {counted(value, 'bee')}"
        else:
            meaning = f"{value} on level 1" if key in _ROW_KEYS else f"'{value}'"
        yield (key,), f"{text} is read as {meaning}, not as a total; if that is right, write [{value}]"


def score_position(game: Pergola, document: Document) -> Scored:
    position, document = read_position(game.components, document), _tidied(document)
    warnings = [*_lone_digits(document.data, position), *position.warnings(game.components)]
    return Scored(game.scorer.score(position.garden()), list(located(document, warnings)), position.name)
