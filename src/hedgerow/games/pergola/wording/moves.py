"""What a move would do, in words."""

from hedgerow.engine.words import a_or_an, counted
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.moves import (
    Drip,
    Fill,
    Flutter,
    Fly,
    Grow,
    Hang,
    Jump,
    Land,
    Move,
    Pair,
    Pass,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.names import action_name, item_name, label_of, space_name
from hedgerow.games.pergola.rules.outlook import Best
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import leaf_name, lily_gift, space_gift, spot_name, tool_name


def move_words(components: Components, view: State, move: Move) -> str:
    lantern = "use a lantern to " if view.owed and view.owed[0].optional else ""
    match move:
        case Take(space) if tool := view.row[space - 1]:
            return f"take {tool_name(tool)}, with the {action_name(components.actions[space - 1])}"
        case Fly(int(pile)):
            return f"take the {leaf_name(view.leaves[pile - 1][0])}"
        case Jump(str(lily)):
            return f"{lantern}{short_move_words(move)}, for {lily_gift(components, view, view.garden, lily)}"
        case Drip(_, space):
            return f"{lantern}{short_move_words(move)}, for {space_gift(components, space)}"
        case Fly():
            return f"{short_move_words(move)}, and gain any insect"
    return short_move_words(move)


def short_move_words(move: Move) -> str:
    """What the move says by itself."""
    match move:
        case Grow(plant, level):
            return f"plant {a_or_an(item_name(plant))}" + (f" on level {level}" if level else "")
        case Hang(lantern):
            return f"hang a {lantern} lantern"
        case Pair(flower):
            return f"add a {'flower' if flower else 'small dragonfly'} to the lavender"
        case Land(spot) if spot.loose:
            return f"leave a {spot.insect} loose"
        case Land(spot):
            return f"land a {spot.insect} on {spot_name(spot)}"
        case Twin(spot):
            return f"twin the {spot.insect}" + (", loose" if spot.loose else f" onto {spot_name(spot)}")
        case Fill(pot):
            return f"fill the {pot} pot"
        case Swap(action):
            return f"use a lantern to swap the action for the {action_name(action)}"
        case Flutter(source, spot):
            return f"flutter {_insect_at(source)} to {spot_name(spot)}"
        case Fly():
            return "find no leaf left"
        case Jump(lily):
            return f"jump to lily {label_of(lily)}" if lily else "leave the frog where it is"
        case Drip(str(source), str(space)):
            return f"drip from {space_name(source)} to {space_name(space)}"
        case Drip():
            return "leave the drops where they are"
        case Pass():
            return "keep the twin lantern for later"
    return "end the turn"


def best_words(best: Best) -> str:
    """The most that the turn can bring, and what that would use up."""
    if not best.whole:
        return f"up to {best.points:+} once placed"
    points = f"{best.points:+} {'at best' if best.sure else 'or more'}"
    if not best.lanterns:
        return f"{points} this turn"
    return f"{points}, using {counted(best.lanterns, 'lantern')}"


def _insect_at(spot: Spot) -> str:
    return f"a loose {spot.insect}" if spot.loose else f"a {spot.insect} from {spot_name(spot)}"
