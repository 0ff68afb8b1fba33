"""This game's words for the first two hints: what a best line does, and which piece it uses next."""

from hedgerow.engine.words import a_or_an
from hedgerow.games.pergola.rules import moves
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.names import action_name, item_name, space_name
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Flower
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import lily_gift, space_gift, tool_name


def aim(state: State, move: moves.Move, end: State) -> str:
    match move:
        case moves.Twin() | moves.Swap():
            return "uses a lantern now"
        case moves.Jump() | moves.Drip() if state.owed[0].optional:
            return "uses a lantern now"
        case moves.Pass():
            return "uses no lantern yet"
        case moves.Flutter():
            return "flutters now"
        case moves.End():
            return "ends this turn here"
    before, after = _feats(state.garden), _feats(end.garden)
    return next((feat for feat in after if after[feat] > before[feat]), "")


def _feats(garden: Garden) -> dict[str, int]:
    """How often the garden has done each thing that takes planning, the richest first."""
    return {
        "fills a lavender flower": garden.flowers.of(Flower.LAVENDER).count(BEE_SPACES[Flower.LAVENDER]),
        "fills a honey pot": len(garden.pots),
        "wins a pond dragonfly": len(garden.caught),
        "gets a drop to the bottom": sum(drop in BONUSES for drop in garden.drops),
    }


def piece_hint(components: Components, state: State, move: moves.Move) -> str:
    match move:
        case moves.Take(space) if tool := state.row[space - 1]:
            return f"You want the tool with {tool_name(tool)}."
        case moves.Grow(item) | moves.Hang(item):
            return f"The {item_name(item)} goes next."
        case moves.Pair(flower):
            return f"The bees {'need' if flower else 'can do without'} a new flower."
        case moves.Land(spot):
            return f"The {spot.insect} goes next."
        case moves.Twin(spot):
            return f"A second {spot.insect} is worth the twin lantern."
        case moves.Pass():
            return "The twin lantern need not be used now."
        case moves.Swap(action):
            return f"You want {a_or_an(action_name(action))} instead."
        case moves.Fill(pot):
            return f"Count your {pot}."
        case moves.Flutter(source):
            return f"A {'loose ' if source.loose else ''}{source.insect} should move."
        case moves.Fly(int(pile)):
            return f"You want a {state.leaves[pile - 1][0].insect}."
        case moves.Jump(str(lily)):
            return f"The lily that you want gives {lily_gift(components, state, state.garden, lily)}."
        case moves.Drip(str(source), space):
            return f"Move the drop from {space_name(source)}, for {space_gift(components, space)}."
    return "No other piece needs to move."
