"""How large a bed's pieces are drawn."""

from math import ceil, floor
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect, Size
from hedgerow.drawing.sizes import SpriteSizes

_FEWEST_DOTS = 1.2
_SLACK = 1e-6


class Scale(NamedTuple):
    """Pieces are measured in dots. A dot is square: a cell wide, and half a cell high."""

    sizes: SpriteSizes
    unit: float
    """The dots from one hollyhock to the next above it."""
    worded: bool = True
    """False in a miniature, which has no words and nothing to point at."""

    @property
    def cramped(self) -> bool:
        """Whether pieces are so small that fitting them all in comes before good looks."""
        return self.unit < 2.5

    @property
    def packed(self) -> bool:
        """Whether pieces may even touch, as the last resort before some are left out."""
        return self.unit <= 2

    @property
    def blocky(self) -> bool:
        """Whether a dot is the finest that the painter can draw, so that small pieces lose their shapes."""
        return self.sizes.grain == (1, 0.5)

    @property
    def coarse(self) -> bool:
        """Whether a pot or a dragonfly would be a mere blob, and is better put in words."""
        return self.worded and self.blocky and self.unit < 5

    @property
    def vivid(self) -> bool:
        """Whether pictures are so clear that they need no list or name."""
        return self.sizes.painter == "pixels" and self.unit >= 3

    @property
    def lettered(self) -> bool:
        """Whether pieces are mere characters, which words must help out."""
        return self.worded and self.sizes.painter == "glyphs"

    @property
    def gap(self) -> Size:
        """The least that keeps pieces from running together. Rows of glyphs never do."""
        return Size(self.sizes.grain.width, self.sizes.grain.height % 1)

    def size(self, name: str, across: float, down: float) -> Size:
        """In cells: as large as fits so many dots, or else as small as the painter has it."""
        fitted = self.sizes.fit(name, max(across, _FEWEST_DOTS), max(down, _FEWEST_DOTS) / 2)
        return fitted or self.sizes.smallest(name) or Size(0, 0)

    def insect(self, name: str) -> Size:
        """On its flower."""
        return self.size(name, 0.55 * self.unit + 1.4, 0.55 * self.unit + 0.4)

    def across(self, columns: float) -> float:
        """Rounded down to what the painter can do."""
        return floor(columns / self.sizes.grain.width + _SLACK) * self.sizes.grain.width

    def down(self, rows: float) -> float:
        """Rounded down to what the painter can do."""
        return floor(rows / self.sizes.grain.height + _SLACK) * self.sizes.grain.height

    def spaced(self, columns: float) -> int:
        """The whole columns for a piece this wide and the gap after it."""
        return whole(columns + self.gap.width)

    def middle(self, slot: Rect) -> float:
        """Of what stands in a slot that ends with a gap."""
        return slot.x + (slot.width - self.gap.width) / 2


def whole(cells: float) -> int:
    """Rounded up."""
    return ceil(cells - _SLACK)
