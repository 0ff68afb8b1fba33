"""What there is to say about each thing on the board, and the order in which the cursor looks at them."""

from collections.abc import Iterable, Iterator

from hedgerow.drawing.board import BoardInput, Focus
from hedgerow.drawing.text import shorten_name
from hedgerow.engine.words import counted, doing, listed, possessive, sentence
from hedgerow.games.pergola.board.arrows import position
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, Target, TargetKind, part
from hedgerow.games.pergola.rules.components import Components, Tables
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import Drip, Fly, Jump
from hedgerow.games.pergola.rules.names import PLANTS_NEEDED, PLURALS, action_name, label_of, space_name
from hedgerow.games.pergola.rules.pieces import START, Action, Bonus, Insect, Lantern, Pot, Requirement
from hedgerow.games.pergola.rules.scoring import BONUSES, COUNTED, things
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import (
    honey_note,
    leaf_name,
    lily_gift,
    lily_note,
    space_gift,
    tool_name,
    ways_down,
)

_ACTIONS = {
    Action.FLUTTER: "move up to two different insects to free spaces",
    Action.BIRD: "take a leaf for the birdhouse, and gain its insect",
    Action.JUMP: "jump to a lily beside the frog, for an insect or a dragonfly",
    Action.DRIP: "move a drop one step down, and gain the insect there",
}
_LANTERNS = {
    Lantern.DRIP: "right after a water drip, drip again",
    Lantern.JUMP: "right after a frog jump, jump again",
    Lantern.TWIN: "right after gaining an insect, gain another like it",
    Lantern.SWAP: "before the action, do one of the other three instead",
}
_TOPICS = {"honey pots": "honey"}
_GARDEN_ROWS = (
    ("hollyhocks", "magnolias", "buttercups", "lavender", "leaves"),
    ("cascade", "butterflies", "ladybugs", "bees", "dragonflies", "honey pots"),
)


def scoring_rule(tables: Tables, category: str) -> str:
    def steps(values: tuple[int, ...]) -> str:
        return ", ".join(map(str, values[:6])) + ("..." if len(values) > 6 else "")

    def sizes(points: Iterable[tuple[str, int]]) -> str:
        return ", ".join(f"{size} {each}" for size, each in points)

    thresholds = listed([str(bees) for bees in tables.honey_thresholds])
    return {
        "hollyhocks": f"a level scores {steps(tables.hollyhock_sets)} with one, two, three colours on it",
        "butterflies": f"each scores by its height on the hollyhocks: {steps(tables.butterflies)}",
        "magnolias": f"each blossom scores by its height on the tree: {steps(tables.magnolias)}",
        "ladybugs": f"each scores by how many are on its magnolia level: {steps(tables.ladybugs)}",
        "buttercups": f"a small pink one and a large blue one together score {tables.buttercup_pair}",
        "bees": f"only flowers full of bees score: {sizes(tables.full_flowers.items())}",
        "lavender": f"each leaf scores {tables.lavender_leaf}, and a pair gets a flower or a dragonfly",
        "dragonflies": f"each scores by its size: {sizes(tables.dragonflies.items())}",
        "leaves": f"each different colour in the birdhouse scores {tables.leaf_colour}",
        "honey pots": f"{thresholds} bees on buttercups each fill a pot, for a bonus",
        "cascade": "a drop on a bottom space scores that space's bonus",
    }[category]


class Notes:
    """The first line of each note fits the prompt."""

    def __init__(self, game: Pergola, inputs: BoardInput[State]) -> None:
        self.game, self.inputs, self.components = game, inputs, game.components
        self.view, self.garden = inputs.view, inputs.view.gardens[inputs.seat]

    def on(self, target: Target | None) -> Focus:
        match target:
            case Perch(insect, level, flower):
                bud = insect is Insect.LADYBUG and level and not self._has_branch(target)
                topic, lines = self._part("magnolias" if bud else PLURALS[insect])
                if not level and not flower:
                    lines = ["A loose insect scores only through pots and bonuses.", *lines]
                return Focus(topic, lines)
            case NamedTarget(TargetKind.PART, name):
                return self._part(name)
            case NamedTarget(TargetKind.PAIR):
                return self._part("lavender")
            case NamedTarget(TargetKind.TOOL):
                tool, action = self.view.row[target.number - 1], self.components.actions[target.number - 1]
                text = f"{tool_name(tool)}, from the {tool.kind}" if tool else "this space has no tool"
                return Focus("tools", [sentence(text), self._action(action)])
            case NamedTarget(TargetKind.ACTION, name):
                return Focus(name, [self._action(Action(name))])
            case NamedTarget(TargetKind.PILE):
                return Focus("leaves", list(self._pile(target.number)))
            case NamedTarget(TargetKind.LILY, name):
                return Focus("pond", list(self._lily(name)))
            case NamedTarget(TargetKind.SPACE, name) if name in BONUSES:
                return Focus(f"bonus:{name}", self._prize(Bonus(name), name in self.garden.drops))
            case NamedTarget(TargetKind.SPACE, name):
                gift = "" if name == START else f" gives {space_gift(self.components, name)}, and"
                text = f"{space_name(name)}{gift} leads to {ways_down(self.components, name)}"
                return Focus("cascade", [sentence(text)])
            case NamedTarget(TargetKind.POT, name):
                lines = self._prize(Pot(name), name in self.garden.pots)
                return Focus(f"pot:{name}", [*lines, sentence(honey_note(self.components, self.garden))])
            case NamedTarget(TargetKind.LANTERN, name):
                lantern, used = Lantern(name), self.garden.arrangement.used_lanterns
                held = f"{self.garden.lanterns.count(lantern)} unused, {used.count(lantern)} used."
                return Focus(f"lantern:{name}", [sentence(f"{name} lantern: {_LANTERNS[lantern]}"), held])
        return Focus("turn")

    def offer(self, action: Action, ready: State) -> str:
        """What the action could give once the tool's items are down, as they are in `ready`."""
        if action is Action.FLUTTER:
            return "to move up to two insects"
        gifts = []
        for move in self.game.legal_moves(ready):
            match move:
                case Fly(int(pile)):
                    gifts.append(f"{(leaf := self.view.leaves[pile - 1][0]).colour} {leaf.insect}")
                case Jump(str(lily)):
                    gifts.append(lily_gift(self.components, ready, ready.garden, lily).removeprefix("a "))
                case Drip(_, space) if space in BONUSES:
                    return "for a bonus and any insect"
                case Drip(_, space):
                    gifts.append(self.components.cascade.insects.get(space or "", "any insect"))
                case Fly():
                    gifts.append("any insect")
        gifts = [gift for gift in dict.fromkeys(gifts) if gift != "nothing"]
        if "any insect" in gifts:
            return "for any insect"
        what = "a leaf: " if action is Action.BIRD else "a "
        return f"for {what}{listed(gifts, 'or')}" if gifts else "for nothing"

    def _has_branch(self, perch: Perch) -> bool:
        return perch.order < sum(self.garden.magnolia.pieces[perch.level - 1 : perch.level])

    def _action(self, action: Action) -> str:
        return sentence(f"{action_name(action)}: {_ACTIONS[action]}")

    def _part(self, category: str) -> Focus:
        if category == "honey pots":
            lines = [sentence(f"honey: {honey_note(self.components, self.garden)}")]
        else:
            lines = [sentence(f"{category}: {scoring_rule(self.components.tables, category)}")]
        line = next(line for line in self.game.scorer.score(self.garden).lines if line.category == category)
        if self.inputs.points:
            working = f": {line.working}" if line.working else ""
            lines.append(f"{counted(line.points, 'point')} now{working}.")
        return Focus(_TOPICS.get(category, category), lines)

    def _prize(self, prize: Pot | Bonus, held: bool) -> list[str]:
        rate, (one, many) = self.game.scorer.rates[prize], COUNTED[prize]
        what = f"The {prize} {'pot' if isinstance(prize, Pot) else 'bonus'}"
        when = "once full" if isinstance(prize, Pot) else "with a drop on it"
        has = counted(things(self.garden, prize), one, many)
        points = f": it {'scores' if held else 'would score'} {self.game.scorer.prize(self.garden, prize)}"
        return [
            f"{what} scores {rate.points} per {f'{rate.per} {many}' if rate.per > 1 else one}, {when}.",
            f"The garden has {has}{points if self.inputs.points else ''}.",
        ]

    def _pile(self, number: int) -> Iterator[str]:
        pile = self.view.leaves[number - 1]
        if not pile:
            yield f"Pile {number} is empty."
            return
        yield f"Pile {number}, of {len(pile)}: {leaf_name(pile[0])}."
        yield f"The birdhouse {'has' if pile[0].colour in self.garden.leaves else 'lacks'} that colour."
        if under := [leaf_name(leaf) for leaf in pile[1:] if leaf.insect]:
            yield f"Beneath it, in order: {'; '.join(under)}."

    def _rivals(self, plant: Requirement) -> Iterator[str]:
        """How far on each is in the race for a stack of dragonflies."""
        for seat, (name, garden) in enumerate(zip(self.inputs.names, self.view.gardens, strict=True)):
            if seat != self.inputs.seat:
                plants = counted(garden.plants(plant), *PLANTS_NEEDED[plant])
                yield f"{doing(name, 'has', 'have')} {'taken one' if plant in garden.caught else plants}"

    def _lily(self, name: str) -> Iterator[str]:
        owner = "" if self.inputs.active else shorten_name(self.inputs.names[self.inputs.seat], 12)
        yield f"Lily {label_of(name)} {lily_note(self.components, self.view, self.garden, name, owner)}."
        stack = self.view.stack_on(name)
        if stack and (rivals := list(self._rivals(stack.requirement))):
            yield f"{listed(rivals)}."
        if stack and len(stack.dragonflies) > 1:
            yield f"Its dragonflies, from the top: {', '.join(stack.dragonflies)}."
        yield f"It is next to {listed([*map(label_of, self.components.pond.lilies[name].neighbours)])}."
        frogs = zip(self.inputs.names, self.view.gardens, strict=True)
        yield from (f"{possessive(player)} frog is here." for player, garden in frogs if garden.frog == name)


def tour(components: Components, state: State, seat: int) -> dict[Target, tuple[float, float]]:
    """All that can be looked at, and where it lies for the arrows: as on a large screen, one to a column."""
    garden = state.gardens[seat]
    stops: dict[Target, tuple[float, float]] = {}
    for column, action in enumerate(components.actions):
        stops[NamedTarget(TargetKind.TOOL, str(column + 1))] = column, 0
        stops[NamedTarget(TargetKind.ACTION, action)] = column, 1
    boards = {
        Action.BIRD: [NamedTarget(TargetKind.PILE, str(number + 1)) for number in range(len(state.leaves))],
        Action.JUMP: [NamedTarget(TargetKind.LILY, name) for name in components.pond.lilies],
        Action.DRIP: [NamedTarget(TargetKind.SPACE, name) for row in components.cascade.rows for name in row],
    }
    for action, places in boards.items():
        for place in places:
            x, y = position(components, place)
            stops[place] = components.actions.index(action) + x / 100, y + 1 + (action is Action.DRIP)
    held = [
        lantern for lantern in Lantern if lantern in (*garden.lanterns, *garden.arrangement.used_lanterns)
    ]
    rows = [
        [NamedTarget(TargetKind.LANTERN, name) for name in held],
        [NamedTarget(TargetKind.POT, pot) for pot in Pot],
        *(list(map(part, row)) for row in _GARDEN_ROWS),
    ]
    for y, row in enumerate(rows, 20):
        stops |= {thing: (x, y) for x, thing in enumerate(row)}
    return stops
