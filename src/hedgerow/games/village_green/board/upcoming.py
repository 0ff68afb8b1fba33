"""The greens of a puzzle's deck, run on in the order that they will come."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import width
from hedgerow.games.village_green.board.faces import Face
from hedgerow.games.village_green.board.slips import MARGIN, Slips
from hedgerow.games.village_green.board.targets import SupplySpot

_HEADING = "Next"
_ROOM = 40
"""Enough for any green on one row."""


class Upcoming(Slips):
    def held(self, area: Rect, spots: Sequence[SupplySpot]) -> Sequence[SupplySpot]:
        """As many of the last of these as there is room for."""
        return next(spots[n:] for n in range(len(spots) + 1) if self._flow(area, spots[n:]) is not None)

    def put(self, area: Rect, spots: Sequence[SupplySpot]) -> None:
        if spots:
            self.scene.write(area.x, area.y, _HEADING, "bold green")
        for spot, (place, lines) in (self._flow(area, spots) or {}).items():
            self.put_slip(place, spot, lines)

    def _flow(self, area: Rect, spots: Sequence[SupplySpot]) -> dict[SupplySpot, tuple[Rect, Face]] | None:
        places, x, y = {}, area.x + len(_HEADING) + 1, area.y
        for spot in spots:
            lines = self.wordings(spot, _ROOM)[0]
            across = MARGIN + width(lines[0])
            if x + across > area.right:
                x, y = area.x, y + 1
            places[spot] = Rect(x, y, across, 1), lines
            x += across
        return places if y < area.bottom else None
