"""How large a bed's pieces are drawn."""

from math import ceil, floor
from typing import NamedTuple

from hedgerow.drawing.geometry import Size
from hedgerow.drawing.sizes import SpriteSizes

_LEAST = 1.2
_SLACK = 1e-6


class Scale(NamedTuple):
    """Pieces are measured in dots. A dot is square: a cell wide, and half a cell high."""

    sizes: SpriteSizes
    unit: float
    """The dots across a hollyhock."""
    worded: bool = True
    """False in a miniature, which has no words and nothing to point at."""

    def size(self, name: str, across: float, down: float) -> Size:
        """In cells: as large as fits so many dots, or else as small as the painter has it."""
        fitted = self.sizes.fit(name, max(across, _LEAST), max(down, _LEAST) / 2)
        return fitted or self.sizes.smallest(name) or Size(0, 0)

    def insect(self, name: str) -> Size:
        """On its flower."""
        return self.size(name, 0.6 * self.unit + 1.2, 0.6 * self.unit + 0.2)

    def across(self, columns: float) -> float:
        """Rounded down to what the painter can do."""
        return floor(columns / self.sizes.grain.width + _SLACK) * self.sizes.grain.width

    def down(self, rows: float) -> float:
        """Rounded down to what the painter can do."""
        return floor(rows / self.sizes.grain.height + _SLACK) * self.sizes.grain.height

    def spaced(self, columns: float) -> int:
        """The whole columns that keep a piece this wide from touching the next."""
        return whole(columns + self.sizes.grain.width)


def whole(cells: float) -> int:
    """Rounded up."""
    return ceil(cells - _SLACK)
