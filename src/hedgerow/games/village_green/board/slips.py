"""A card in a list: a slip of its own stock, with a pointer and a key in the margin."""

from collections.abc import Sequence
from functools import lru_cache

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import MarkKind
from hedgerow.drawing.text import Line, Span, plain, spans, width, wrap
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.faces import Face, coloured, list_faces
from hedgerow.games.village_green.board.green_cards import feature, stand_features
from hedgerow.games.village_green.board.stock import is_fine
from hedgerow.games.village_green.board.supply import SupplyLayout
from hedgerow.games.village_green.board.targets import AWARDS, DECKS, SupplySpot, is_hidden
from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.wording.awards import titles

MARGIN = 2
_BADGE = 2
"""The cells for a green's badge, before its flower's name. Blanks after it are for its feature."""
_POINTERS = {MarkKind.CURSOR: "pointer", MarkKind.PICKED: "pointer-picked"}
_TITLE = "bold purple"


class Slips(SupplyLayout):
    def wordings(self, spot: SupplySpot, across: int) -> Sequence[Face]:
        """The fullest first."""
        card, room = self.supply.card(spot), across - MARGIN
        if spot.zone in DECKS and not self.supply.open:
            left = len(self.supply.zones[spot.zone])
            return [[[(counted(left, "card") if left else "no deck", "dim" if left > 1 else "bold gold")]]]
        if card is None or is_hidden(card):
            return [[""]]
        if not isinstance(card, Green):
            return award_wordings(self.awards[card], room)
        if card.flower is None:
            return [[[feature(card)]]]
        fine, name = is_fine(self.scene.sizes), coloured(str(card.flower))
        pictures = " " * (1 + (2 if fine else 4) * max(len(card.trees), 1))
        pictured = [(" " * _BADGE * fine, ""), *name, (pictures, "")]
        line = pictured if fine else [*name, (", ", ""), feature(card)]
        if width(line) + width([self.note(spot)]) < room:
            return [[line]]
        # With rows short, the note gives way, as the prompt has it too. Then a picture stands for a word.
        return [
            [line if fine else name, [("  ", ""), feature(card)]],
            [line if width(line) <= room else pictured],
        ]

    def put_slip(self, area: Rect, spot: SupplySpot, lines: Face) -> None:
        scene, ring, card = self.scene, self.ring(spot), self.supply.card(spot)
        _, slip = area.split_left(MARGIN)
        award = spot.zone in AWARDS
        if ring:
            scene.put(_POINTERS[ring], Rect(area.x + 1, area.y, 1, 1))
        if spot == self.cursor.marked:
            scene.put("tip", Rect(area.x, area.y, 1, 1))
        elif spot in self.going_under:
            scene.write(area.x, area.y, self.going_under[spot][0], "bold accent")
        elif spot in self.keys:
            scene.write(area.x, area.y, self.keys[spot], "bold accent")
        elif award and not is_hidden(card) and card:
            scene.write(area.x, area.y, "↓" if spot.zone in DECKS else "·", "dim")
        scene.target(area, spot)
        if card is not None and is_hidden(card):
            self._put_back(slip, award, lines[0])
            return
        odd = self.supply.spots().index(spot) % 2
        tint = ("lavender", "mist")[odd] if award else ("cream", "straw")[odd]
        scene.spread("slip", slip, "chosen" if ring is MarkKind.CURSOR else tint)
        # What an award would bring is left to the board rather than be taken for a part of its rule.
        note: Span = ("", "") if award or spot in self.going_under else self.note(spot)
        for y, line in enumerate(lines, slip.y):
            if isinstance(card, Green) and is_pictured(line):
                self._put_pictured(Rect(slip.x, y, width(line), 1), card)
            else:
                scene.write(slip.x, y, line, room=slip.width)
        if width(lines[-1]) + width([note]) < slip.width:
            scene.write_right(slip.right, slip.bottom - 1, [note])

    def _put_pictured(self, row: Rect, card: Green) -> None:
        assert card.flower
        scene, x = self.scene, row.x
        if is_fine(scene.sizes):
            scene.put(f"{card.flower.kind}-badge", row._replace(width=_BADGE), tint=card.flower.colour)
            x += _BADGE
        end = scene.write(x, row.y, str(card.flower)) + (0.3 if is_fine(scene.sizes) else 1)
        stand_features(scene, Box(end, row.y, row.right - end - 0.6, 1), card)

    def _put_back(self, slip: Rect, award: bool, words: Line) -> None:
        """With its count, if it is a deck."""
        scene, (back, rest) = self.scene, slip.split_left(4 if width(words) else 12, 1)
        scene.spread("back-award" if award else "back-green", back)
        scene.write(rest.x, rest.y, words)


def is_pictured(line: Line) -> bool:
    return plain(line).endswith(" ")


def is_titled(wording: Face) -> bool:
    return spans(wording[0])[0][1] == _TITLE


@lru_cache(256)
def award_wordings(award: Award, room: int) -> Sequence[Face]:
    """With its title, on the same row or above, and then without."""
    faces, names = list_faces(award, room), [title for title in titles(award) if width(title) <= room]
    if not faces:
        return [[[(names[0] if names else "an award", _TITLE)], [("long rule", "dim")]]]
    lined: list[Face] = [
        [[(f"{name}: ", _TITLE), *spans(rows[0])]]
        for name in names
        for rows in faces
        if len(rows) == 1 and width(name) + 2 + width(rows[0]) <= room
    ]
    heads = [[[(name, _TITLE)]] for name in names[:1]] or [wrap([(titles(award)[-1], _TITLE)], room)]
    return [*([*head, *rows] for head in heads for rows in faces), *lined, *faces]
