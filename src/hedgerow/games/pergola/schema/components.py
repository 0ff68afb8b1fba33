"""The files of data/tiles, together."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hedgerow.engine.words import counted, listed, nearest, quoted
from hedgerow.files.schema import Fault, Phrases, Points, Schema, Words, typed, whole_number
from hedgerow.games.pergola.rules.components import Components, Rate, Tables
from hedgerow.games.pergola.rules.dealing import tools_needed
from hedgerow.games.pergola.rules.pieces import Action, Bonus, Dragonfly, Flower, Item, Leaf, Pot, Tool
from hedgerow.games.pergola.schema.club import ClubFile
from hedgerow.games.pergola.schema.waters import CascadeFile, PondFile
from hedgerow.games.pergola.schema.words import (
    ActionWord,
    OneWord,
    read_leaf,
    read_tool,
    read_word,
    repeats,
)

PointsTable = Annotated[Words[Points], Field(max_length=20)]
Face = Annotated[tuple[Item, ...], typed(read_tool, "two items, like red+butterfly")]


class ToolOrder(Schema):
    solo: Words[OneWord]
    two_players: Words[OneWord]
    three_players: Words[OneWord]
    four_players: Words[OneWord]


class ToolsFile(Schema):
    turns: Annotated[int, whole_number(1, 20)]
    order: ToolOrder
    kinds: Annotated[dict[str, Annotated[Phrases[Face], Field(max_length=200)]], Field(max_length=12)]

    def faults(self) -> Iterator[Fault]:
        for kind in self.kinds:
            try:
                read_word(kind)
            except ValueError as error:
                yield ("kinds", kind), str(error)
        for players, (key, kinds) in enumerate(self.order, 1):
            place = ("order", key)
            yield from repeats(place, kinds)
            unknown = [kind for kind in kinds if kind not in self.kinds]
            for kind in unknown:
                yield (
                    (*place, kinds.index(kind)),
                    f"unknown kind of tool {quoted(kind)}; {nearest(kind, self.kinds)}",
                )
            tools = sum(len(self.kinds.get(kind, ())) for kind in kinds)
            needed = tools_needed(players, self.turns, len(Action))
            if tools < needed and not unknown:
                game = f"{counted(self.turns, 'turn')} for {counted(players, 'player')}"
                yield place, f"{counted(tools, 'tool')} is too few; {game} take {needed}"


class ActionsFile(Schema):
    spaces: Phrases[ActionWord]

    def faults(self) -> Iterator[Fault]:
        yield from repeats(("spaces",), self.spaces)
        if missing := [action for action in Action if action not in self.spaces]:
            yield ("spaces",), f"no space has {listed(missing, 'or')}; list all four actions, left to right"


class LeavesFile(Schema):
    colours: Annotated[Words[OneWord], Field(max_length=8)]
    leaves: Annotated[Phrases[Annotated[Leaf, typed(read_leaf, "a leaf")]], Field(max_length=120)]

    def faults(self) -> Iterator[Fault]:
        yield from repeats(("colours",), self.colours)
        if not self.colours:
            yield ("colours",), "there are no colours; list those of the leaves"
            return
        for index, leaf in enumerate(self.leaves):
            if leaf.colour not in self.colours:
                wanted = nearest(leaf.colour, self.colours)
                yield ("leaves", index), f"unknown colour {quoted(leaf.colour)}; {wanted}"


class RateEntry(Schema):
    points: Points
    per: Annotated[int, whole_number(1, 20)] = 1


class FullFlowers(Schema):
    small: Points
    large: Points
    lavender: Points


class DragonflyPoints(Schema):
    small: Points
    medium: Points
    large: Points


class Pots(Schema):
    butterflies: RateEntry
    ladybugs: RateEntry
    lanterns: RateEntry
    leaves: RateEntry


class Bonuses(Schema):
    dragonflies: RateEntry
    honey: RateEntry
    insect_sets: RateEntry


class ScoringFile(Schema):
    hollyhock_sets: PointsTable
    butterflies: PointsTable
    magnolias: PointsTable
    ladybugs: PointsTable
    buttercup_pair: Points
    full_flowers: FullFlowers
    lavender_leaf: Points
    dragonflies: DragonflyPoints
    leaf_colour: Points
    honey_thresholds: Annotated[Words[Annotated[int, whole_number(1, 60)]], Field(max_length=len(Pot))]
    honey_pots: Pots
    cascade_bonuses: Bonuses

    def faults(self) -> Iterator[Fault]:
        for key, value in self:
            if value == ():
                yield (key,), f"{quoted(key)} is empty; give it at least one number"
        if list(self.honey_thresholds) != sorted(set(self.honey_thresholds)):
            yield ("honey_thresholds",), "the thresholds don't rise; make each larger than the one before"

    def tables(self) -> Tables:
        return Tables(
            hollyhock_sets=self.hollyhock_sets,
            butterflies=self.butterflies,
            magnolias=self.magnolias,
            ladybugs=self.ladybugs,
            buttercup_pair=self.buttercup_pair,
            full_flowers={Flower(name): points for name, points in self.full_flowers},
            lavender_leaf=self.lavender_leaf,
            dragonflies={Dragonfly(name): points for name, points in self.dragonflies},
            leaf_colour=self.leaf_colour,
            honey_thresholds=self.honey_thresholds,
            pots={Pot(name): Rate(rate.points, rate.per) for name, rate in self.honey_pots},
            bonuses={Bonus[name.upper()]: Rate(rate.points, rate.per) for name, rate in self.cascade_bonuses},
        )


class DataFiles(Schema):
    tools: ToolsFile
    actions: ActionsFile
    leaves: LeavesFile
    pond: PondFile
    cascade: CascadeFile
    scoring: ScoringFile
    club: ClubFile | None = None

    def components(self) -> Components:
        return Components(
            turns=self.tools.turns,
            tools={
                kind: tuple(Tool(kind, face) for face in faces) for kind, faces in self.tools.kinds.items()
            },
            tool_order={players: kinds for players, (_, kinds) in enumerate(self.tools.order, 1)},
            actions=self.actions.spaces,
            leaves=self.leaves.leaves,
            leaf_colours=self.leaves.colours,
            pond=self.pond.pond(),
            cascade=self.cascade.cascade(),
            tables=self.scoring.tables(),
        )
