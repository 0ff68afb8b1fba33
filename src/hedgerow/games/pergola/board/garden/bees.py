"""The spaces for bees, on buttercups and on lavender."""

from hedgerow.drawing.geometry import Box, Point
from hedgerow.games.pergola.board.garden.plot import Plot
from hedgerow.games.pergola.board.garden.scale import Scale
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Insect


def draw_space(plot: Plot, scale: Scale, perch: Perch, foot: Point, aside: Point) -> None:
    """A bee, or the mark of a free space. A key that would hide the bee is written `aside`."""
    size = scale.insect(Insect.BEE)
    box = Box(foot.x - size.width / 2, foot.y - size.height, *size)
    if taken := _is_taken(plot.garden, perch):
        box = plot.stand(Insect.BEE, size, foot, new=not _is_taken(plot.before, perch))
    elif scale.worded:
        space = scale.size("bee-space", 0.36 * scale.unit, 0.36 * scale.unit)
        plot.stand(
            "bee-space", space, Point(foot.x, foot.y - scale.down(max(0, size.height - space.height) / 3))
        )
    plot.place(
        perch,
        scale.sizes.snapped(Insect.BEE, box),
        aside if taken else Point(box.middle.x - 0.01, box.middle.y),
    )


def _is_taken(garden: Garden, perch: Perch) -> bool:
    assert perch.flower
    return perch.space < sum(garden.flowers.of(perch.flower)[perch.order : perch.order + 1])
