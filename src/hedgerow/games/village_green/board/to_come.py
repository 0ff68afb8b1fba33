"""The cards of a puzzle's decks that the supply has no place for, run on in the order that they will come."""

from collections.abc import Mapping, Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Line, spans, width
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.faces import list_faces, named
from hedgerow.games.village_green.board.supply import SupplyPainter
from hedgerow.games.village_green.board.targets import SupplySpot, Zone
from hedgerow.games.village_green.rules.greens import Green

_TITLE = " Next:"
_SHORT = 17


class ToCome(SupplyPainter):
    def holds(self, area: Rect, spots: Sequence[SupplySpot]) -> bool:
        return _fits(area, self._lines(area, spots))

    def paint(self, area: Rect, spots: Sequence[SupplySpot]) -> None:
        lines = self._lines(area, spots)
        # Should every award be a long one, those furthest from reach are only named.
        for spot in reversed(spots):
            if isinstance(card := self.supply.card(spot), str) and not _fits(area, lines):
                lines[spot] = named(self.awards[card], _SHORT)
        if spots:
            self.canvas.write(area.x, area.y, _TITLE, "bold")
        for spot, place in _flow(area, lines).items():
            edge = self.edge(spot)
            if edge or spot.zone is Zone.AWARD_DECK:
                self.canvas.fill(place, "chosen" if edge else "card")
            self.canvas.write(place.x, place.y, [("►" if edge else " ", "bold accent"), *spans(lines[spot])])
            self.canvas.target(place, spot)

    def _lines(self, area: Rect, spots: Sequence[SupplySpot]) -> dict[SupplySpot, Line]:
        lines: dict[SupplySpot, Line] = {}
        for spot in spots:
            card, room = self.supply.card(spot), area.width - 2
            lead = [(f"{self.keys[spot]}) ", "accent")] if spot in self.keys else []
            if isinstance(card, Green):
                lines[spot] = [*lead, *cards.green_line(card, _SHORT)]
                continue
            # These are not the next awards, if a list has those above them.
            if not self.cursor.side_by_side and all(each.zone is not spot.zone for each in lines):
                lead = [("Last: ", "bold purple"), *lead]
            award = self.awards[str(card)]
            rule = next((face[0] for face in list_faces(award, room) if len(face) == 1), named(award, room))
            lines[spot] = [*lead, *spans(rule)]
        return lines


def _flow(area: Rect, lines: Mapping[SupplySpot, Line]) -> dict[SupplySpot, Rect]:
    places, x, y = {}, area.x + len(_TITLE), area.y
    for spot, line in lines.items():
        size = width(line) + 1
        if x + size > area.right:
            x, y = area.x, y + 1
        places[spot] = Rect(x, y, size, 1)
        x += size + 1
    return places


def _fits(area: Rect, lines: Mapping[SupplySpot, Line]) -> bool:
    return all(area.holds(place.right - 1, place.y) for place in _flow(area, lines).values())
