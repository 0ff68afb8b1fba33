"""What is seen to travel when a move is made."""

from hedgerow.drawing.board import Flight
from hedgerow.games.pergola.board.menus import target_of
from hedgerow.games.pergola.board.pieces import dragonfly_art, frog_art, item_art, leaf_art
from hedgerow.games.pergola.board.targets import (
    NamedTarget,
    Perch,
    Target,
    TargetKind,
    arrival,
    departure,
    part,
)
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.moves import Drip, Flutter, Fly, Grow, Hang, Jump, Land, Move, Twin
from hedgerow.games.pergola.rules.pieces import BUTTERCUPS, HOLLYHOCKS, Action, Insect, Lantern, Plant
from hedgerow.games.pergola.rules.state import State


def flights(
    before: State, after: State, move: Move, action: Action | None, colours: tuple[str, ...]
) -> list[Flight]:
    """`action` is the one under way, and `colours` are those of the game's leaves."""
    garden, grown = before.garden, after.gardens[before.seat]
    tool = NamedTarget(TargetKind.TOOL, str((before.taken or 0) + 1))
    end = target_of(before, move)
    match move:
        case Grow(plant):
            return [Flight(tool, _bed(garden, plant) or end, *item_art(plant))]
        case Hang(lantern):
            return [Flight(tool, end, *item_art(lantern))]
        case Land(spot):
            return [Flight(_giver(garden, action, tool), end, *item_art(spot.insect))]
        case Twin(spot):
            lamp = NamedTarget(TargetKind.LANTERN, Lantern.TWIN)
            return [Flight(lamp, end, *item_art(spot.insect))]
        case Flutter(start, spot):
            lifted = arrival(garden, spot)
            return [Flight(departure(garden, start), lifted, *item_art(spot.insect))]
        case Fly(int(pile)):
            return [Flight(end, part("leaves"), *leaf_art(before.leaves[pile - 1][0].colour, colours))]
        case Jump(str()):
            lily = NamedTarget(TargetKind.LILY, garden.frog) if garden.frog else tool
            hop = Flight(lily, end, *frog_art(before.seat))
            if grown.caught == garden.caught or not (stack := before.stack_on(grown.frog or "")):
                return [hop]
            return [hop, Flight(end, part("dragonflies"), *dragonfly_art(stack.dragonflies[0]))]
        case Drip(str(space), str()):
            return [Flight(NamedTarget(TargetKind.SPACE, space), end, "drop")]
    return []


def _bed(garden: Garden, plant: Plant) -> Target | None:
    """The new flower itself, where the move names only its bed."""
    if plant in HOLLYHOCKS:
        height = garden.heights[HOLLYHOCKS.index(plant)]
        return Perch(Insect.BUTTERFLY, height + 1, order=sum(garden.hollyhocks.pieces[height : height + 1]))
    if flower := BUTTERCUPS.get(plant):
        return Perch(Insect.BEE, 0, flower, len(garden.flowers.of(flower)))
    return None


def _giver(garden: Garden, action: Action | None, tool: NamedTarget) -> NamedTarget:
    """Where an action's insect sets out from."""
    if action is Action.JUMP and garden.frog:
        return NamedTarget(TargetKind.LILY, garden.frog)
    return NamedTarget(TargetKind.ACTION, action) if action else tool
