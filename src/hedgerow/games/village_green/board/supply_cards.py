"""The supply beside a large village: rows of cards, each under its heading."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.text import width
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.award_cards import award_card
from hedgerow.games.village_green.board.cards import back, vacancy
from hedgerow.games.village_green.board.green_cards import green_card
from hedgerow.games.village_green.board.stock import lay
from hedgerow.games.village_green.board.supply import MORE, SupplyLayout
from hedgerow.games.village_green.board.targets import AWARDS, DECKS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Deck

_CARD_WIDTH = 15
"""The least for an award with its title, or any flower's name on one row. The deck has what is left."""


class SupplyCards(SupplyLayout):
    def put_row(self, area: Rect, zones: Sequence[Zone]) -> list[SupplySpot]:
        """A heading, and under it the cards that have a place, which are returned."""
        scene, (row, *decks) = self.scene, zones
        spots, face_up = self.supply.spots(row), row not in AWARDS and self.supply.open and bool(decks)
        across = max(area.width // 4, 0 if len(spots) > 3 or face_up else _CARD_WIDTH)
        places = [Rect(area.x + n * across, area.y + 1, across, area.height - 1) for n in range(4)]
        places[3] = places[3]._replace(width=min(across, area.right - places[3].x))
        # It begins in the gutter, to leave room for the first card's tab.
        left = scene.write(area.x - 1, area.y, [self.heading(row, area.width)]) + 1
        shown = dict(zip(spots, places, strict=False))
        # An award that lies face up can't be read in a deck's narrow place.
        if decks and not (self.supply.open and places[3].width < across):
            shown |= dict.fromkeys(self.supply.spots(*decks)[:1], places[3])
        if not decks:
            scene.anchor(places[3], SupplySpot(Zone.HAND, 3))
        for spot, place in shown.items():
            lay(scene, self._card(place, spot), self.ring(spot))
            self._put_tab(place, spot, max(left, place.x))
            if spot == self.cursor.marked:
                scene.put("tip", Rect(place.right - 1, place.y, 1, 1))
            scene.target(place, spot)
        return list(shown)

    def _put_tab(self, card: Rect, spot: SupplySpot, left: int) -> None:
        """Its key, and what a green would bring, on a tab unlike the foot of the card above."""
        key = [(self.keys[spot], "bold reverse accent")] if spot in self.keys else []
        text, ink = self.note(spot) if isinstance(self.supply.card(spot), Green) else ("", "")
        fits = "reverse" in ink and not text.startswith("cover")
        lead = "deck" if self.supply.open and spot.zone in DECKS else "fits" * fits
        gap = " " * bool(key and (text or lead))
        tabs = [
            [*key, (words, ""), (text, ink)] for words in (gap + lead + " " * bool(lead and text), gap, "")
        ]
        tab = next(each for each in (*tabs, key) if width(each) <= max(card.right - left, 0))
        if across := width(tab):
            x = max(left, card.right - 1 - across)
            self.scene.spread(
                "slip", Box(x, card.y - 1, across, 1 if spot.zone in AWARDS else 1.22), "chosen"
            )
            self.scene.write(x, card.y - 1, tab)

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
        texts = [f" {text} at best ", text] if text.startswith(("+", "-")) else [text]
        if text.endswith(MORE) and (trial := self.cursor.choices.trial(spot)) and (best := trial.best):
            both = f"{best.uncovering:+}, cover {best.points:+}"
            texts = [f" {both} ", both, text]
        return award_card(area, sizes, self.awards[card], tuple(((each, ink),) for each in texts))
