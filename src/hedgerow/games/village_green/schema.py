"""The files in data/cards/, and the components that they describe."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, InstanceOf
from rich.cells import cell_len

from hedgerow.engine.words import quoted, slug
from hedgerow.files.schema import Fault, Points, Schema, choose, short_text, typed, whole_number
from hedgerow.games.village_green.award_words import LABEL_LINES, LABEL_WIDTH
from hedgerow.games.village_green.rules import awards
from hedgerow.games.village_green.rules.components import (
    HAND,
    PLAYER_COUNTS,
    ROW,
    STARTING_AWARDS,
    Components,
    Rating,
    Removed,
)
from hedgerow.games.village_green.rules.greens import SYNONYMS, Colour, Green, parse_green

MOST_CARDS = 1000

_THINGS = {slug(thing.name): thing for thing in awards.THINGS}
_OTHER_NAMES = {
    **{slug(thing.plural): slug(thing.name) for thing in awards.THINGS},
    **{colour.value: f"{colour}-flower" for colour in Colour},
    **{"color": "colour", "colors": "colour", "empty": "empty-space"},
}


def _thing(text: str) -> awards.Thing:
    name = "-".join(SYNONYMS.get(word, word) for word in slug(text).split("-"))
    for spelling in (slug(text), name, "-".join(reversed(name.split("-")))):
        if thing := _THINGS.get(_OTHER_NAMES.get(spelling, spelling)):
            return thing
    return choose(name, _THINGS, "thing to count")


def _award_id(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,39}", slug(text)) or slug(text) == "empty":
        raise ValueError(f"{quoted(text)} can't be an id; use up to 40 letters, digits and hyphens")
    return slug(text)


def _amount(text: str) -> tuple[int, bool]:
    amount = re.fullmatch(r"0*(\d)( ?\+| or more)?", text.casefold())
    if not amount:
        raise ValueError(f"{quoted(text)} is not an amount; write a number such as 2, or '2 or more'")
    return int(amount[1]), bool(amount[2])


def _label_line(text: str) -> str:
    if cell_len(text) > LABEL_WIDTH:
        raise ValueError(f"{quoted(text)} is too wide for a label; use at most {LABEL_WIDTH} characters")
    return text


Card = Annotated[InstanceOf[Green], typed(parse_green, "a green card such as 'red rose pond'")]
Thing = Annotated[InstanceOf[awards.Thing], typed(_thing, "a thing to count, such as 'oak'")]
Amount = Annotated[tuple[int, bool], typed(_amount, "a number such as 2, or '2 or more'")]


class TermEntry(Schema):
    per: Thing | None = None
    count: Thing | None = None
    when: dict[Thing, Amount] | None = None
    points: Points | None = None
    table: list[Points] | None = None

    def faults(self) -> Iterator[Fault]:
        if self.model_fields_set not in ({"per", "points"}, {"count", "table"}, {"when", "points"}):
            yield (
                (),
                "this is not a term; give 'per' and 'points', 'count' and 'table', or 'when' and 'points'",
            )
            return
        term = self.term()
        if isinstance(term, awards.Table) and len(term.points) != term.thing.most + 1:
            wanted = f"give one for each count of {term.thing.plural} from 0 to {term.thing.most}"
            yield ("table",), f"the table has {len(term.points)} numbers; {wanted}"
        if isinstance(term, awards.When):
            if not term.conditions:
                yield ("when",), "'when' names nothing; give a thing and its number, as in {tree: 2}"
            for thing, number in ((each.thing, each.number) for each in term.conditions):
                if number > thing.most:
                    yield ("when",), f"a line can't hold {number} {thing.plural}; use at most {thing.most}"

    def term(self) -> awards.Term:
        if self.per:
            return awards.Per(self.per, self.points or 0)
        if self.count:
            return awards.Table(self.count, tuple(self.table or ()))
        conditions = [awards.Condition(thing, *amount) for thing, amount in (self.when or {}).items()]
        return awards.When(tuple(conditions), self.points or 0)


class AwardEntry(Schema):
    id: Annotated[str, typed(_award_id, "an id such as 'red-roses'")]
    title: Annotated[str, short_text(50)]
    label: list[Annotated[str, typed(_label_line, "a short line")]] = Field([], max_length=LABEL_LINES)
    terms: list[TermEntry] = Field(min_length=1, max_length=6)


class AwardsFile(Schema):
    awards: list[AwardEntry]

    def faults(self) -> Iterator[Fault]:
        # A position may name an award by id or by title, so no two may share either.
        owners: dict[str, int] = {}
        for index, entry in enumerate(self.awards):
            for key, name in (("id", entry.id), ("title", entry.title)):
                if owners.setdefault(slug(name), index) != index:
                    yield ("awards", index, key), f"another award is called {quoted(name)}; rename one"


class GreenEntry(Schema):
    card: Card
    copies: Annotated[int, whole_number(0, MOST_CARDS)] = 1


class GreensFile(Schema):
    greens: list[GreenEntry]

    def faults(self) -> Iterator[Fault]:
        if (cards := sum(entry.copies for entry in self.greens)) > MOST_CARDS:
            yield ("greens",), f"the copies add up to {cards} cards; the limit is {MOST_CARDS}"

    def cards(self) -> tuple[Green, ...]:
        return tuple(entry.card for entry in self.greens for _ in range(entry.copies))


class VillagesFile(Schema):
    villages: list[Annotated[str, short_text(24)]] = Field(min_length=PLAYER_COUNTS[-1])


class RemovedEntry(Schema):
    players: Annotated[int, whole_number(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])]
    greens: Annotated[int, whole_number(0, MOST_CARDS)] = 0
    awards: Annotated[int, whole_number(0, MOST_CARDS)] = 0


class SetupFile(Schema):
    remove: list[RemovedEntry] = Field(default=[])
    pond_points: Points
    village_card_points: Points

    def faults(self) -> Iterator[Fault]:
        for index, entry in enumerate(self.remove):
            if any(earlier.players == entry.players for earlier in self.remove[:index]):
                yield ("remove", index), f"{entry.players} players are listed twice; keep one line"

    def removed(self) -> dict[int, Removed]:
        listed = {entry.players: Removed(entry.greens, entry.awards) for entry in self.remove}
        return {players: listed.get(players, Removed()) for players in PLAYER_COUNTS}


class RatingEntry(Schema):
    least: Annotated[int, whole_number(-999, 999)] | None = Field(None, alias="from")
    title: Annotated[str, short_text(40)]


class SoloFile(Schema):
    ratings: list[RatingEntry] = Field(min_length=1)

    def faults(self) -> Iterator[Fault]:
        if self.ratings[0].least is not None:
            yield ("ratings", 0), "the first rating takes every low score; remove its 'from'"
        for index, (lower, entry) in enumerate(zip(self.ratings, self.ratings[1:], strict=False), 1):
            if entry.least is None or (lower.least is not None and entry.least <= lower.least):
                yield ("ratings", index), "the ratings must rise; give this a 'from' above the one before"


class CardFiles(Schema):
    """All the files together, each under its stem."""

    greens: GreensFile
    awards: AwardsFile
    villages: VillagesFile
    setup: SetupFile
    solo: SoloFile

    def faults(self) -> Iterator[Fault]:
        removed = self.setup.removed()
        for pile, held, each in (
            ("greens", len(self.greens.cards()), HAND),
            ("awards", len(self.awards.awards), STARTING_AWARDS),
        ):
            # One card must stay in the deck, or the game would begin in its last round.
            needs = {n: getattr(removed[n], pile) + ROW + each * n + 1 for n in PLAYER_COUNTS}
            players = max(needs, key=lambda count: needs[count])
            if held < needs[players]:
                wanted = f"add {needs[players] - held}, or remove fewer in setup.yaml"
                yield (pile, pile), f"{held} {pile} are too few for {players} players; {wanted}"

    def components(self) -> Components:
        return Components(
            greens=self.greens.cards(),
            awards={
                entry.id: awards.Award(
                    entry.id, entry.title, tuple(term.term() for term in entry.terms), tuple(entry.label)
                )
                for entry in self.awards.awards
            },
            villages=tuple(self.villages.villages),
            removed=self.setup.removed(),
            pond_points=self.setup.pond_points,
            village_points=self.setup.village_card_points,
            ratings=tuple(Rating(entry.least, entry.title) for entry in self.solo.ratings),
        )
