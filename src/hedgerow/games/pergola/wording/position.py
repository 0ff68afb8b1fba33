"""All that lies on the table, in words."""

from collections.abc import Iterable, Iterator, Sequence

from hedgerow.engine.words import a_or_an, counted, listed, possessive
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Levels
from hedgerow.games.pergola.rules.names import (
    PLANTS_NEEDED,
    PLURALS,
    action_name,
    flower_name,
    label_of,
    space_name,
)
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, HOLLYHOCKS, Flower, Insect
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import honey_note, leaf_name, tool_name, ways_down


def position_words(game: Pergola, view: State, names: Sequence[str], points: bool) -> Iterator[str]:
    yield from _tools(game.components, view)
    yield from _leaves(view)
    yield from _waters(game.components, view)
    for name, garden in zip(names, view.gardens, strict=True):
        score = game.scorer.score(garden)
        yield f"{possessive(name)} garden" + (f", {counted(score.total, 'point')}:" if points else ":")
        yield from (f"  {line}" for line in describe_garden(game.components, garden))
        if points and score.total:
            yield f"  Points: {_some(f'{line.label} {line.points}' for line in score.lines if line.points)}"


def _some(things: Iterable[object]) -> str:
    return ", ".join(map(str, things)) or "none"


def _tools(components: Components, view: State) -> Iterator[str]:
    yield "Tools:"
    for index, (tool, action) in enumerate(zip(view.row, components.actions, strict=True)):
        taken = " (taken)" if index == view.taken else ""
        yield f"  {action_name(action)}: {tool_name(tool) if tool else 'empty'}{taken}"
    if any(tool.items for tool in view.tools):
        yield f"Tools to come, in order: {'; '.join(map(tool_name, view.tools))}"
    else:
        yield f"Tools to come: {len(view.tools)}"


def _leaves(view: State) -> Iterator[str]:
    yield "Leaves:"
    for number, pile in enumerate(view.leaves, 1):
        shown = [a_or_an(leaf_name(leaf)) for leaf in pile if leaf.insect]
        under = [f"{len(pile) - len(shown)} unseen"] if len(pile) > len(shown) else []
        yield f"  pile {number}: {', then '.join(shown + under) or 'empty'}"


def _waters(components: Components, view: State) -> Iterator[str]:
    yield "Pond:"
    for name, lily in components.pond.lilies.items():
        shows = str(lily.insect or "no dragonfly left")
        if stack := view.stack_on(name):
            need = counted(components.pond.needs[stack.requirement], *PLANTS_NEEDED[stack.requirement])
            shows = f"dragonflies ({_some(stack.dragonflies)}) for {need}"
        yield f"  lily {label_of(name)}: {shows}; next to {listed([*map(label_of, lily.neighbours)])}"
    yield "Cascade:"
    cascade = components.cascade
    for space in (space for row in cascade.rows[:-1] for space in row):
        shows = f" ({cascade.insects[space]})" if space in cascade.insects else ""
        yield f"  {space_name(space)}{shows} leads to {ways_down(components, space)}"


def _levels(levels: Levels) -> str:
    counts = zip(levels.landed, levels.pieces, strict=True)
    return f"{PLURALS[levels.insect]} by level {_some(f'{landed} of {room}' for landed, room in counts)}"


def describe_garden(components: Components, garden: Garden) -> Iterator[str]:
    """A line for each part that has anything in it."""
    flowers = garden.flowers
    if any(garden.heights):
        heights = _some(f"{colour} {n}" for colour, n in zip(HOLLYHOCKS, garden.heights, strict=True))
        yield f"Hollyhocks: {heights}; {_levels(garden.hollyhocks)}"
    if garden.magnolia.pieces:
        buds = _some(f"{room} for level {level}" for level, room in enumerate(garden.buds, 1) if room)
        yield f"Magnolia: {_levels(garden.magnolia)}; open buds {buds}"
    for kind in Flower:
        if flowers.of(kind):
            yield f"Bees on each {flower_name(kind)}: {_some(flowers.of(kind))}"
    if garden.lavender:
        yield f"Lavender leaves: {garden.lavender}"
    if loose := [counted(n, kind, PLURALS[kind]) for kind in Insect if (n := garden.home(kind).loose)]:
        yield f"Loose: {_some(loose)}"
    if sizes := [f"{n} {size}" for n, size in zip(garden.dragonflies, DRAGONFLIES, strict=True) if n]:
        yield f"Dragonflies: {_some(sizes)}" + (f"; won for {listed(garden.caught)}" if garden.caught else "")
    if garden.leaves:
        yield f"Birdhouse leaves: {_some(garden.leaves)}"
    if garden.lanterns_gained:
        yield f"Lanterns: {garden.lanterns_gained}; unused {_some(garden.lanterns)}"
    yield f"Full honey pots: {_some(garden.pots)}; {honey_note(components, garden)}"
    frog = f"on lily {label_of(garden.frog)}" if garden.frog else "off the pond"
    yield f"Frog {frog}; drops on {listed([space_name(drop) for drop in dict.fromkeys(garden.drops)])}"
