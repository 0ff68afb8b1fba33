"""One player's cascade, with its two drops."""

from collections.abc import Sequence

from hedgerow.drawing.builder import LEFT, SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.text import width, wrap
from hedgerow.engine.words import possessive
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pieces import Art, item_art
from hedgerow.games.pergola.board.spaces import caption, place_spaces, put_on
from hedgerow.games.pergola.board.targets import TargetKind
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import START
from hedgerow.games.pergola.rules.scoring import BONUSES

_DROP = Art("drop")
_ON_WATER = "#0c2c50 on #6cc4f0"


def lay_out_cascade(
    scene: SceneBuilder, game: Pergola, garden: Garden, owner: str, marks: Marks, points: bool
) -> None:
    """Every stream to the bottom joins one channel, since a drop may go to any bonus."""
    cascade = game.components.cascade
    scene.spread("cascade-rocks", scene.area)
    area = scene.area
    falls, foot = area.split_top(area.height - (4 if area.height < 18 else 5))
    channel, bottom = foot.split_top(1)
    top, falls = falls.split_top(1 if area.height < 14 or scene.sizes.in_glyphs("drop") else 2)
    rooms = _rooms(scene, falls, cascade.rows[1:-1])
    boxes = {START: Box(*top.inset(1, 0))}
    for space, room in rooms.items():
        boxes[space] = _fitted(scene, room)
    for space, box in boxes.items():
        ends = {_inlet(box, boxes.get(below), channel) for below in cascade.paths[space]}
        for end in sorted(ends):
            scene.link(Point(end.x if space == START else box.middle.x, box.middle.y), end, "stream", 0.55)
    scene.spread("cascade-channel", channel)
    scene.centre(channel, channel.y, "bonus if a drop ends here", _ON_WATER)

    _start(scene, boxes[START].cells, owner, garden.drops.count(START))
    for space in rooms:
        scene.put("pool", boxes[space])
        art = _DROP if space in garden.drops else item_art(cascade.insects[space])
        put_on(scene, art, boxes[space], 0.78)
    gifts = {space: "drop" if space in garden.drops else cascade.insects[space] for space in rooms}
    caption(scene, falls, boxes, gifts)
    for name, basin in zip(cascade.rows[-1], _basins(bottom, cascade.rows[-1]), strict=True):
        worth = f"{game.scorer.prize(garden, BONUSES[name]):+}" if points else ""
        _basin(scene, basin, name.replace("-", " "), name in garden.drops, worth)
        boxes[name] = Box(*basin)
    place_spaces(scene, marks, TargetKind.SPACE, boxes)


def _rooms(scene: SceneBuilder, area: Rect, rows: Sequence[Sequence[str]]) -> dict[str, Box]:
    """For each pool, with its name at its left and room above it for the streams."""
    pitch = area.height / max(len(rows), 1)
    signs = scene.sizes.in_glyphs("pool")
    tall = 1 if signs else min(4, max(1, round(pitch * 1.45) / 2))
    lift = min(2, max(0, pitch - 1)) if signs else 0  # for the insects' names
    rooms = {}
    for index, row in enumerate(rows, 1):
        across = min(12, area.width // len(row if signs else max(rows, key=len)))
        left, y = area.centred(across * len(row), 1).x, area.y + int(2 * (index * pitch - lift)) / 2 - tall
        for n, name in enumerate(row):
            margin = len(name) + signs * max(0, across - 5) // 2
            rooms[name] = Box(left + n * across + margin, y, across - margin, tall)
    return rooms


def _fitted(scene: SceneBuilder, room: Box) -> Box:
    """Where a pool will stand. The streams are laid first, so that they run under it."""
    return SceneBuilder(scene.area, scene.sizes).put("pool", room, LEFT) or room


def _inlet(above: Box, below: Box | None, channel: Rect) -> Point:
    return below.middle if below else Point(above.middle.x, channel.y + 0.5)


def _basins(area: Rect, names: Sequence[str]) -> list[Rect]:
    """Each is wide enough for its longest word, and they share what is over."""
    least = [max(map(len, name.split("-"))) for name in names]
    spare, x, basins = (area.width - sum(least) - len(names) + 1) // len(names), area.x, []
    for letters in least:
        basins.append(Rect(x, area.y, letters + spare, area.height))
        x = basins[-1].right + 1
    return [basin.moved((area.right + 1 - x) // 2, 0) for basin in basins]


def _start(scene: SceneBuilder, area: Rect, owner: str, drops: int) -> None:
    scene.spread("basin", area)
    words, rest = area.inset(1, 0).split_left(area.width - 2 - 4 * drops)
    title = f"{possessive(owner)} cascade" if owner else ""
    if width(owner) > area.width - 20:
        title = "Cascade"
    if scene.write(words.x, area.bottom - 1, title, "bold text") + len(START) < words.right:
        scene.write_right(words.right, area.bottom - 1, START, "text")
    for n in range(drops):
        put_on(scene, _DROP, Box(rest.x + 1 + 4 * n, rest.y, 3, rest.height), 1)


def _basin(scene: SceneBuilder, area: Rect, name: str, drop: bool, worth: str) -> None:
    scene.spread("basin", area)
    for y, line in enumerate(wrap(name, area.width), area.y + (area.height > 3)):
        scene.centre(area, y, line, "text")
    foot = area.split_top(area.height - 1)[1].centred(6, 1)
    if drop:
        picture, foot = foot.split_left(3)
        put_on(scene, _DROP, Box(*picture), 1)
    scene.centre(foot, foot.y, worth, "bold text")
