"""The files in data/cards/, and the components that they describe."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hedgerow.files.schema import Fault, Points, Schema, short_text, whole_number
from hedgerow.games.village_green.rules import awards
from hedgerow.games.village_green.rules.components import (
    HAND,
    PLAYER_COUNTS,
    ROW,
    STARTING_AWARDS,
    Components,
    Rating,
    SetAside,
)
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.schema.awards import AwardsFile
from hedgerow.games.village_green.schema.words import GreenWord

MOST_CARDS = 1000


class GreenEntry(Schema):
    card: GreenWord
    copies: Annotated[int, whole_number(0, MOST_CARDS)] = 1


class GreensFile(Schema):
    greens: list[GreenEntry]

    def faults(self) -> Iterator[Fault]:
        if (cards := sum(entry.copies for entry in self.greens)) > MOST_CARDS:
            most = max(range(len(self.greens)), key=lambda index: self.greens[index].copies)
            yield ("greens", most), f"the copies add up to {cards} cards; the limit is {MOST_CARDS}"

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

    def removed(self) -> dict[int, SetAside]:
        listed = {entry.players: SetAside(entry.greens, entry.awards) for entry in self.remove}
        return {players: listed.get(players, SetAside()) for players in PLAYER_COUNTS}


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


class DataFiles(Schema):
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
