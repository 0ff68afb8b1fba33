"""What happened, in words."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.wording import Deed
from hedgerow.games.pergola.rules.events import Caught, Made, Removed, TookLeaf, TookTool
from hedgerow.games.pergola.rules.moves import (
    Drip,
    Fill,
    Flutter,
    Fly,
    Grow,
    Hang,
    Jump,
    Land,
    Pair,
    Swap,
    Twin,
)
from hedgerow.games.pergola.rules.names import item_name, space_name
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.wording.pieces import spot_name, tool_name


def deeds(events: Sequence[Event]) -> list[Deed]:
    """Words for each event. A tool whose items are all placed is told by them, a piece at a time."""
    pieces = sum(bool(_piece(event)) for event in events)
    told: list[Deed] = []
    acting = False
    for event in events:
        piece = _piece(event)
        if isinstance(event, TookTool):
            name = tool_name(event.tool)
            told.append(Deed(f"took {name}" if pieces < len(event.tool.items) else "", name, 3))
        elif isinstance(event, Caught):
            jump = told.pop().words
            told += [Deed(f"{jump} for a {event.dragonfly} dragonfly", jump), Deed("")]
        elif piece:
            told.append(Deed(f"for a {piece}", follows=True) if acting else Deed(piece, weight=2))
        else:
            told.append(Deed(_deed(event)))
        acting |= isinstance(event, TookLeaf) or (
            isinstance(event, Made) and isinstance(event.move, Jump | Drip | Fly)
        )
    return told


def _piece(event: Event) -> str:
    """What the event adds to the garden, if it is a tool's item or an action's insect."""
    match event:
        case Made(move=Grow(plant)):
            return item_name(plant)
        case Made(move=Hang(lantern)):
            return f"new {item_name(lantern)}"
        case Made(move=Land(spot)):
            return f"loose {spot.insect}" if spot.loose else spot.insect
    return ""


def _deed(event: Event) -> str:
    match event:
        case TookLeaf(leaf=leaf):
            return f"{leaf.colour} leaf"
        case Removed(tool=tool):
            return f"{tool_name(tool)} left the row"
        case Made(move=Jump(), by_lantern=by_lantern):
            return "jump lantern" if by_lantern else "frog jump"
        case Made(move=Drip(_, space), by_lantern=by_lantern):
            bonus = f" to {space_name(space)}" if space and space in BONUSES else ""
            return f"{'drip lantern' if by_lantern else 'drip'}{bonus}"
        case Made(move=Fly()):
            return "bird flight"
        case Made(move=Pair(flower)):
            return "lavender flower" if flower else "small dragonfly"
        case Made(move=Twin(spot)):
            return f"twin lantern for a {'loose ' if spot.loose else ''}{spot.insect}"
        case Made(move=Fill(pot)):
            return f"the {pot} pot"
        case Made(move=Swap()):
            return "swap lantern"
        case Made(move=Flutter(_, spot)):
            return f"{spot.insect} to {spot_name(spot)}"
    return ""
