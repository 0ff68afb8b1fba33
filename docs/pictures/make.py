"""Remake the README's pictures from the real app: python -m docs.pictures.make"""

import os
import re
import tempfile
from html import escape
from pathlib import Path

from hedgerow.bots.levels import choose
from hedgerow.games import load_plugin
from hedgerow.match.seats import Seat
from hedgerow.sessions.game import GameSession
from tests.screen import Screen

COLUMNS, ROWS = 80, 24
WIDE, HIGH = 9, 18

# The game, its seed, the turns played first, and the keys then pressed.
PICTURES = [("village-green", 9, 14, ["space"]), ("pergola", 3, 26, [])]


def screen(game, seed, turns, keys):
    session = GameSession.begin(load_plugin(game), [Seat("Ann"), Seat("Ben")], seed=seed)
    plugin, match = session.plugin, session.match
    while plugin.game.turn(match.state) < turns:
        match.play(choose("expert", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    app = Screen(session, size=(COLUMNS, ROWS))
    strips = app.press(*keys).strips
    app.close()
    return strips


def svg(strips):
    """Blocks become shapes. As text they would leave seams in most fonts."""
    shapes, words = {}, []
    for row, strip in enumerate(strips):
        column = 0
        for text, style, _ in strip:
            x, y = column * WIDE, row * HIGH
            inks = [colour.get_truecolor().hex for colour in (style.color or style.bgcolor, style.bgcolor)]
            pen, paper = reversed(inks) if style.reverse else inks
            boxes = [(paper, 0, x, len(text) * WIDE, HIGH)]
            boxes += [(pen, 1, x + at * WIDE, WIDE, HIGH // 2) for at, char in enumerate(text) if char == "▀"]
            for colour, layer, left, width, height in boxes:
                shapes.setdefault((layer, colour), []).append(f"M{left} {y}h{width}v{height}h-{width}z")
            weight = ' font-weight="bold"' if style.bold else ""
            for word in re.finditer("[^ ▀]+", text):
                place = f'x="{x + word.start() * WIDE}" y="{y + 14}" textLength="{len(word[0]) * WIDE}"'
                words.append(f'<text {place} fill="{pen}"{weight}>{escape(word[0])}</text>')
            column += len(text)
    paths = [f'<path fill="{colour}" d="{"".join(d)}"/>' for (_, colour), d in sorted(shapes.items())]
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {COLUMNS * WIDE} {ROWS * HIGH}" '
        'font-size="15" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" '
        'shape-rendering="crispEdges">'
    )
    return "\n".join([head, *paths, *words, "</svg>", ""])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEDGEROW_HOME"] = home
        for picture in PICTURES:
            path = Path(__file__).with_name(f"{picture[0]}.svg")
            path.write_text(svg(screen(*picture)), encoding="utf-8")
