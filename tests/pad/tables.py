"""A full village and a garden fuller than any real one, as answers to the pad's questions."""

from hedgerow.sessions.pad import PadSession
from tests.support import plugin_of

# Greens are three initials, and awards the first letters of words in their titles.
VILLAGE = [
    *["", "fl v", "dy", "w"],
    *["mm", "yrs", "yls", "ypb"],
    *["", "yrp", "ylp", ""],
    *["u", "yrs", "yps", "yrb"],
]
VILLAGE_POINTS = {
    "column a": 0,
    "column b": 6,
    "column c": 3,
    "row 1": -2,
    "row 3": 4,
    "ponds": 4,
    "village card": 1,
}
GARDEN = ["532", "21101", "124211", "124", "110", "22", "7", "3", "221", "101", "5", "4", "3", "24", "23"]
GARDEN_POINTS = [17, 9, 17, 17, 6, 20, 14, 13, 4, 10, 9]
ANSWERS = {"village-green": VILLAGE, "pergola": GARDEN}
TOTALS = {"village-green": 16, "pergola": 136}


def new_pad(game, players="Ann, Ben"):
    pad = PadSession(plugin_of(game))
    pad.name_players(players)
    return pad


def answer(pad, *texts):
    for text in texts:
        assert (pad.must_ask(text), pad.enter(text)) == (False, ""), text
    return pad


def at(pad, name, seat=0):
    pad.go_to(seat, next(field for field in pad.fields if field.name == name))
    return pad


def total(pad, seat=0):
    return pad.plugin.game.total(pad.state, seat)
