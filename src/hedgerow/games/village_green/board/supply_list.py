"""The supply as a list, in the order of its keys: all of it beside a small village, or a puzzle's awards."""

from collections.abc import Sequence
from itertools import accumulate

from hedgerow.drawing.geometry import Rect
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.faces import Face
from hedgerow.games.village_green.board.slips import MARGIN, Slips, is_pictured, is_titled
from hedgerow.games.village_green.board.supply import GROUPS
from hedgerow.games.village_green.board.targets import DECKS, SupplySpot, Zone

_HEADING = 9
"""The width of the longest heading that has a deck beside it, with its margins."""


class SupplyList(Slips):
    def put(self, area: Rect, spots: Sequence[SupplySpot], headings: Sequence[Zone]) -> None:
        # A face-down deck lies beside its heading.
        entries = self._entries(
            area.width,
            area.height - len(headings),
            [spot for spot in spots if self.supply.open or spot.zone not in DECKS],
        )
        items: list[Zone | SupplySpot] = []
        for zones in GROUPS:
            items += [*(zone for zone in zones if zone in headings), *(s for s in entries if s.zone in zones)]
        heights = [len(entries[item]) if isinstance(item, SupplySpot) else 1 for item in items]
        at = self.cursor.at
        first, last = _window(heights, items.index(at) if at in entries else 0, area.height)

        y, airy = area.y, sum(heights) + 2 <= area.height
        if first:
            self._put_more(area._replace(height=1), "↑ back to the top", items[:first][::-1])
            y += 1
        for item, height in zip(items[first:last], heights[first:last], strict=True):
            if isinstance(item, SupplySpot):
                self.put_slip(area._replace(y=y, height=height), item, entries[item])
            else:
                y += 1 if airy and y > area.y else 0
                self._put_heading(area._replace(y=y, height=1), item)
            y += height
        if below := [item for item in items[last:] if isinstance(item, SupplySpot)]:
            self._put_more(area._replace(y=y, height=1), f"↓ {counted(len(below), 'more card')}", below)

    def _entries(self, across: int, down: int, spots: Sequence[SupplySpot]) -> dict[SupplySpot, Face]:
        """Each has its fewest rows. Any over go to naming pictures, then to titles and fuller words."""
        wordings = {spot: self.wordings(spot, across) for spot in spots}
        entries = {spot: min(wordings[spot], key=len) for spot in spots}
        spare = down - sum(map(len, entries.values()))
        untitled = (spot for spot in spots if not is_titled(entries[spot]))
        for spot in (*sorted(untitled, key=lambda spot: not is_pictured(entries[spot][0])), *spots, *spots):
            if spare > 0:
                fuller = next(each for each in wordings[spot] if len(each) <= len(entries[spot]) + 1)
                spare -= len(fuller) - len(entries[spot])
                entries[spot] = fuller
        return entries

    def _put_heading(self, area: Rect, row: Zone) -> None:
        self.scene.write(area.x + MARGIN, area.y, [self.heading(row, area.width - MARGIN)])
        deck = next(zones[-1] for zones in GROUPS if row in zones)
        if deck in DECKS and not self.supply.open:
            _, place = area.split_left(_HEADING)
            self.put_slip(place, SupplySpot(deck), self.wordings(SupplySpot(deck), place.width)[0])
        elif row is Zone.HAND and (legend := self.legend()):
            self.scene.write_right(area.right, area.y, legend, "dim")

    def _put_more(self, area: Rect, words: str, beyond: Sequence[Zone | SupplySpot]) -> None:
        """It stands for the cards out of sight, and a click on it goes to the furthest."""
        self.scene.write(area.x + MARGIN, area.y, words, "accent")
        for spot in beyond:
            if isinstance(spot, SupplySpot):
                self.scene.target(area, spot)


def _window(heights: Sequence[int], wanted: int, room: int) -> tuple[int, int]:
    """The run of items to show: from the top if that takes in the one wanted, or else to the end.

    A row is kept to point to any that are left out.
    """

    def fitting(run: Sequence[int], rows: int) -> int:
        return len(run) if sum(run) <= rows else sum(used < rows for used in accumulate(run))

    if wanted < (last := fitting(heights, room)):
        return 0, last
    first = min(wanted, len(heights) - fitting(heights[::-1], room))
    return first, first + fitting(heights[first:], room - 1)
