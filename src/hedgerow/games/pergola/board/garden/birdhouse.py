"""The birdhouse, and the leaves that the bird has brought to it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.pieces import leaf_art
from hedgerow.games.pergola.rules.garden import Garden


@dataclass(frozen=True)
class Birdhouse(Bed):
    """Its leaves are on a board beneath it, or beside it where rows are short."""

    count: int

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Birdhouse":
        return cls(max(len(garden.leaves) for garden in gardens))

    @property
    def crowding(self) -> float:
        return self.count / 5

    def trimmed(self) -> "Birdhouse":
        return replace(self, count=fewer(self.count))

    def _shelves(self, scale: Scale) -> Shelves:
        size = _leaf(scale)
        slot = scale.spaced(size.width), whole(size.height + scale.gap.height * scale.worded)
        return Shelves((slot,) * self.count, int(scale.gap.width))

    def _boards(self, scale: Scale) -> list[Shape]:
        """The sizes that the board can be, widest first."""
        rim = 2 * (bool(self.count) and not scale.cramped)
        return [
            (across + rim, down) for across, down in self._shelves(scale).shapes(min(5, self.count // 2 or 1))
        ]

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        wide, tall = map(whole, _house(scale))
        boards = self._boards(scale)
        beside = [(wide + across, max(tall, down)) for across, down in boards] if scale.unit < 3.5 else []
        return [(max(wide, across), tall + down) for across, down in boards] + beside

    def parts(self, room: Rect, scale: Scale) -> tuple[Box, Rect]:
        """The house and the board."""
        house, boards = _house(scale), self._boards(scale)
        wide, tall = map(whole, house)
        if fitting := [each for each in boards if each[0] <= room.width and tall + each[1] <= room.height]:
            across, down = min(fitting, key=lambda board: abs(board[0] - 1.5 * wide))
            across += (across - wide) % 2 if 0 < across < room.width else 0
            top = room.y + tall + (room.height - tall - down) * 2 // 5
            board = Rect(room.centred(across, 1).x, top, across, down)
            left = (
                board.x + scale.across((across - house.width) / 2)
                if across >= wide
                else room.centred(wide, 1).x
            )
            return Box(left, top - house.height, *house), board
        across, down = next(each for each in boards if wide + each[0] <= room.width)
        both = room.centred(wide + across, max(tall, down))
        board = Rect(both.x, both.bottom - down, across, down)
        return Box(board.right, both.bottom - house.height, *house), board

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        house, board = self.parts(room, scale)
        if scale.worded:
            plot.scene.spread("leaf-board", board)
        kept = [plot.stand("birdhouse", _house(scale), Point(house.middle.x, house.bottom)), Box(*board)]
        bird = scale.sizes.fit("bird", 0.7 * house.width, min(house.y - room.y, 0.4 * house.height))
        if bird and bird.height >= 1:
            kept.append(plot.stand("bird", bird, Point(house.middle.x, house.y + scale.down(0.1))))
        self._draw_leaves(plot, board.inset(not scale.cramped, 0), scale)
        return spanning(*kept)

    def _draw_leaves(self, plot: Plot, board: Rect, scale: Scale) -> None:
        slots = self._shelves(scale).places(board, height_at=0, spread=0)
        # One of each colour comes first, since that is what scores.
        colours = list(dict.fromkeys(plot.before.leaves))
        held = [*colours, *(Counter(plot.before.leaves) - Counter(colours)).elements()]
        leaves = [*held, *(Counter(plot.garden.leaves) - Counter(held)).elements()]
        plot.left_out += max(0, len(leaves) - self.count)
        for index, (colour, slot) in enumerate(zip(leaves, slots, strict=False)):
            name, tint = leaf_art(colour, (*plot.view.leaf_colours, *leaves))
            size = scale.size(name, slot.width - scale.gap.width, 2 * (slot.height - 0.1 * scale.gap.height))
            foot = Point(scale.middle(slot), slot.y + (slot.height + size.height) / 2)
            plot.stand(name, size, foot, tint, new=index >= len(held))


def _house(scale: Scale) -> Size:
    dots = scale.unit + (3 if scale.worded else 1)
    return scale.size("birdhouse", dots, dots)


def _leaf(scale: Scale) -> Size:
    dots = 0.6 * scale.unit + 0.7
    return scale.size("leaf-1", dots + 0.5, dots)
