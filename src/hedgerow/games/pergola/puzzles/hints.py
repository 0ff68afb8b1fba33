"""The first two hints: where to look, and which piece."""

from collections.abc import Sequence

from hedgerow.engine.words import a_or_an
from hedgerow.games.pergola.rules import moves
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import action_name, item_name, space_name
from hedgerow.games.pergola.rules.pieces import BUDS, HOLLYHOCKS, Insect, Plant
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import lily_gift, space_gift, tool_name

_HOMES = {Insect.BEE: "flowers", Insect.BUTTERFLY: "hollyhocks", Insect.LADYBUG: "magnolia"}
_LANTERNS = "Look at your lanterns."


def first_hints(game: Pergola, state: State, line: Sequence[moves.Move]) -> tuple[str, str]:
    components = game.components
    match line[0]:
        case moves.Take(space) if tool := state.row[space - 1]:
            return (
                f"Look at your {_richest(game, state, line)}.",
                f"You want the tool with {tool_name(tool)}.",
            )
        case moves.Grow(plant):
            return f"Look at your {_bed(plant)}.", f"The {item_name(plant)} goes next."
        case moves.Hang(lantern):
            return "Look at the order of the tool's items.", f"The {item_name(lantern)} goes next."
        case moves.Pair(flower):
            return (
                "Look at the bees still to come.",
                f"They {'need' if flower else 'can do without'} a flower.",
            )
        case moves.Land(spot):
            return f"Look at your {_HOMES[spot.insect]}.", f"The {spot.insect} goes next."
        case moves.Twin(spot):
            return _LANTERNS, f"A second {spot.insect} is worth the twin lantern."
        case moves.Pass():
            return _LANTERNS, "The twin lantern need not be used now."
        case moves.Swap(action):
            return _LANTERNS, f"You want {a_or_an(action_name(action))} instead."
        case moves.Fill(pot):
            return "Look at what you will have most of by the end.", f"Count your {pot}."
        case moves.Flutter(source):
            return (
                f"Look at your {_HOMES[source.insect]}.",
                f"A {'loose ' if source.loose else ''}{source.insect} should move.",
            )
        case moves.Fly(int(pile)):
            return (
                "Look at the leaves, and what lies under them.",
                f"You want a {state.leaves[pile - 1][0].insect}.",
            )
        case moves.Jump(str(lily)):
            gift = lily_gift(components, state, state.garden, lily)
            return "Look at the pond, and where each lily leads.", f"The lily that you want gives {gift}."
        case moves.Drip(str(source), space):
            gift = space_gift(components, space)
            return "Look at the cascade.", f"Move the drop from {space_name(source)}, for {gift}."
    return "Look at what this turn has given already.", "No other piece needs to move."


def _richest(game: Pergola, state: State, line: Sequence[moves.Move]) -> str:
    """The row of the score pad that the line adds most to."""
    before = game.scores(state)[0].lines
    for move in line:
        state = game.advance(state, move)
    rows = zip(before, game.scores(state)[0].lines, strict=True)
    return max(rows, key=lambda row: row[1].points - row[0].points)[0].category


def _bed(plant: Plant) -> str:
    if plant in HOLLYHOCKS:
        return "hollyhocks"
    if plant in BUDS:
        return "magnolia"
    return "lavender" if plant is Plant.LAVENDER else "buttercups"
