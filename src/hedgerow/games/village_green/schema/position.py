"""A village typed into a file, to be scored."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, InstanceOf, ValidationInfo

from hedgerow.engine.words import counted, slug
from hedgerow.files.document import Document, OpenEnded
from hedgerow.files.schema import Fault, Schema, choose, located, one_of, typed, validate
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Green, fits_beside, parse_green
from hedgerow.games.village_green.rules.grid import NEIGHBOURS, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.plugin import Scored

_SIDES = {"face-up": True, "face-down": False, "up": True, "down": False}


def _space(text: str) -> Green | None:
    return None if slug(text) in ("empty", "") else parse_green(text)


def _award(text: str | None, info: ValidationInfo) -> str | None:
    assert isinstance(info.context, Components)
    names: dict[str, str | None] = {"empty": None}
    for award in info.context.awards.values():
        names |= {award.id: award.id, slug(award.title): award.id}
    name = slug(text or "empty")
    respelled = name.replace("lilies", "lilacs").replace("lily", "lilac").replace("blue", "purple")
    return choose(name if name in names else respelled, names, "award")


def _three(what: str) -> BeforeValidator:
    def check(items: object) -> object:
        if isinstance(items, OpenEnded) and len(items) == 2:
            return [*items, None]
        if isinstance(items, list) and len(items) != 3:
            raise ValueError(f"found {len(items)} {what}; give 3, with 'empty' for a gap")
        return items

    return BeforeValidator(check)


SpaceWord = Annotated[InstanceOf[Green] | None, typed(_space, "a green card, or 'empty'", blank="empty")]
SlotWord = Annotated[str | None, typed(str, "an award's id or title", blank="empty"), AfterValidator(_award)]
SlotWords = Annotated[list[SlotWord], _three("awards")]
RowWords = Annotated[list[SpaceWord], _three("spaces in this row")]


class Position(Schema):
    game: str
    village: Annotated[bool, one_of(_SIDES, "side of the village card")] = Field(
        description="'village: face up' or 'village: face down'"
    )
    column_awards: SlotWords = Field(default=[None] * 3)
    row_awards: SlotWords = Field(default=[None] * 3)
    greens: Annotated[list[RowWords], _three("rows")] = Field(default=[[None] * 3] * 3)


def score_position(components: Components, document: Document) -> Scored:
    position = validate(document, Position, components)
    village = Village(
        name="",
        greens=tuple(card for row in position.greens for card in row),
        awards=(*position.column_awards, *position.row_awards),
        hand=(),
        face_up=position.village,
    )
    warnings = located(document, _could_not_arise(components, village))
    return Scored(scoring.score(components, village), list(warnings))


def _could_not_arise(components: Components, village: Village) -> Iterator[Fault]:
    used: Counter[Green] = Counter()
    for space, card in enumerate(village.greens):
        if card is None:
            continue
        place = ("greens", *divmod(space, 3))
        for neighbour in NEIGHBOURS[space]:
            other = village.greens[neighbour]
            if neighbour < space and other and not fits_beside(card.flower, other.flower):
                one, two = (
                    f"{card.flower} on {SPACE_NAMES[space]}",
                    f"{other.flower} on {SPACE_NAMES[neighbour]}",
                )
                yield place, f"the {one} shares neither colour nor type with the {two}"
        used[card] += 1
        if used[card] == (copies := components.greens.count(card)) + 1:
            yield place, f"the deck has {counted(copies, 'copy', 'copies')} of the {green_words(card)}"
    for slot, award in enumerate(village.awards):
        if award and award in village.awards[:slot]:
            key = "column_awards" if slot < 3 else "row_awards"
            yield (key, slot % 3), f"the deck has 1 copy of the award '{award}'"
