"""The finished villages or gardens, as many side by side as fit."""

from collections.abc import Sequence
from itertools import product

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.plaque import Plaque
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.tui.widgets.scene_view import SceneView

_GAP = 2
_LARGEST = (104, 38)


class Gallery(SceneView):
    def __init__(self, plaques: Sequence[Plaque]) -> None:
        super().__init__()
        self.plaques = plaques
        self._first = 0

    @property
    def grid(self) -> tuple[int, int]:
        """How many are shown, across and down: the most that fit, with their points if they can."""
        count = len(self.plaques)

        def merit(grid: tuple[int, int]) -> tuple[int, bool, int, int]:
            across, down = self._room(*grid)
            spare = min(down - 1 - (each.least_rows(across) or down) for each in self.plaques)
            shown = min(count, grid[0] * grid[1]) if spare >= 0 else 0
            # A board is wider than it is tall, so neither a sliver nor a tower is of use to it.
            return (
                shown,
                spare >= len(self.plaques[0].tally_rows(across)),
                min(across, 4 * down),
                -grid[0] * grid[1],
            )

        best = max(product(range(1, count + 1), range(1, count + 1)), key=merit)
        return best if merit(best)[0] else (1, 1)

    def least_rows(self, width: int, columns: int) -> int:
        """Those that the portraits need, with this many side by side in that width."""
        return max(each.least_rows(_share(width, columns)) or 0 for each in self.plaques)

    def _room(self, columns: int, rows: int) -> tuple[int, int]:
        """The room for each plaque."""
        across, down = _share(self.size.width, columns), (self.size.height + 1) // rows - 1
        return min(across, _LARGEST[0]), min(down, _LARGEST[1])

    @property
    def shows_all(self) -> bool:
        columns, rows = self.grid
        return columns * rows >= len(self.plaques)

    def begin_with(self, seat: int) -> None:
        """Show this seat first, which matters only if they don't all fit."""
        self._first = seat % len(self.plaques)
        self.repaint()

    def turn(self, step: int) -> None:
        self.begin_with(self._first + step)

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        scene = SceneBuilder(area, SpriteSizes(self.plaques[0].art, painter))
        (columns, rows), first = self.grid, 0 if self.shows_all else self._first
        across, down = self._room(columns, rows)
        whole = area.centred(columns * (across + _GAP) - _GAP, rows * (down + 1) - 1)
        for place, plaque in enumerate([*self.plaques[first:], *self.plaques[:first]][: columns * rows]):
            row, column = divmod(place, columns)
            plaque.lay_out(
                scene, Rect(whole.x + column * (across + _GAP), whole.y + row * (down + 1), across, down)
            )
        return scene.done()


def _share(width: int, columns: int) -> int:
    return (width + _GAP) // columns - _GAP
