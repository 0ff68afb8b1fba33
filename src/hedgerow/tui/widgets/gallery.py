"""The finished villages or gardens, as many side by side as fit."""

from collections.abc import Sequence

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
        """How many there is room for, across and down."""
        across, down = (max(each.smallest[n] for each in self.plaques) for n in (0, 1))
        columns = max(1, min(len(self.plaques), (self.size.width + _GAP) // (across + _GAP)))
        down += 2 + len(self.plaques[0].tally_rows(across))
        rows = max(1, min(-(-len(self.plaques) // columns), (self.size.height + 1) // down))
        return min(columns, -(-len(self.plaques) // rows)), rows

    @property
    def shows_all(self) -> bool:
        columns, rows = self.grid
        return columns * rows >= len(self.plaques)

    def begin_with(self, seat: int) -> None:
        """It matters only if they don't all fit."""
        self._first = seat % len(self.plaques)
        self.repaint()

    def turn(self, step: int) -> None:
        self.begin_with(self._first + step)

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        scene = SceneBuilder(area, SpriteSizes(self.plaques[0].art, painter))
        (columns, rows), first = self.grid, 0 if self.shows_all else self._first
        across = min(_LARGEST[0], (area.width + _GAP) // columns - _GAP)
        down = min(_LARGEST[1], (area.height + 1) // rows - 1)
        whole = area.centred(columns * (across + _GAP) - _GAP, rows * (down + 1) - 1)
        for place, plaque in enumerate([*self.plaques[first:], *self.plaques[:first]][: columns * rows]):
            row, column = divmod(place, columns)
            plaque.lay_out(
                scene, Rect(whole.x + column * (across + _GAP), whole.y + row * (down + 1), across, down)
            )
        return scene.done()
