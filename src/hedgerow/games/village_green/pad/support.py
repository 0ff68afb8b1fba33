"""Village Green on the score pad: the sixteen cards of a village, in reading order."""

from collections.abc import Iterator, Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games.village_green.board.targets import VillageCell
from hedgerow.games.village_green.pad.choices import (
    SIDES,
    award_choices,
    green_choices,
    green_label,
    side_choices,
)
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Phase, State, Village
from hedgerow.games.village_green.schema.abbreviations import read_side, read_slot, read_space
from hedgerow.games.village_green.schema.position import Position, could_not_arise, slot_path, space_path
from hedgerow.games.village_green.wording.awards import short_title
from hedgerow.pad.support import Choice, Doubt, Field, Typed, field_at

_GAP = "empty"


def _field(column: int, row: int) -> Field:
    cell = VillageCell(column, row)
    if cell.space is not None:
        question = "The card's initials, as rrp for red rose pond, or l for a lawn."
        return Field(SPACE_NAMES[cell.space], space_path(cell.space), question, column, row)
    if cell.slot is not None:
        question = "A few letters of the top award's title."
        return Field(LINE_NAMES[cell.slot], slot_path(cell.slot), question, column, row)
    return Field("village", ("village",), "Is its card face up (u) or face down (d)?", column, row)


def _typed(village: Village) -> Typed:
    greens = [card.name if card else _GAP for card in village.greens]
    awards = [award or _GAP for award in village.awards]
    return {
        "game": "village-green",
        "village": SIDES[village.face_up],
        "column_awards": awards[:3],
        "row_awards": awards[3:],
        "greens": [greens[:3], greens[3:6], greens[6:]],
    }


class VillageGreenPad:
    fields: Sequence[Field] = tuple(_field(column, row) for row in range(4) for column in range(4))
    blank = _typed(Village("", (None,) * 9, (None,) * 6, ()))
    has_cards = True

    def __init__(self, components: Components) -> None:
        self.components = components

    def choices(self, field: Field, text: str) -> Sequence[Choice]:
        cell = VillageCell(field.column, field.row)
        if cell.space is not None:
            return green_choices(self.components, text)
        return side_choices(text) if cell.slot is None else award_choices(self.components, text)

    def entered(self, position: Typed, field: Field, text: str) -> Typed:
        cell, village = VillageCell(field.column, field.row), self._village(position)
        greens, awards = list(village.greens), list(village.awards)
        if cell.space is not None:
            greens[cell.space] = read_space(self.components, text)
        elif cell.slot is not None:
            awards[cell.slot] = read_slot(self.components, text)
        else:
            village = village._replace(face_up=read_side(text))
        return _typed(village._replace(greens=tuple(greens), awards=tuple(awards)))

    def shown(self, position: Typed) -> dict[Field, str]:
        village = self._village(position)
        return {field: self._words(village, VillageCell(field.column, field.row)) for field in self.fields}

    def _words(self, village: Village, cell: VillageCell) -> str:
        if cell.space is None and cell.slot is None:
            return SIDES[village.face_up]
        card = cell.card(village)
        if isinstance(card, str):
            return short_title(self.components.awards[card])
        return green_label(card) if card else ""

    def finished(self, positions: Sequence[Document]) -> State:
        villages = tuple(validate(each, Position, self.components).laid_out() for each in positions)
        return State(villages, green_row=(), green_deck=(), award_row=(), award_deck=(), phase=Phase.OVER)

    def doubts(self, position: Typed, others: Sequence[Typed]) -> Iterator[Doubt]:
        rivals = [self._village(other) for other in others]
        for path, text in could_not_arise(self.components, self._village(position), rivals):
            yield Doubt(field_at(self.fields, path), text)

    def place(self, field: Field, portrait: Scene) -> Rect | None:
        return portrait.place_of(VillageCell(field.column, field.row))

    def _village(self, position: Typed) -> Village:
        return Position.model_validate(position, context=self.components).laid_out()
