"""What happened, in words."""

from hedgerow.engine.events import Event
from hedgerow.engine.words import a_or_an
from hedgerow.games.pergola.rules.events import Caught, Made, Removed, TookLeaf, TookTool
from hedgerow.games.pergola.rules.moves import (
    Drip,
    Grow,
    Hang,
)
from hedgerow.games.pergola.wording.moves import short_move_words
from hedgerow.games.pergola.wording.pieces import tool_name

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


def event_words(event: Event) -> str:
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
            verb, _, rest = short_move_words(move).partition(" ")
            return f"{_PAST[verb]} {rest}{' with a lantern' if by_lantern else ''}"
    return ""
