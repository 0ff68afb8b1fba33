"""The whole board."""

from collections.abc import Hashable, Sequence

from hedgerow.drawing.board import Board, BoardInput, Flight, Focus, Prompt, Reply
from hedgerow.drawing.canvas import DOUBLE, Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.legacy import legacy
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.village_green.art import ART
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.flights import HELD_AWARD, flights
from hedgerow.games.village_green.board.focus import focus
from hedgerow.games.village_green.board.layout import Layout, lay_out
from hedgerow.games.village_green.board.options import OptionRow
from hedgerow.games.village_green.board.prompt import Prompts
from hedgerow.games.village_green.board.rivals import paint_rivals, seats_shown
from hedgerow.games.village_green.board.supply_cards import SupplyCards
from hedgerow.games.village_green.board.supply_list import SupplyList
from hedgerow.games.village_green.board.targets import CORNER, DECKS, SupplySpot, VillageCell, Zone
from hedgerow.games.village_green.board.to_come import ToCome
from hedgerow.games.village_green.board.village import cell_areas, paint_in_play, paint_village
from hedgerow.games.village_green.rules.moves import Move
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.wording import VillageGreenWording


class VillageGreenBoard:
    art = ART

    def __init__(
        self, words: VillageGreenWording, inputs: BoardInput[State], before: Board[State, Move] | None
    ) -> None:
        self.inputs = inputs
        self.cursor: Cursor = Cursor(
            words.game, inputs, before.cursor if isinstance(before, VillageGreenBoard) else None
        )
        self.prompts = Prompts(words, self.cursor)

    def prompt(self) -> Prompt:
        return self.prompts.prompt()

    def focus(self) -> Focus:
        return focus(self.cursor)

    def press(self, key: str) -> Reply[Move]:
        return self.prompts.with_rule(self.cursor.press(key))

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        return self.prompts.with_rule(self.cursor.point(target, click))

    def suggest(self, move: Move) -> None:
        self.cursor.suggest(move)

    def flights(self, before: BoardInput[State], move: Move) -> Sequence[Flight]:
        return flights(before.view, move)

    def portrait_sizes(self, sizes: SpriteSizes) -> Sequence[tuple[int, int]]:
        return ((56, 16), (59, 18), (64, 24), (76, 28), (88, 32))

    def lay_out(self, area: Rect, sizes: SpriteSizes) -> Scene:
        return legacy(self.paint, area, sizes)

    def lay_out_portrait(self, area: Rect, sizes: SpriteSizes) -> Scene:
        return legacy(self.paint_portrait, area, sizes)

    def paint_portrait(self, canvas: Canvas, area: Rect) -> None:
        inputs, components = self.inputs, self.cursor.game.components
        whole = area.centred(min(area.width, 4 * area.height), min(area.height, area.width // 2))
        village = inputs.view.villages[inputs.seat]
        paint_village(canvas, whole, components, village, inputs.names[inputs.seat], inputs.points)

    def paint(self, canvas: Canvas, area: Rect) -> Rect | None:
        cursor = self.cursor
        layout = lay_out(area, len(seats_shown(self.inputs)), puzzle=cursor.supply.open)
        cursor.side_by_side = bool(layout.card_heights)
        paint_in_play(canvas, layout.village, cursor)
        self._paint_supply(canvas, layout)
        if layout.others and not cursor.supply.open:
            paint_rivals(canvas, layout.others, cursor.game.components, self.inputs)
        self._anchor(canvas, layout.village)
        if cursor.option is not None:
            self._paint_options(canvas, layout.village, area.y)
        return layout.log

    def _paint_supply(self, canvas: Canvas, layout: Layout) -> None:
        cursor, supply = self.cursor, self.cursor.supply
        to_come, strip = ToCome(canvas, cursor), layout.others if supply.open else None
        if cursor.side_by_side:
            SupplyCards(canvas, cursor).paint(layout.supply, layout.card_heights)
            rest = [spot for spot in supply.spots(*DECKS) if spot.index]
        else:
            listing, rest = SupplyList(canvas, cursor), supply.spots(Zone.GREEN_DECK) if strip else []
            listed = [spot for spot in supply.spots() if spot not in rest]
            # The strip takes the awards that the list can't, if that spares it from scrolling.
            last = listing.overflow(layout.supply, listed)
            if strip and to_come.holds(strip, rest + last):
                listed, rest = [spot for spot in listed if spot not in last], rest + last
            listing.paint(layout.supply, listed)
        if strip:
            to_come.paint(strip, rest)

    def _anchor(self, canvas: Canvas, village: Rect) -> None:
        """A drawn card may be played at once, so its flight needs an end even when it is no longer there."""
        at, drawn = self.cursor.at, SupplySpot(Zone.HAND, 3)
        held = at if self.cursor.choices.awarding and isinstance(at, VillageCell) else CORNER
        canvas.anchors[HELD_AWARD] = cell_areas(village)[held]
        if place := canvas.place_of(drawn) or canvas.place_of(SupplySpot(Zone.HAND, 2)):
            canvas.anchors[drawn] = place

    def _paint_options(self, canvas: Canvas, village: Rect, top: int) -> None:
        """Over the columns' awards and never the greens, so that a space named by a tip stays in sight."""
        options, first = self.cursor.options, cell_areas(village)[VillageCell(1, 1)]
        greens = first.y
        tall = min(len(options) + 2, greens - top)
        box = Rect(first.x, greens - tall, village.right - first.x, tall)
        canvas.fill(box, "card")
        if framed := tall == len(options) + 2:
            canvas.frame(box, DOUBLE, "green")
        for index, option in enumerate(options):
            row, here = Rect(box.x + 1, box.y + framed + index, box.width - 2, 1), index == self.cursor.option
            canvas.fill(row, "chosen" if here else "card")
            canvas.write(row.x + 1, row.y, [("► " if here else "  ", "bold accent"), (option.label, "")])
            canvas.write(row.right - 2, row.y, option.key, "accent")
            canvas.target(row, OptionRow(index))
