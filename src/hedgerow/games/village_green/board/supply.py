"""The hand, the rows and the decks: as a list beside a small village, or as cards beside a large one."""

from collections.abc import Sequence

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, shorten, spans, width
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.targets import DECKS, SupplySpot, Zone, is_hidden
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Deck, Refresh
from hedgerow.games.village_green.wording.awards import describe, label

_ROWS = {Deck.GREENS: Zone.GREEN_ROW, Deck.AWARDS: Zone.AWARD_ROW}
_ORDINALS = ("1st", "2nd", "3rd")


class SupplyPainter:
    def __init__(self, canvas: Canvas, cursor: Cursor) -> None:
        self.canvas, self.cursor, self.supply = canvas, cursor, cursor.supply
        self.awards = cursor.game.components.awards
        self.keys = {spot: key for key, spot in cursor.shortcuts.items() if not cursor.orders}
        move = cursor.orders[0] if cursor.orders else None
        self.going_under = (
            {SupplySpot(_ROWS[move.deck], index): _ORDINALS[turn] for turn, index in enumerate(move.order)}
            if isinstance(move, Refresh)
            else {}
        )

    def _groups(self, room: int) -> list[tuple[str, tuple[Zone, ...]]]:
        sight = self.cursor.sight
        hand = "Hand" if sight.active else f"{shorten(sight.names[sight.seat], room - 8)}'s hand"
        return [
            (hand, (Zone.HAND,)),
            ("Greens", (Zone.GREEN_ROW, Zone.GREEN_DECK)),
            ("Awards", (Zone.AWARD_ROW, Zone.AWARD_DECK)),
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
        trial = self.cursor.trial_of(spot)
        if trial is None or self.cursor.orders:
            return ("", "")
        if not trial.changes:
            return ("✗", "bad")
        best = max(trial.changes.values())
        return (f"{best:+}" if best and self.cursor.sight.points else "", "good" if best > 0 else "bad")

    # As a list

    def paint_list(self, area: Rect, beneath: Rect) -> None:
        """In a puzzle the greens to come go `beneath` the village, as the list has no room for them."""
        groups = [
            (title, self.supply.spots(*(z for z in zones if not (self.supply.open and z is Zone.GREEN_DECK))))
            for title, zones in self._groups(area.width)
        ]
        room = area.width - 4
        for folded in (False, True):
            entries = {spot: self._entry(spot, room, folded) for _, spots in groups for spot in spots}
            rows = len(groups) + sum(map(len, entries.values()))
            if rows <= area.height:
                break
        y = area.y + (rows + len(groups) <= area.height)
        for title, spots in groups:
            self.canvas.write(area.x + 1, y, title, "bold")
            y += 1
            for spot in spots:
                self._paint_entry(
                    Rect(area.x, y, area.width, len(entries[spot])), spot, entries[spot], area.bottom
                )
                y += len(entries[spot])
            y += rows + len(groups) - 1 <= area.height
        if self.supply.open:
            self._paint_strip(beneath)

    def _entry(self, spot: SupplySpot, room: int, folded: bool) -> Sequence[Line]:
        card = self.supply.card(spot)
        if spot.zone in DECKS and not self.supply.open:
            left = len(self.supply.zones[spot.zone])
            return [[(f"deck of {left}" if left else "no deck", "dim" if left > 1 else "gold")]]
        if card is None or is_hidden(card):
            return [[("░" * 12, "faint")]]
        if isinstance(card, Green):
            return [cards.green_line(card)]
        lines = label(self.awards[card])
        room -= width([self._badge(spot)]) + bool(self._badge(spot)[0])
        if folded or width(" ".join(lines)) <= room:
            return [cards.coloured(shorten(" ".join(lines), room))]
        return [cards.coloured(line) for line in lines]

    def _paint_entry(self, area: Rect, spot: SupplySpot, lines: Sequence[Line], bottom: int) -> None:
        canvas, edge = self.canvas, self._edge(spot)
        if area.bottom > bottom:
            canvas.cut.append("a card to come")
            return
        if edge:
            canvas.fill(area, "chosen" if edge is cards.CURSOR else "card")
            canvas.write(area.x, area.y, "►" if edge is cards.CURSOR else "›", edge.ink)
        bullet = "·" if spot.zone is Zone.AWARD_ROW else ""
        if spot.zone in DECKS and self.supply.open:
            bullet = "↓"
        key = f"{self.keys[spot]})" if spot in self.keys else ""
        canvas.write(area.x + 1, area.y, key or bullet, "accent" if key else "faint")
        if spot == self.cursor.marked:
            canvas.write(area.x + 3, area.y, "★", "bold gold")
        for y, line in enumerate(lines, area.y):
            canvas.write(area.x + 4, y, line, "dim" if spot.zone in DECKS else "", area.width - 4)
        canvas.write_right(area.right, area.y, [self._badge(spot)])
        canvas.target(area, spot)

    def _paint_strip(self, area: Rect) -> None:
        x, y = self.canvas.write(area.x + 1, area.y, "Next:", "bold"), area.y
        for spot in self.supply.spots(Zone.GREEN_DECK):
            line = self._entry(spot, area.width, folded=True)[0]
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

    def paint_cards(self, area: Rect, height: int) -> int:
        """Three rows of cards, each `height` high under its title. Returns the next free row."""
        across, y = area.width // 4, area.y
        for title, (row, *deck) in self._groups(area.width):
            self.canvas.write(area.x + 1, y, title, "bold")
            columns = list(enumerate(self.supply.spots(row))) + [(3, SupplySpot(zone)) for zone in deck]
            for column, spot in columns:
                self._paint_card(Rect(area.x + column * across, y + 1, across, height), spot)
            y += height + 1
        return y

    def _paint_card(self, area: Rect, spot: SupplySpot) -> None:
        canvas, card, edge = self.canvas, self.supply.card(spot), self._edge(spot)
        if card is None:
            cards.paint_gap(canvas, area, "no deck", edge)
        elif is_hidden(card):
            left = counted(len(self.supply.zones[spot.zone]), "card") if spot.zone in DECKS else ""
            cards.paint_back(canvas, area, left, "gold" if spot.zone is Zone.AWARD_DECK else "green", edge)
        elif isinstance(card, Green):
            cards.paint_green(canvas, area, card, edge)
        else:
            cards.paint_award(canvas, area, self.awards[card], "", edge)
        if self.supply.open and spot.zone in DECKS:
            canvas.write(area.x + 1, area.y - 1, "deck", "dim")
        key = f" [{self.keys[spot]}]" if spot in self.keys else ""
        canvas.write_right(area.right - 1, area.y - 1, [self._badge(spot), (key, "accent")])
        if spot == self.cursor.marked:
            canvas.write(area.right - 1, area.y, "★", "bold gold")
        if spot in self.supply.spots(spot.zone):
            canvas.target(area, spot)

    def paint_to_come(self, area: Rect) -> None:
        """The rest of a puzzle's decks, in two columns."""
        columns = (area._replace(width=20), Rect(area.x + 20, area.y, area.width - 20, area.height))
        for column, zone in zip(columns, DECKS, strict=True):
            if spots := self.supply.spots(zone)[1:]:
                self.canvas.write(column.x + 1, column.y, f"Next {DECKS[zone]}s", "bold")
            for y, spot in enumerate(spots, column.y + 1):
                card, lines = self.supply.card(spot), self._entry(spot, column.width - 4, folded=True)
                if isinstance(card, str) and len(rule := describe(self.awards[card])) <= column.width - 4:
                    lines = [cards.coloured(rule)]
                self._paint_entry(Rect(column.x, y, column.width, 1), spot, lines, area.bottom)
