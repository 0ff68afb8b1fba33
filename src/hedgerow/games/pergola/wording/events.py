"""What happened, in words."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.wording import Deed
from hedgerow.games.pergola.rules.events import Caught, Made, Removed, TookLeaf, TookTool
from hedgerow.games.pergola.rules.moves import Drip, Fill, Flutter, Fly, Jump, Land, Pair, Swap, Twin
from hedgerow.games.pergola.rules.names import space_name
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.wording.pieces import spot_name, tool_name


def deeds(events: Sequence[Event]) -> list[Deed]:
    """Words for each event. The tool says what was planted, and each action says what it brought."""
    words: list[str] = []
    action = None
    for event in events:
        if action is not None and (gift := _gift(event)):
            words[action] += f" for a {gift}"
            action = None
        if isinstance(event, TookLeaf) or (
            isinstance(event, Made) and isinstance(event.move, Jump | Drip | Fly)
        ):
            action = len(words)
        words.append(_deed(event))
    return [
        Deed(text, _deed(event), 1 + isinstance(event, TookTool))
        for text, event in zip(words, events, strict=True)
    ]


def _gift(event: Event) -> str:
    match event:
        case Caught(dragonfly=size):
            return f"{size} dragonfly"
        case Made(move=Land(spot)):
            return f"loose {spot.insect}" if spot.loose else spot.insect
    return ""


def _deed(event: Event) -> str:
    match event:
        case TookTool(tool=tool):
            return tool_name(tool)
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
