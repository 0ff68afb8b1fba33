"""The spaces for bees, on buttercups and on lavender."""

from hedgerow.drawing.geometry import Box, Point, Size
from hedgerow.games.pergola.board.garden.plot import Plot
from hedgerow.games.pergola.board.garden.scale import Scale
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Insect


def draw_space(plot: Plot, scale: Scale, perch: Perch, room: Box, aside: Point) -> None:
    """A bee that fills the room, or the mark of a free space. A key that would hide the bee goes `aside`."""
    box = scale.sizes.snapped(Insect.BEE, room)
    if _is_taken(plot.garden, perch):
        new = not _is_taken(plot.before, perch)
        plot.stand(Insect.BEE, Size(box.width, box.height), Point(box.middle.x, box.bottom), new=new)
        plot.place(perch, box, aside)
        return
    if scale.worded:
        mark = scale.size("bee-space", 0.55 * box.width, 1.1 * box.height)
        foot = Point(box.middle.x, box.bottom - scale.down(max(0, box.height - mark.height) / 3))
        plot.stand("bee-space", mark, foot)
    plot.place(perch, box, Point(box.middle.x - 0.01, box.middle.y))


def _is_taken(garden: Garden, perch: Perch) -> bool:
    assert perch.flower
    return perch.space < sum(garden.flowers.of(perch.flower)[perch.order : perch.order + 1])
