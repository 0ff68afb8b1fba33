"""What a bed is, and the scene that all of a garden's beds draw on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.drawing.scene import Finish
from hedgerow.games.pergola.board.garden.scale import Scale
from hedgerow.games.pergola.board.targets import Perch, Target
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Lantern

Shape: TypeAlias = tuple[int, int]
"""Columns and rows."""


class Place(NamedTuple):
    box: Box
    key_at: tuple[int, int] | None
    written: bool = False
    """Whether it is a line of a list, rather than a piece."""


class View(NamedTuple):
    """All that the beds are drawn from."""

    garden: Garden
    before: Garden
    """What the garden has more than this is a preview."""
    leaf_colours: tuple[str, ...] = ()
    ready: tuple[Lantern, ...] = ()
    watched: Perch | None = None
    """A plant that is too tall to show whole is shown around this."""


class Plot:
    def __init__(self, scene: SceneBuilder, view: View) -> None:
        self.scene, self.view, self.garden, self.before = scene, view, view.garden, view.before
        self.backdrop = SceneBuilder(scene.area, scene.sizes)
        """For what must lie behind the cursor's halo."""
        self.places: dict[Target, Place] = {}
        """Those that the cursor can be on. A later one lies over an earlier one."""
        self.left_out = 0
        """How many pieces the bed in hand had no room for."""

    def stand(
        self, name: str, size: Size, foot: Point, tint: str = "", new: bool = False, mirrored: bool = False
    ) -> Box:
        """Put a piece with the middle of its foot at a point. One that is `new` is a preview."""
        room = Box(foot.x - size.width / 2, foot.y - size.height, *size)
        finish = Finish.PREVIEW if new else Finish.SOLID
        return self.scene.put(name, room, tint=tint, finish=finish, mirrored=mirrored) or room

    def label(self, x: int, y: int, text: str, ink: str = "text") -> None:
        """Words, on a patch of their own."""
        self.scene.spread("label", Rect(x, y, len(text), 1))
        self.scene.write(x, y, text, ink)

    def place(self, target: Target, box: Box | Rect, key_at: Point | None = None) -> None:
        self.places[target] = Place(Box(*box), (int(key_at.x), int(key_at.y)) if key_at else None)

    def place_words(self, target: Target, box: Box | Rect) -> None:
        """The key goes in its last column, since before a count it would read as a digit."""
        self.places[target] = Place(Box(*box), (int(box.right) - 1, int(box.y + (box.height - 1) / 2)), True)


@dataclass(frozen=True)
class Bed(ABC):
    """One part of a garden. It holds only the room to keep, so that no preview can move it."""

    @abstractmethod
    def shapes(self, scale: Scale) -> Sequence[Shape]:
        """The least rooms that it can be drawn in, widest first."""

    @abstractmethod
    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        """Returns the part of the room that it keeps, where no cloud may go."""

    @property
    def crowding(self) -> float:
        """About 1 for the fullest that play makes it, and 0 if nothing can be left out."""
        return 0

    def trimmed(self) -> "Bed":
        """With room for fewer pieces."""
        return self

    def in_miniature(self, garden: Garden) -> "Bed":
        """With no room for what is yet to come."""
        return self


def fewer(count: int) -> int:
    return count - max(1, (count - 8) // 3)


def spanning(*boxes: Box) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
