"""The supply beside a large village: three rows of cards, each under its title."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.supply import SupplyPainter
from hedgerow.games.village_green.board.targets import DECKS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Deck

_LEGEND = "A number is the most a card scores"


class SupplyCards(SupplyPainter):
    def paint(self, area: Rect, heights: Sequence[int]) -> None:
        across, y = area.width // 4, area.y
        for (title, row, deck), height in zip(self.groups(area.width), heights, strict=True):
            places = [Rect(area.x + column * across, y + 1, across, height) for column in range(4)]
            self.canvas.write(area.x + 1, y, [title])
            for place, spot in zip(places, self.supply.spots(row), strict=False):
                self._paint_card(place, spot)
            if deck:
                self._paint_card(places[3], SupplySpot(deck))
            else:
                self.canvas.anchors[SupplySpot(Zone.HAND, 3)] = places[3]
                if self.cursor.choices.drawing and self.greens_show_points():
                    self.canvas.paragraph(places[3].inset(1, 1), _LEGEND, "dim")
            y += height + 1

    def _paint_card(self, area: Rect, spot: SupplySpot) -> None:
        canvas, card, edge = self.canvas, self.supply.card(spot), self.edge(spot)
        text, ink = self.badge(spot)
        if card is None:
            cards.paint_gap(canvas, area, "no deck", edge)
        elif is_hidden(card):
            left = counted(len(self.supply.zones[spot.zone]), "card") if spot.zone in DECKS else ""
            cards.paint_back(canvas, area, left, DECKS.get(spot.zone, Deck.GREENS), edge)
        elif isinstance(card, Green):
            cards.paint_green(canvas, area, card, edge)
            if text:
                canvas.write_right(area.right - 1, area.bottom - 2, f" {text} ", f"bold {ink} on ground")
        else:
            worth = f" {text} at best " if text.startswith(("+", "-")) else f" {text} "
            cards.paint_award(canvas, area, self.awards[card], [(worth, ink)] if text else "", edge)
        if self.supply.open and spot.zone in DECKS:
            canvas.write(area.x + 1, area.y - 1, "deck", "dim")
        if spot in self.keys:
            canvas.write_right(area.right - 1, area.y - 1, f"[{self.keys[spot]}]", "accent")
        if spot == self.cursor.marked:
            canvas.write(area.right - 1, area.y, "★", "bold gold")
        if card is not None or not self.supply.open:
            canvas.target(area, spot)
