"""One player's cascade, with its two drops."""

from collections.abc import Sequence

from hedgerow.drawing.builder import LEFT, SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.text import wrap
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pieces import Art, item_art
from hedgerow.games.pergola.board.spaces import explain_signs, place_spaces, put_on
from hedgerow.games.pergola.board.targets import TargetKind
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import START
from hedgerow.games.pergola.rules.scoring import BONUSES

_DROP = Art("drop")


def lay_out_cascade(scene: SceneBuilder, game: Pergola, garden: Garden, marks: Marks, points: bool) -> None:
    """Every stream to the bottom joins one channel, since a drop may go to any bonus."""
    cascade = game.components.cascade
    scene.spread("cascade-rocks", scene.area)
    area = explain_signs(scene, scene.area)
    falls, foot = area.split_top(area.height - (4 if area.height < 18 else 5))
    channel, bottom = foot.split_top(1)
    top, falls = falls.split_top(1 if area.height < 13 or scene.sizes.in_glyphs("drop") else 2)
    rooms = _rooms(scene, falls, cascade.rows[1:-1])
    boxes = {START: Box(*top.centred(17, top.height))}
    for space, room in rooms.items():
        boxes[space] = _fitted(scene, room)
    for space, box in boxes.items():
        ends = {_inlet(box, boxes.get(below), channel) for below in cascade.paths[space]}
        for end in sorted(ends):
            x = max(box.x + 1, min(end.x, box.right - 1)) if space == START else box.middle.x
            scene.link(Point(x, box.middle.y), end, "stream", 0.55)
    scene.spread("cascade-channel", channel.inset(1, 0))

    _basin(scene, boxes[START].cells, "start", garden.drops.count(START), "")
    for space in rooms:
        scene.put("pool", boxes[space])
        put_on(
            scene, _DROP if space in garden.drops else item_art(cascade.insects[space]), boxes[space], 0.85
        )
    for name, basin in zip(cascade.rows[-1], _basins(bottom, cascade.rows[-1]), strict=True):
        worth = f"{game.scorer.prize(garden, BONUSES[name]):+}" if points else ""
        _basin(scene, basin, name.replace("-", " "), garden.drops.count(name), worth)
        boxes[name] = Box(*basin)
    place_spaces(scene, marks, TargetKind.SPACE, boxes)


def _rooms(scene: SceneBuilder, area: Rect, rows: Sequence[Sequence[str]]) -> dict[str, Box]:
    """For each pool, with its name at its left and room above it for the streams."""
    across, pitch = min(12, area.width // max(map(len, rows), default=1)), area.height / max(len(rows), 1)
    tall = 1 if scene.sizes.in_glyphs("pool") else min(4, max(1, round(pitch * 1.45) / 2))
    rooms = {}
    for index, row in enumerate(rows, 1):
        left, y = area.centred(across * len(row), 1).x, area.y + int(2 * index * pitch) / 2 - tall
        for n, name in enumerate(row):
            rooms[name] = Box(left + n * across + len(name), y, across - len(name), tall)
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


def _basin(scene: SceneBuilder, area: Rect, name: str, drops: int, worth: str) -> None:
    """The start or a bonus, which go by words."""
    scene.spread("basin", area)
    if name == START:
        words, rest = area.inset(1, 0).split_left(len(name) + 2)
        scene.centre(words, area.bottom - 1, name, "text")
    else:
        lines = wrap(name, area.width)
        for y, line in enumerate(lines, area.y + (area.height > 3)):
            scene.centre(area, y, line, "text")
        rest = area.split_top(area.height - 1)[1].centred(6, 1)
        if drops:
            rest, words = rest.split_left(3)
        scene.centre(words if drops else rest, rest.y, worth, "bold text")
    for n in range(drops):
        put_on(scene, _DROP, Box(*rest).part(n / drops, 0, (n + 1) / drops, 1), 1)
