"""A village typed into a file, to be scored."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from hedgerow.engine.words import counted
from hedgerow.files.document import Document, KeyPath, OpenEnded
from hedgerow.files.schema import (
    Fault,
    Schema,
    located,
    means_none,
    one_of,
    short_text,
    split_commas,
    typed,
    validate,
)
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Green, fits_beside
from hedgerow.games.village_green.rules.grid import NEIGHBOURS, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.schema.abbreviations import read_side, read_slot, read_space
from hedgerow.games.village_green.wording.pieces import award_title, green_words
from hedgerow.match.seats import LONGEST_NAME
from hedgerow.plugin import Scored

_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def _card(read: Callable[[Components, str], object]) -> PlainValidator:
    def validator(text: str, info: ValidationInfo) -> object:
        assert isinstance(info.context, Components)
        return read(info.context, text)

    return PlainValidator(validator)


def _three(one: str, many: str, between: str = "commas between and ") -> BeforeValidator:
    def check(items: object) -> object:
        if items is None or isinstance(items, str):
            items = [None] * 3 if means_none(items or "") else split_commas(items or "")
        if isinstance(items, OpenEnded) and len(items) == 2:
            return [*items, None]
        if isinstance(items, list) and len(items) != 3:
            raise ValueError(
                f"found {counted(len(items), one, many)}; give 3, with {between}'empty' for a gap"
            )
        return items

    return BeforeValidator(check)


SpaceWord = Annotated[Green | None, _card(read_space), typed(str, "a green card, or 'empty'", blank="empty")]
SlotWord = Annotated[str | None, _card(read_slot), typed(str, "an award's id or title", blank="empty")]
SlotWords = Annotated[list[SlotWord], _three("award", "awards")]
RowWords = Annotated[list[SpaceWord], _three("space in this row", "spaces in this row")]


class Position(Schema):
    game: str
    name: Annotated[str, short_text(LONGEST_NAME)] = ""
    village: Annotated[bool, typed(read_side, "face up or face down")] | None = None
    flipped: Annotated[bool, one_of(_ANSWERS, "answer")] | None = None
    column_awards: SlotWords = Field(default=[None] * 3)
    row_awards: SlotWords = Field(default=[None] * 3)
    greens: Annotated[list[RowWords], _three("row", "rows", "'- ' before each and ")] = Field(
        default=[[None] * 3] * 3
    )

    def faults(self) -> Iterator[Fault]:
        if self.village is None and self.flipped is None:
            yield ("village",), "'village' is missing; add 'village: face up' or 'village: face down'"
        elif self.village == self.flipped:
            yield ("flipped",), "'village' says the opposite; keep one"

    def laid_out(self) -> Village:
        return Village(
            name="Village",
            greens=tuple(card for row in self.greens for card in row),
            awards=(*self.column_awards, *self.row_awards),
            hand=(),
            face_up=not self.flipped if self.village is None else self.village,
        )


def score_position(components: Components, document: Document) -> Scored:
    position = validate(document, Position, components)
    village = position.laid_out()
    warnings = located(document, could_not_arise(components, village))
    return Scored(scoring.score(components, village), list(warnings), position.name)


def space_path(space: int) -> KeyPath:
    return ("greens", *divmod(space, 3))


def slot_path(slot: int) -> KeyPath:
    return ("column_awards" if slot < 3 else "row_awards", slot % 3)


def could_not_arise(
    components: Components, village: Village, others: Sequence[Village] = ()
) -> Iterator[Fault]:
    """Why play could not have made this village.

    `others` are villages that were dealt from the same decks.
    """
    used = Counter(card for other in others for card in other.greens)
    awarded = [award for other in others for award in other.awards]
    for space, card in enumerate(village.greens):
        if card is None:
            continue
        place = space_path(space)
        for neighbour in NEIGHBOURS[space]:
            other = village.greens[neighbour]
            if neighbour < space and other and not fits_beside(card.flower, other.flower):
                one, two = (
                    f"{card.flower} on {SPACE_NAMES[space]}",
                    f"{other.flower} on {SPACE_NAMES[neighbour]}",
                )
                yield place, f"the {one} shares neither colour nor type with the {two}"
        used[card] += 1
        if used[card] > (copies := components.greens.count(card)):
            yield place, f"the deck has {counted(copies, 'copy', 'copies')} of the {green_words(card)}"
    for slot, award in enumerate(village.awards):
        if award and award in (*awarded, *village.awards[:slot]):
            yield slot_path(slot), f"the deck has 1 copy of {award_title(components, award)}"
