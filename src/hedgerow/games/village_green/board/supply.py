"""The hand, the rows and the decks: as a list beside a small village, or as cards beside a large one."""

from collections.abc import Sequence

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, shorten, spans, width
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.faces import Face, coloured, face, one_line
from hedgerow.games.village_green.board.targets import DECKS, ROWS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.awards import ByCount
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Deck, Refresh
from hedgerow.games.village_green.wording.awards import label, nickname

_INDENT = 3
"""Of a card in the list, for the cursor and the card's key."""
_ORDINALS = ("1st", "2nd", "3rd")


class SupplyPainter:
    def __init__(self, canvas: Canvas, cursor: Cursor) -> None:
        self.canvas, self.cursor, self.supply = canvas, cursor, cursor.supply
        self.awards = cursor.game.components.awards
        self.keys = {spot: key for key, spot in cursor.choices.shortcuts.items() if not cursor.orders}
        move = cursor.orders[0] if cursor.orders else None
        self.going_under = (
            {SupplySpot(ROWS[move.deck], index): _ORDINALS[turn] for turn, index in enumerate(move.order)}
            if isinstance(move, Refresh)
            else {}
        )

    def _groups(self, room: int) -> list[tuple[Span, Zone, Zone | None]]:
        """Each with its title, its row and its deck."""
        sight = self.cursor.sight
        hand = "Hand" if sight.active else f"{shorten(sight.names[sight.seat], room - 8)}'s hand"
        return [
            ((hand, "bold"), Zone.HAND, None),
            (("Greens", "bold green"), Zone.GREEN_ROW, Zone.GREEN_DECK),
            (("Awards", "bold purple"), Zone.AWARD_ROW, Zone.AWARD_DECK),
        ]

    def _edge(self, spot: SupplySpot) -> cards.Edge | None:
        if self.cursor.orders:
            return cards.CURSOR if spot in self.going_under else None
        return (
            cards.CURSOR if spot == self.cursor.at else cards.PICKED if spot == self.cursor.picked else None
        )

    def _badge(self, spot: SupplySpot) -> Span:
        """The most that the card could bring at once."""
        if spot in self.going_under:
            return (self.going_under[spot], "bold accent")
        trial = self.cursor.choices.trial(spot)
        if trial is None or self.cursor.orders:
            return ("", "")
        if not trial.changes:
            return ("✗", "bad")
        best = max(trial.changes.values())
        return (f"{best:+}" if best and self.cursor.sight.points else "", "good" if best > 0 else "bad")

    # As a list

    def paint_list(self, area: Rect) -> None:
        """A deck that lies face down shares its title's row. A puzzle's awards to come follow the row."""
        supply, groups = self.supply, self._groups(area.width)
        awards = supply.spots(Zone.AWARD_ROW, *([Zone.AWARD_DECK] if supply.open else []))
        listed = (supply.spots(Zone.HAND), supply.spots(Zone.GREEN_ROW), awards)
        room = area.width - _INDENT
        entries = {spot: self._entry(spot, room - 1, 4) for spots in listed for spot in spots}

        def spare_rows() -> int:
            return area.height - len(groups) - sum(map(len, entries.values()))

        # Awards are squeezed, and as a last resort only named. Those furthest from reach go first.
        for rows, exact in ((3, True), (2, True), (1, True), (1, False)):
            for spot in reversed(awards):
                if spare_rows() < 0 and (not exact or self._face(spot, room, rows)):
                    entries[spot] = self._entry(spot, room, rows)
        for spot in awards:
            if len(entries[spot]) == 1 and not self._face(spot, room, 1):
                entries[spot] = self._entry(spot, room, 1 + spare_rows())
        y = area.y
        for (title, _, deck), spots in zip(groups, listed, strict=True):
            self.canvas.write(area.x + 1, y, [title])
            if deck and not supply.open:
                left = len(supply.zones[deck])
                words = [(f"deck {left}" if left else "no deck", "dim" if left > 1 else "bold gold")]
                self._paint_entry(Rect(area.x + 9, y, area.width - 9, 1), SupplySpot(deck), [words])
            y += 1
            for spot in spots:
                self._paint_entry(Rect(area.x, y, area.width, len(entries[spot])), spot, entries[spot])
                y += len(entries[spot])
            y += 1 if spare_rows() >= 2 else 0

    def _entry(self, spot: SupplySpot, room: int, rows: int) -> Sequence[Line]:
        card = self.supply.card(spot)
        if card is None or is_hidden(card):
            return [[("░" * 12, "green")]]
        if isinstance(card, Green):
            return [cards.green_line(card, room)]
        name = shorten(f"{nickname(self.awards[card])}…", room)
        return self._face(spot, room, rows) or [[(name, "gold")]]

    def _face(self, spot: SupplySpot, room: int, rows: int) -> Face | None:
        award = self.awards[str(self.supply.card(spot))]
        if own := label(award):
            lines = [" ".join(own)] if width(" ".join(own)) <= room else own
            return [coloured(line) for line in lines] if len(lines) <= rows else None
        if (line := one_line(award, room)) and (rows == 1 or not isinstance(award.terms[0], ByCount)):
            return [line]
        return face(award, room, rows)

    def _paint_entry(self, area: Rect, spot: SupplySpot, lines: Sequence[Line]) -> None:
        canvas, edge = self.canvas, self._edge(spot)
        if edge or (spot.zone is Zone.AWARD_ROW and spot.index % 2 == 0):
            canvas.fill(area, "chosen" if edge is cards.CURSOR else "card")
        if edge:
            canvas.write(area.x, area.y, "►" if edge is cards.CURSOR else "›", edge.ink)
        bullet = (
            "↓" if spot.zone in DECKS and self.supply.open else "·" if spot.zone is Zone.AWARD_ROW else ""
        )
        key = self.keys.get(spot, "")
        canvas.write(area.x + 1, area.y, f"{key})" if key else bullet, "accent" if key else "faint")
        if spot == self.cursor.marked:
            canvas.write(area.x + 2, area.y, "★", "bold gold")
        indent = min(_INDENT + 1, area.width - max(map(width, lines)))
        for y, line in enumerate(lines, area.y):
            canvas.write(area.x + max(indent, _INDENT), y, line, room=area.width - _INDENT)
        badge = self._badge(spot)
        # What an award would bring is left to the board rather than be taken for a part of its rule.
        if spot in self.going_under or not isinstance(self.supply.card(spot), str):
            self._paint_badge(area, badge, indent + width(lines[0]))
        canvas.target(area, spot)

    def _paint_badge(self, area: Rect, badge: Span, used: int) -> None:
        if used + width([badge]) <= area.width:
            self.canvas.write_right(area.right, area.y, [badge])
        elif badge[0] in _ORDINALS:
            self.canvas.write(area.x + 1, area.y, f"{badge[0][0]}.", badge[1])

    def paint_strip(self, area: Rect) -> None:
        """A puzzle's greens to come, for which the list has no room."""
        x, y = self.canvas.write(area.x + 1, area.y, "Next:", "bold"), area.y
        for spot in self.supply.spots(Zone.GREEN_DECK):
            line = self._entry(spot, 0, 1)[0]
            key = f"{self.keys[spot]}) " if spot in self.keys else " "
            size = width(line) + 1 + len(key)
            if x + size > area.right:
                x, y = area.x, y + 1
            if y >= area.bottom:
                self.canvas.cut.append("a card to come")
                return
            if edge := self._edge(spot):
                self.canvas.fill(Rect(x, y, size, 1), "chosen")
            self.canvas.write(x, y, [("►" if edge else " ", "bold accent"), (key, "accent"), *spans(line)])
            self.canvas.target(Rect(x, y, size, 1), spot)
            x += size

    # As cards

    def paint_cards(self, area: Rect, heights: Sequence[int]) -> None:
        """Three rows of cards, each under its title."""
        across, y = area.width // 4, area.y
        for (title, row, deck), height in zip(self._groups(area.width), heights, strict=True):
            places = [Rect(area.x + column * across, y + 1, across, height) for column in range(4)]
            self.canvas.write(area.x + 1, y, [title])
            for place, spot in zip(places, self.supply.spots(row), strict=False):
                self._paint_card(place, spot)
            if deck:
                self._paint_card(places[3], SupplySpot(deck))
            else:
                self.canvas.anchors[SupplySpot(Zone.HAND, 3)] = places[3]
            y += height + 1

    def _paint_card(self, area: Rect, spot: SupplySpot) -> None:
        canvas, card, edge = self.canvas, self.supply.card(spot), self._edge(spot)
        text, ink = self._badge(spot)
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
            worth = f" {text}{'' if spot in self.going_under else ' now'} "
            cards.paint_award(canvas, area, self.awards[card], [(worth, ink)] if text else "", edge)
        if self.supply.open and spot.zone in DECKS:
            canvas.write(area.x + 1, area.y - 1, "deck", "dim")
        if spot in self.keys:
            canvas.write_right(area.right - 1, area.y - 1, f"[{self.keys[spot]}]", "accent")
        if spot == self.cursor.marked:
            canvas.write(area.right - 1, area.y, "★", "bold gold")
        if card is not None or not self.supply.open:
            canvas.target(area, spot)

    def paint_to_come(self, area: Rect) -> None:
        """The rest of a puzzle's decks, in two columns."""
        columns = (area._replace(width=20), Rect(area.x + 20, area.y, area.width - 20, area.height))
        for column, zone in zip(columns, DECKS, strict=True):
            if spots := self.supply.spots(zone)[1:]:
                self.canvas.write(column.x + 1, column.y, f"Next {DECKS[zone]}s", "bold")
            for y, spot in enumerate(spots, column.y + 1):
                lines = self._entry(spot, column.width - _INDENT, 1)
                self._paint_entry(Rect(column.x, y, column.width, 1), spot, lines)
