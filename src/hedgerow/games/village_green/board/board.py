"""The whole board: where its parts go at each size."""

from collections.abc import Hashable, Sequence

from hedgerow.drawing.board import Board, Flight, Focus, Prompt, Reply, Sight, is_roomy
from hedgerow.drawing.canvas import DOUBLE, Canvas, Rect
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import shorten
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.flights import HELD_AWARD, flights
from hedgerow.games.village_green.board.options import OptionRow
from hedgerow.games.village_green.board.prompt import Prompts
from hedgerow.games.village_green.board.supply import SupplyPainter
from hedgerow.games.village_green.board.targets import SupplySpot, Zone
from hedgerow.games.village_green.board.village import paint_in_play, paint_miniature, paint_village
from hedgerow.games.village_green.rules.moves import Move
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.wording import VillageGreenWording

_LIST_WIDTH = 24
_MINIATURE_HEIGHT = 6


class VillageGreenBoard:
    def __init__(
        self, words: VillageGreenWording, sight: Sight[State], before: Board[State, Move] | None
    ) -> None:
        self.sight = sight
        self.cursor: Cursor = Cursor(
            words.game, sight, before.cursor if isinstance(before, VillageGreenBoard) else None
        )
        self.prompts = Prompts(words, self.cursor)

    def prompt(self) -> Prompt:
        return self.prompts.prompt()

    def focus(self) -> Focus:
        return self.prompts.focus()

    def press(self, key: str) -> Reply[Move]:
        return self.cursor.press(key)

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        return self.cursor.point(target, click)

    def suggest(self, move: Move) -> None:
        self.cursor.suggest(move)

    def flights(self, before: Sight[State], move: Move) -> Sequence[Flight]:
        return flights(before.view, move)

    def portrait_sizes(self, look: Look) -> Sequence[tuple[int, int]]:
        return ((56, 16), (56, 20), (72, 24), (88, 32))

    def paint_portrait(self, canvas: Canvas, area: Rect) -> None:
        sight = self.sight
        whole = area.centred(area.width // 4 * 4, area.height // 4 * 4)
        village = sight.view.villages[sight.seat]
        paint_village(canvas, whole, self.cursor.game.components, village, sight.names[sight.seat])

    def paint(self, canvas: Canvas, area: Rect) -> Rect | None:
        self.cursor.side_by_side = is_roomy(canvas)
        village, log = (self._paint_roomy if is_roomy(canvas) else self._paint_compact)(canvas, area)
        paint_in_play(canvas, village, self.cursor)
        canvas.anchors[HELD_AWARD] = canvas.place_of(SupplySpot(Zone.AWARD_DECK)) or village
        if self.cursor.option is not None:
            self._paint_options(canvas, village, area.y)
        return log

    def _paint_compact(self, canvas: Canvas, area: Rect) -> tuple[Rect, Rect | None]:
        strip = 2 if self.cursor.supply.open else 0
        across, down = min((area.width - _LIST_WIDTH) // 4, 20), min((area.height - strip) // 4, 9)
        side = min(area.width - 4 * across, 34)
        left = area.centred(4 * across + side, 1).x
        village = Rect(left, area.y + (area.height - strip - 4 * down) // 2, 4 * across, 4 * down)
        SupplyPainter(canvas, self.cursor).paint_list(
            Rect(village.right + (side > _LIST_WIDTH), area.y, side - (side > _LIST_WIDTH), area.height),
            Rect(left, village.bottom, village.width, area.bottom - village.bottom),
        )
        return village, None

    def _paint_roomy(self, canvas: Canvas, area: Rect) -> tuple[Rect, Rect | None]:
        small = min(max(area.width // 9, 14), 19)
        across, down = min((area.width - 4 * small - 3) // 4, 24), min(area.height // 4, 11)
        whole = area.centred(4 * across + 2 + 4 * small, min(area.height, 4 * down + 3))
        village = Rect(whole.x, whole.y + (whole.height - 4 * down + 1) // 2, 4 * across, 4 * down)
        side = Rect(village.right + 2, whole.y, 4 * small, whole.height)
        painter = SupplyPainter(canvas, self.cursor)
        y = painter.paint_cards(side, min((side.height - 13) // 3, 9))
        rest = Rect(side.x, y, side.width, side.bottom - y)
        if self.cursor.supply.open:
            painter.paint_to_come(rest)
            return village, None
        if len(self.sight.names) > 1:
            self._paint_rivals(canvas, rest)
            rest = Rect(rest.x, y + _MINIATURE_HEIGHT, rest.width, rest.height - _MINIATURE_HEIGHT)
        return village, rest.inset(1, 0)

    def _paint_rivals(self, canvas: Canvas, area: Rect) -> None:
        sight, game = self.sight, self.cursor.game
        players = len(sight.names)
        across = area.width // (players - 1)
        for column in range(players - 1):
            seat, x = (sight.seat + 1 + column) % players, area.x + 1 + column * across
            total = f" {game.total(sight.view, seat)}" if sight.points else ""
            canvas.write(x, area.y, [(shorten(sight.names[seat], across - 6), "bold"), (total, "gold")])
            miniature = Rect(x, area.y + 1, across - 1, 4)
            paint_miniature(canvas, miniature, game.components, sight.view.villages[seat], sight.points)

    def _paint_options(self, canvas: Canvas, village: Rect, top: int) -> None:
        """Over the columns' awards and never the greens, so that a space named by a tip stays in sight."""
        options, across, greens = self.cursor.options, village.width // 4, village.y + village.height // 4
        tall = min(len(options) + 2, greens - top)
        box = Rect(village.x + across, greens - tall, 3 * across, tall)
        canvas.fill(box, "card")
        if framed := tall == len(options) + 2:
            canvas.frame(box, DOUBLE, "green")
        for index, option in enumerate(options):
            row, here = Rect(box.x + 1, box.y + framed + index, box.width - 2, 1), index == self.cursor.option
            canvas.fill(row, "chosen" if here else "card")
            canvas.write(row.x + 1, row.y, [("► " if here else "  ", "bold accent"), (option.label, "")])
            canvas.write(row.right - 2, row.y, option.key, "accent")
            canvas.target(row, OptionRow(index))
