"""Remake the README's pictures from the real app: python -m docs.pictures.make"""

import os
import tempfile
from pathlib import Path

from hedgerow.bots.levels import choose
from hedgerow.drawing.palette import Look
from hedgerow.drawing.png import picture_of
from hedgerow.games import load_plugin
from hedgerow.match.seats import Seat
from hedgerow.sessions.game import GameSession
from tests.screen import Screen

SIZE, CELL = (120, 30), (12, 24)

# The game, its seed, the turns played first, and the keys then pressed.
PICTURES = [("village-green", 9, 14, ["space"]), ("pergola", 13, 28, [])]


def screen(game, seed, turns, keys):
    session = GameSession.begin(load_plugin(game), [Seat("Ann"), Seat("Ben")], seed=seed)
    plugin, match = session.plugin, session.match
    while plugin.game.turn(match.state) < turns:
        match.play(choose("expert", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    app = Screen(session, size=SIZE, look=Look(cell=CELL))
    picture = picture_of([list(strip) for strip in app.press(*keys).strips], CELL)
    app.close()
    return picture


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEDGEROW_HOME"] = home
        for picture in PICTURES:
            path = Path(__file__).with_name(f"{picture[0]}.png")
            screen(*picture).save(path, optimize=True)
