"""A garden and the pieces to come, as the run of choices that a code holds."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from hedgerow.codes.word import BadCode
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Flowers, Levels
from hedgerow.games.pergola.rules.pieces import (
    BEE_SPACES,
    BUDS,
    FLOWERS,
    HOLLYHOCKS,
    INSECTS,
    LEAF_PILES,
    START,
    Item,
    Lantern,
    Pile,
    Plant,
    Pot,
    Requirement,
    Stack,
)
from hedgerow.games.pergola.rules.state import State
from hedgerow.puzzles.support import TURNS, Pick

T = TypeVar("T")

_YES_OR_NO = (False, True)
# Sorted, so that a code doesn't depend on the order in which the rules happen to name things.
_LANTERNS, _POTS, _REQUIREMENTS = sorted(Lantern), sorted(Pot), sorted(Requirement)


def upcoming_tools(turns: int) -> int:
    return 2 * (turns - 1)


class PergolaCodec:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.tools = sorted(
            (tool for kind in components.tool_order[1] for tool in components.tools[kind]), key=str
        )
        self.lilies = sorted(components.pond.dragonfly_lilies)
        self.items = range(2 * components.turns + 1)
        """How many of anything the tools of a whole game can bring."""
        self.insects = range(3 * components.turns + 1)

    def edition_data(self) -> object:
        components = self.components
        pond, cascade, tables = components.pond, components.cascade, components.tables
        return {
            "turns": components.turns,
            "tools": list(map(str, self.tools)),
            "actions": components.actions,
            "leaves": sorted(map(str, components.leaves)),
            "lilies": {name: [lily.insect, sorted(lily.neighbours)] for name, lily in pond.lilies.items()},
            "stacks": [dict(pond.needs), pond.stacks[1]],
            "cascade": {at: [cascade.insects.get(at), sorted(paths)] for at, paths in cascade.paths.items()},
            "levels": [tables.hollyhock_sets, tables.butterflies, tables.magnolias, tables.ladybugs],
            "each": [tables.buttercup_pair, tables.lavender_leaf, tables.leaf_colour],
            "sizes": [dict(tables.full_flowers), dict(tables.dragonflies)],
            "prizes": [tables.honey_thresholds, dict(tables.pots), dict(tables.bonuses)],
        }

    def choices(self, state: State) -> Iterator[object]:
        garden, layout = state.garden, state.garden.arrangement
        branches = [piece for piece in layout.pieces if piece.plant in BUDS]
        yield from (state.last_turn, *garden.heights, len(branches))
        yield from (part for branch in branches for part in branch)
        yield from (*map(len, garden.flowers.kinds[:2]), garden.lavender, *layout.pairs)
        yield from (*(bees for kind in garden.flowers.kinds for bees in kind), garden.flowers.loose)
        for levels in (garden.hollyhocks, garden.magnolia):
            yield from (*levels.landed, levels.loose)
        for lantern in _LANTERNS:
            used = layout.used_lanterns.count(lantern)
            yield from (garden.lanterns.count(lantern) + used, used)
        yield from (len(garden.leaves), *garden.leaves)
        yield from (*(pot in garden.pots for pot in _POTS), garden.frog, *garden.drops)
        for stack in sorted(state.stacks):
            yield from (stack.requirement, stack.requirement in garden.caught)
        yield from (*state.row, *state.tools)
        for pile in state.leaves:
            yield from (len(pile), *pile)

    def build(self, pick: Pick) -> State:
        components = self.components
        turns = pick(TURNS)
        garden = self._keepsakes(pick, self._insects(pick, self._plants(pick)))
        requirements, stacks = Counter(_REQUIREMENTS), []
        for lily in self.lilies:
            (requirement,), dragonflies = _drawn(pick, requirements, 1), components.pond.stacks[1]
            if pick(_YES_OR_NO if dragonflies else (False,)):
                caught = tuple(sorted((*garden.caught, requirement)))
                garden = garden.with_dragonfly(dragonflies[0])._replace(caught=caught)
                dragonflies = dragonflies[1:]
            stacks.append(Stack(lily, requirement, dragonflies))
        tools, leaves = Counter(self.tools), Counter(sorted(components.leaves, key=str))
        return State(
            (garden,),
            row=_drawn(pick, tools, len(components.actions)),
            tools=Pile(_drawn(pick, tools, upcoming_tools(turns))),
            leaves=tuple(Pile(_drawn(pick, leaves, pick(range(turns + 1)))) for _ in range(LEAF_PILES)),
            stacks=tuple(stacks),
            last_turn=turns,
        )

    def _on_tools(self, *items: Item) -> int:
        return sum(item in items for tool in self.tools for item in tool.items)

    def _plants(self, pick: Pick) -> Garden:
        garden, planted = Garden(), 0

        def some(*plants: Plant) -> range:
            nonlocal planted
            number = pick(self.items[: len(self.items) - planted])
            if number > self._on_tools(*plants):
                raise BadCode("this code is not a puzzle: it has more plants than the tools give")
            planted += number
            return range(number)

        for colour in HOLLYHOCKS:
            for _ in some(colour):
                garden = garden.with_plant(colour)
        for _ in some(*BUDS):
            branch = pick((Plant.SINGLE, Plant.DOUBLE))
            garden = garden.with_plant(branch, pick([at for at, room in enumerate(garden.buds, 1) if room]))
        for plant in (Plant.SMALL, Plant.LARGE, Plant.LAVENDER):
            for _ in some(plant):
                garden = garden.with_plant(plant)
        for _ in range(garden.lavender // 2):
            garden = garden.with_pair(pick(_YES_OR_NO))
        return garden

    def _insects(self, pick: Pick, garden: Garden) -> Garden:
        def settled(levels: Levels) -> Levels:
            landed = tuple(pick(range(room + 1)) for room in levels.pieces)
            return levels._replace(landed=landed, loose=pick(self.insects))

        bees = tuple(
            tuple(sorted((pick(range(BEE_SPACES[kind] + 1)) for _ in garden.flowers.of(kind)), reverse=True))
            for kind in FLOWERS
        )
        return garden._replace(
            flowers=Flowers(bees, pick(self.insects)),
            hollyhocks=settled(garden.hollyhocks),
            magnolia=settled(garden.magnolia),
        )

    def _keepsakes(self, pick: Pick, garden: Garden) -> Garden:
        """Lanterns, leaves and honey, and where the frog and the drops are."""
        components = self.components
        for lantern in _LANTERNS:
            gained = pick(range(self._on_tools(lantern) + 1))
            for _ in range(gained):
                garden = garden.with_lantern(lantern)
            for _ in range(pick(range(gained + 1))):
                garden = garden.using(lantern)
        colours = sorted({leaf.colour for leaf in components.leaves})
        garden = garden._replace(
            leaves=tuple(sorted(pick(colours) for _ in range(pick(range(components.turns + 1))))),
            pots=tuple(pot for pot in _POTS if pick(_YES_OR_NO)),
            frog=pick([None, *sorted(components.pond.lilies)]),
            drops=tuple(sorted(pick(sorted(components.cascade.paths)) for _ in garden.drops)),
        )
        thresholds = components.tables.honey_thresholds
        touched = sum(need <= garden.flowers.on_buttercups for need in thresholds)
        if not touched <= len(garden.pots) <= len(thresholds):
            raise BadCode("this code is not a puzzle: its honey pots don't agree with its bees")
        if sum(garden.home(insect).insects for insect in INSECTS) not in self.insects:
            raise BadCode("this code is not a puzzle: it has more insects than a game gives")
        if garden.drops[0] == garden.drops[1] != START:
            raise BadCode("this code is not a puzzle: its drops share a space")
        return garden


def _drawn(pick: Pick, box: Counter[T], number: int) -> tuple[T, ...]:
    pieces = []
    for _ in range(number):
        pieces.append(pick(list(+box)))
        box[pieces[-1]] -= 1
    return tuple(pieces)
