"""The supply beside a small village: one list, in the order of its keys."""

from collections.abc import Sequence
from itertools import accumulate

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Line, Span, width
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.faces import list_faces
from hedgerow.games.village_green.board.supply import SupplyPainter
from hedgerow.games.village_green.board.targets import AWARDS, DECKS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.greens import Green

_INDENT = 3
"""Of a card, for the cursor and the card's key."""
_NAMED = 28
"""The room in which any flower can be named beside its feature and its points."""
_TITLES = 3
_TITLE = 9
"""The width of the longest title, with its margins."""


class SupplyList(SupplyPainter):
    def overflow(self, area: Rect, spots: Sequence[SupplySpot]) -> list[SupplySpot]:
        """The last of these, for which there is no room even in the fewest words."""
        heights = (min(map(len, self._wordings(spot, area))) for spot in spots)
        return [
            spot for spot, end in zip(spots, accumulate(heights), strict=True) if _TITLES + end > area.height
        ]

    def paint(self, area: Rect, spots: Sequence[SupplySpot]) -> None:
        # A face-down deck moves up beside its title when room is short.
        short = self.overflow(area, spots) and not self.supply.open
        entries = self._entries(area, [spot for spot in spots if not (short and spot.zone in DECKS)])
        groups = {row: (title, deck) for title, row, deck in self.groups(area.width)}
        items: list[Zone | SupplySpot] = []
        for row, (_, deck) in groups.items():
            items += [row, *(spot for spot in entries if spot.zone in (row, deck))]
        heights = [len(entries[item]) if isinstance(item, SupplySpot) else 1 for item in items]
        at = self.cursor.at
        first, last = _window(heights, items.index(at) if at in entries else 0, area.height)

        y, airy = area.y, sum(heights) + 2 <= area.height
        if first:
            self._paint_more(area._replace(height=1), "↑ back to the hand", items[:first][::-1])
            y += 1
        for item, height in zip(items[first:last], heights[first:last], strict=True):
            if isinstance(item, SupplySpot):
                self._paint_entry(area._replace(y=y, height=height), item, entries[item])
            else:
                y += 1 if airy and y > area.y else 0
                title, deck = groups[item]
                self._paint_title(area._replace(y=y, height=1), title, item, deck if short else None)
            y += height
        if below := items[last:]:
            self._paint_more(area._replace(y=y, height=1), f"↓ {counted(len(below), 'more award')}", below)

    def _entries(self, area: Rect, spots: Sequence[SupplySpot]) -> dict[SupplySpot, Sequence[Line]]:
        """Each has its fewest words, and any rows over go to fuller ones, from the top down."""
        entries = {spot: min(self._wordings(spot, area), key=len) for spot in spots}
        for spot, lines in entries.items():
            spare = max(area.height - _TITLES - sum(map(len, entries.values())), 0)
            entries[spot] = next(
                each for each in self._wordings(spot, area) if len(each) <= len(lines) + spare
            )
        return entries

    def _paint_title(self, area: Rect, title: Span, row: Zone, deck: Zone | None) -> None:
        self.canvas.write(area.x + 1, area.y, [title])
        if deck:
            place, spot = area._replace(x=area.x + _TITLE, width=area.width - _TITLE), SupplySpot(deck)
            self._paint_entry(place, spot, self._wordings(spot, place)[0])
        else:
            self.canvas.write_right(area.right, area.y, self._aside(row))

    def _aside(self, row: Zone) -> list[Span]:
        """At the end of a title. The footer has no room for `s` when the supply is a list."""
        inputs = self.cursor.inputs
        if row is Zone.HAND and self.greens_show_points():
            return [("at best", "dim")]
        if row is Zone.GREEN_ROW and inputs.active and inputs.tips and not self.supply.open:
            return [("s", "bold accent"), (" unseen", "dim")]
        return []

    def _wordings(self, spot: SupplySpot, area: Rect) -> Sequence[Sequence[Line]]:
        """The fullest first."""
        card, room = self.supply.card(spot), area.width - _INDENT
        if spot.zone in DECKS and not self.supply.open:
            left = len(self.supply.zones[spot.zone])
            return [[[(f"deck {left}" if left else "no deck", "dim" if left > 1 else "bold gold")]]]
        if card is None or is_hidden(card):
            return [[[("░" * 12, "green")]]]
        if isinstance(card, Green):
            points, _ = self.badge(spot)
            return [
                [cards.green_line(card, room - 1 - (len(points) + 1 if points else 0), named=room > _NAMED)]
            ]
        return list_faces(self.awards[card], room)

    def _paint_entry(self, area: Rect, spot: SupplySpot, lines: Sequence[Line]) -> None:
        canvas, edge = self.canvas, self.edge(spot)
        award = isinstance(card := self.supply.card(spot), str) and not is_hidden(card)
        if edge or (award and self.supply.spots(*AWARDS).index(spot) % 2 == 0):
            canvas.fill(area, "chosen" if edge is cards.CURSOR else "card")
        if edge:
            canvas.write(area.x, area.y, "►" if edge is cards.CURSOR else "›", edge.ink)
        if spot in self.keys:
            canvas.write(area.x + 1, area.y, f"{self.keys[spot]})", "accent")
        elif award:
            canvas.write(area.x + 1, area.y, "↓" if spot.zone in DECKS else "·", "faint")
        if spot == self.cursor.marked:
            canvas.write(area.x + 2, area.y, "★", "bold gold")
        indent = _INDENT + 1 if max(map(width, lines)) < area.width - _INDENT else _INDENT
        for y, line in enumerate(lines, area.y):
            canvas.write(area.x + indent, y, line, room=area.width - indent)
        # What an award would bring is left to the board rather than be taken for a part of its rule.
        if spot in self.going_under or not award:
            text, ink = self.badge(spot)
            if indent + width(lines[0]) + len(text) <= area.width:
                canvas.write_right(area.right, area.y, text, ink)
            elif spot in self.going_under:
                canvas.write(area.x + 1, area.y, f"{text[0]}.", ink)
        canvas.target(area, spot)

    def _paint_more(self, area: Rect, words: str, beyond: Sequence[Zone | SupplySpot]) -> None:
        """It stands for the cards out of sight, and a click on it goes to the furthest."""
        self.canvas.write(area.x + 1, area.y, words, "accent")
        for spot in beyond:
            if isinstance(spot, SupplySpot):
                self.canvas.target(area, spot)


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
