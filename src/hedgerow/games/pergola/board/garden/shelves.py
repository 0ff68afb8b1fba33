"""Setting things side by side, on as many shelves as they need."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.games.pergola.board.garden.plot import Plot, Shape, spanning


class Shelves(NamedTuple):
    slots: tuple[Shape, ...]
    last_gap: int
    """The clear columns at the right of each slot, which the last on a shelf needs no room for."""

    @classmethod
    def of_words(cls, phrases: Iterable[str], gap: int = 1) -> "Shelves":
        return cls(tuple((len(phrase) + gap, 1) for phrase in phrases), gap)

    def shapes(self, most: int) -> list[Shape]:
        """The least room on one shelf, on two, and so on up to `most`."""
        return [self._on(count) for count in range(1, min(most, len(self.slots)) + 1)] or [(0, 0)]

    def fit(self, room: Rect, most: int) -> bool:
        return any(across <= room.width and down <= room.height for across, down in self.shapes(most))

    def places(self, room: Rect, height_at: float, upwards: bool = False, spread: int = 1) -> list[Rect]:
        """Each slot's, on the fewest shelves that fit.

        `height_at` is the share of the spare rows that goes above them, and `spread` the most spare
        columns that go between two.
        """
        if not self.slots:
            return []
        shapes = map(self._on, range(1, len(self.slots) + 1))
        width, height = next(shape for shape in shapes if shape[0] <= room.width)
        shelves, places = list(self._filled(width)), []
        spread = min(spread, (room.width - width) // max(map(len, shelves)))
        y = room.y + int((room.height - height) * height_at) + height * upwards
        for shelf in shelves:
            tall = max(down for _, down in shelf)
            y -= tall * upwards
            used = sum(across + spread for across, _ in shelf) - spread - self.last_gap
            x = room.centred(used, tall).x
            for across, down in shelf:
                places.append(Rect(x, y + tall - down, across, down))
                x += across + spread
            y += tall * (not upwards)
        return places

    def _on(self, count: int) -> Shape:
        widths = [across for across, _ in self.slots]
        width = max(*widths, -(-sum(widths) // count)) - self.last_gap
        while len(shelves := list(self._filled(width))) > count:
            width += 1
        return width, sum(max(down for _, down in shelf) for shelf in shelves)

    def _filled(self, width: int) -> Iterator[list[Shape]]:
        shelf: list[Shape] = []
        used = 0
        for slot in self.slots:
            if used + slot[0] - self.last_gap > width:
                yield shelf
                shelf, used = [], 0
            shelf.append(slot)
            used += slot[0]
        yield shelf


def write_notice(
    plot: Plot, room: Rect, phrases: Sequence[str], height_at: float, gap: int = 1, art: str = "notice"
) -> list[Box]:
    """Words on one plain patch, wrapped between phrases. Returns where each is."""
    slots = Shelves.of_words(phrases, gap).places(room, height_at, spread=0)
    boxes = [Box(slot.x, slot.y, slot.width - gap, 1) for slot in slots]
    if boxes:
        plot.scene.spread(art, spanning(*boxes))
    for phrase, slot in zip(phrases, slots, strict=True):
        plot.scene.write(slot.x, slot.y, phrase.rstrip(), "text")
    return boxes
