"""Pergola in words."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.words import a_or_an, counted, listed
from hedgerow.games.pergola.describing import (
    describe_table,
    leaf_name,
    lily_gift,
    space_gift,
    space_name,
    spot_name,
    tool_name,
)
from hedgerow.games.pergola.rules.events import Caught, LastRound, Made, Removed, TookLeaf, TookTool
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.moves import (
    END,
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
from hedgerow.games.pergola.rules.names import action_name, item_name
from hedgerow.games.pergola.rules.pieces import Action
from hedgerow.games.pergola.rules.state import Pending, State, Task

_PAST = {
    "add": "added",
    "drip": "dripped",
    "fill": "filled",
    "flutter": "fluttered",
    "find": "found",
    "jump": "jumped",
    "land": "landed",
    "leave": "left",
    "plant": "planted",
    "swap": "swapped",
    "twin": "twinned",
}


class PergolaWording:
    def __init__(self, game: Pergola) -> None:
        self.game = game

    def event(self, event: Event) -> str:
        match event:
            case TookTool(tool=tool):
                return f"took {tool_name(tool)}"
            case TookLeaf(leaf=leaf):
                return f"took {a_or_an(leaf.colour)} leaf"
            case Caught(dragonfly=size):
                return f"won a {size} dragonfly"
            case Removed(tool=tool):
                return f"lost {tool_name(tool)} from the row"
            case Made(move=Grow(level=0) | Hang() | Drip(space=None), by_lantern=False):
                # The tool, or the insect that follows, says it all.
                return ""
            case Made(move=move, by_lantern=by_lantern):
                verb, _, rest = _order(move).partition(" ")
                return f"{_PAST[verb]} {rest}{' with a lantern' * by_lantern}"
        return ""

    def announcement(self, event: Event, names: Sequence[str]) -> str:
        if not isinstance(event, LastRound):
            return ""
        return "The last round begins." if len(names) > 1 else "One turn is left."

    def move(self, view: State, move: Move) -> str:
        components = self.game.components
        lantern = "use a lantern to " if view.owed and view.owed[0].optional else ""
        match move:
            case Take(space) if tool := view.row[space - 1]:
                return f"take {tool_name(tool)}, with the {action_name(components.actions[space - 1])}"
            case Fly(int(pile)):
                return f"take the {leaf_name(view.leaves[pile - 1][0])}"
            case Jump(str(lily)):
                return f"{lantern}{_order(move)}, for {lily_gift(components, view, view.garden, lily)}"
            case Drip(_, space):
                return f"{lantern}{_order(move)}, for {space_gift(components, space)}"
            case Fly():
                return f"{_order(move)}, and gain an insect of your choice"
        return _order(move)

    def task(self, view: State) -> str:
        if view.over:
            return "The game is over."
        if self.game.legal_moves(view) == (END,):
            return "End your turn."
        return _task(view.owed[0])

    def stage(self, view: State) -> str:
        players = len(view.gardens)
        rounds = -(-view.last_turn // players)
        return f"{'round' if players > 1 else 'turn'} {min(view.turn // players + 1, rounds)} of {rounds}"

    def notice(self, view: State, names: Sequence[str]) -> str:
        left = [names[turn % len(names)] for turn in range(view.turn, view.last_turn)]
        if not 0 < len(left) <= len(names):
            return ""
        return f"Last round: {listed(left)} to play." if len(left) > 1 else "This is the last turn."

    def position(self, view: State, names: Sequence[str], points: bool) -> list[str]:
        return list(describe_table(self.game, view, names, points))

    def verdict(self, state: State, names: Sequence[str]) -> list[str]:
        turns = counted(-(-state.turn // len(names)), "turn")
        if len(names) == 1:
            return [f"The garden is finished after {turns}.", "These solo rules are Hedgerow's own."]
        shared = ["Pergola has no tie-break, so the win is shared."] * (len(self.game.winners(state)) > 1)
        return [f"The gardens are finished after {turns} each.", *shared]


def _order(move: Move) -> str:
    """What the move says by itself. It begins with a verb of `_PAST`."""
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
            return f"swap the action for the {action_name(action)}"
        case Flutter(source, spot):
            return f"flutter {_insect_at(source)} to {spot_name(spot)}"
        case Fly():
            return "find no leaf left"
        case Jump(lily):
            return f"jump to lily {lily}" if lily else "leave the frog where it is"
        case Drip(str(source), str(space)):
            return f"drip from {space_name(source)} to {space_name(space)}"
        case Drip():
            return "leave the drops where they are"
        case Pass():
            return "keep the twin lantern for later"
    return "end the turn"


def _insect_at(spot: Spot) -> str:
    return f"a loose {spot.insect}" if spot.loose else f"a {spot.insect} from {spot_name(spot)}"


def _task(step: Pending) -> str:
    items = [item_name(item) for item in step.items]
    match step.task:
        case Task.PICK:
            return "Pick a tool."
        case Task.ENRICH | Task.GAIN if len(items) == 1:
            return f"Place the {items[0]}."
        case Task.ENRICH:
            return f"Place the {items[0]} and the {items[1]}."
        case Task.GAIN:
            return f"Gain a {listed(items, 'or')}."
        case Task.PAIR:
            return "Finish the lavender pair."
        case Task.HONEY:
            return "Fill a honey pot."
        case Task.TWIN:
            return f"Your twin lantern offers another {items[0]}."
        case Action.FLUTTER if step.flutters > 1:
            return "Flutter up to two insects."
        case Action.FLUTTER:
            return f"You may flutter {'another' if step.moved else 'one'} insect."
        case Action.BIRD:
            return "Take a leaf."
        case Action.JUMP:
            return "Your lantern offers another jump." if step.optional else "Jump with the frog."
        case Action.DRIP:
            return "Your lantern offers another drip." if step.optional else "Move a drop down."
