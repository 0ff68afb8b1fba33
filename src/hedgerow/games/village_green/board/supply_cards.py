"""The supply beside a large village: rows of cards, each under its heading."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.award_cards import award_card
from hedgerow.games.village_green.board.cards import back, vacancy
from hedgerow.games.village_green.board.green_cards import green_card
from hedgerow.games.village_green.board.stock import lay
from hedgerow.games.village_green.board.supply import SupplyLayout
from hedgerow.games.village_green.board.targets import AWARDS, DECKS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Deck

_LEGEND = "A number is the most a card scores"
_AWARD_WIDTH = 15
"""The least for an award with its title. The deck makes do with what three of them leave."""


class SupplyCards(SupplyLayout):
    def put_row(self, area: Rect, zones: Sequence[Zone]) -> list[SupplySpot]:
        """A heading, and under it the cards that have a place, which are returned."""
        scene, (row, *decks) = self.scene, zones
        across = max(area.width // 4, _AWARD_WIDTH if row in AWARDS else 0)
        places = [Rect(area.x + n * across, area.y + 1, across, area.height - 1) for n in range(4)]
        places[3] = places[3]._replace(width=min(across, area.right - places[3].x))
        scene.write(area.x, area.y, [self.heading(row, area.width)])
        shown = dict(zip(self.supply.spots(row), places, strict=False))
        # An award that lies face up can't be read in a deck's narrow place.
        if decks and not (self.supply.open and places[3].width < across):
            shown |= dict.fromkeys(self.supply.spots(*decks)[:1], places[3])
        if not decks:
            scene.anchor(places[3], SupplySpot(Zone.HAND, 3))
            if self.cursor.choices.drawing and self.greens_show_points():
                scene.paragraph(places[3].inset(1, 0), _LEGEND, "dim")
        for spot, place in shown.items():
            self._put_card(place, spot)
        return list(shown)

    def _put_card(self, area: Rect, spot: SupplySpot) -> None:
        scene, right = self.scene, area.right - 1
        lay(scene, self._card(area, spot), self.ring(spot))
        if spot in self.keys:
            right = scene.write_right(right, area.y - 1, f"[{self.keys[spot]}]", "accent")
        if isinstance(self.supply.card(spot), Green):
            scene.write_right(right, area.y - 1, [self.note(spot)])
        if self.supply.open and spot.zone in DECKS:
            scene.write(area.x, area.y - 1, "deck", "dim")
        if spot == self.cursor.marked:
            scene.put("tip", Rect(area.right - 1, area.y, 1, 1))
        scene.target(area, spot)

    def _card(self, area: Rect, spot: SupplySpot) -> Scene:
        sizes, card = self.scene.sizes, self.supply.card(spot)
        if card is None:
            return vacancy(area, sizes, "slot" if spot.zone in AWARDS else "space", "deck", ("empty", "dim"))
        if is_hidden(card):
            left = counted(len(self.supply.zones[spot.zone]), "card") if spot.zone in DECKS else ""
            return back(area, sizes, DECKS.get(spot.zone, Deck.GREENS), left)
        if isinstance(card, Green):
            return green_card(area, sizes, card)
        text, ink = self.note(spot)
        texts = [f" {text} at best ", f"best {text}"] if text.startswith(("+", "-")) else [text]
        return award_card(area, sizes, self.awards[card], tuple(((each, ink),) for each in texts))
