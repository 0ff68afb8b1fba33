"""What a save holds. The order of the fields is their order in the file."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Self, cast

from pydantic import NonNegativeInt

from hedgerow.engine.game import M, S
from hedgerow.files.schema import Schema, one_of
from hedgerow.match.match import Match
from hedgerow.match.seats import BOTS, Options

FORMAT = 2
"""Format 2 adds `tips`. A game without any is written in format 1, which every release opens."""


class SavedSeat(Schema):
    name: str
    bot: Annotated[str, one_of({bot: bot for bot in BOTS}, "bot")] | None = None


class SeatAt(Schema):
    """Who had a take-back or a tip, and after how many moves."""

    seat: NonNegativeInt
    at: NonNegativeInt


class Save(Schema):
    format: int
    game: str
    rules: int
    id: str
    seed: int
    seats: list[SavedSeat]
    options: Options
    over: bool
    scores: list[int]
    moves: list[str]
    take_backs: list[SeatAt]
    tips: tuple[SeatAt, ...] = ()
    curtain_lifted_at: NonNegativeInt
    deal: dict[str, list[str]]
    components: dict[str, object]
    """The data files, by stem. The game's own schema checks what is in them."""
    checksum: str

    @classmethod
    def of(cls, match: Match[S, M], components: object) -> Self:
        assert match.deal is not None
        game = match.game
        save = cls(
            format=FORMAT if match.tips else 1,
            game=game.name,
            rules=match.rules_version,
            id=match.id,
            seed=match.seed,
            seats=[SavedSeat(name=seat.name, bot=seat.bot) for seat in match.seats],
            options=match.options,
            over=match.over,
            scores=[game.total(match.state, seat) for seat in range(len(match.seats))],
            moves=[str(step.move) for step in match.steps],
            take_backs=[SeatAt(seat=each.seat, at=each.at) for each in match.take_backs],
            tips=tuple(SeatAt(seat=each.seat, at=each.at) for each in match.tips),
            curtain_lifted_at=match.lifted_at,
            deal={pile: list(cards) for pile, cards in match.deal.items()},
            components=cast("dict[str, object]", components),
            checksum="",
        )
        return save.model_copy(update={"checksum": checksum(save.content())})

    def content(self) -> dict[str, object]:
        return self.model_dump(exclude=None if self.tips else {"tips"})


def checksum(content: Mapping[str, object]) -> str:
    """Over the content and not its layout, so that a change of line ends or indents does no harm."""
    body = json.dumps({key: content[key] for key in content if key != "checksum"}, sort_keys=True)
    return hashlib.sha256(body.encode()).hexdigest()[:16]
