"""What a save holds, to and from a match. The order of the fields is their order in the file."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Self, cast

from pydantic import Field, NonNegativeInt, field_serializer

from hedgerow.engine.errors import BadArgument, IllegalMove
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.words import quoted
from hedgerow.files.schema import Schema, one_of
from hedgerow.match.challenge import Challenger
from hedgerow.match.daily import DailyTry
from hedgerow.match.match import Match, TakeBack, TipTaken
from hedgerow.match.seats import BOTS, Options, Seat, check_names

FORMAT = 3
OPTIONAL_KEYS = {"tips": 2, "by_code": 3, "daily": 3, "challengers": 3}
"""The format that added each. An empty one is left out, and a save takes the lowest format that holds it."""


class SavedSeat(Schema):
    name: str
    bot: Annotated[str, one_of({bot: bot for bot in BOTS}, "bot")] | None = None


class SeatAt(Schema):
    """Who had a take-back or a tip, and after how many moves."""

    seat: NonNegativeInt
    at: NonNegativeInt


class ByCode(Schema):
    """This copy's part in a game that is played by codes."""

    id: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    away: list[NonNegativeInt]
    waiting_for: NonNegativeInt | None = None


class SavedChallenger(Schema):
    name: str
    moves: list[str]
    tips: NonNegativeInt
    take_backs: NonNegativeInt

    def restore(self, game: Game[S, M], start: S) -> Challenger[S, M]:
        check_names([self.name])
        _replay(match := Match(game, [Seat(self.name)], start), self.moves)
        moves = tuple(step.move for step in match.steps)
        return Challenger(self.name, moves, match.state, self.tips, self.take_backs)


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
    by_code: ByCode | None = None
    daily: DailyTry | None = None
    challengers: tuple[SavedChallenger, ...] = ()
    curtain_lifted_at: NonNegativeInt
    deal: dict[str, list[str]]
    components: dict[str, object]
    """The data files, by stem. The game's own schema checks what is in them."""
    checksum: str

    @classmethod
    def of(cls, match: Match[S, M], components: object) -> Self:
        assert match.deal is not None
        game, by_code = match.game, None
        if match.away:
            waiting_for = match.seat if match.waiting else None
            by_code = ByCode(id=match.code_id, away=sorted(match.away), waiting_for=waiting_for)
        save = cls(
            format=1,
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
            by_code=by_code,
            daily=match.daily,
            challengers=tuple(
                SavedChallenger(name=name, moves=list(map(str, moves)), tips=tips, take_backs=take_backs)
                for name, moves, _, tips, take_backs in match.challengers
            ),
            curtain_lifted_at=match.lifted_at,
            deal={pile: list(cards) for pile, cards in match.deal.items()},
            components=cast("dict[str, object]", components),
            checksum="",
        )
        formats = [added for key, added in OPTIONAL_KEYS.items() if getattr(save, key)]
        save = save.model_copy(update={"format": max(formats, default=1)})
        return save.model_copy(update={"checksum": checksum(save.content())})

    def restore(self, game: Game[S, M]) -> Match[S, M]:
        """Replay it, in a game that is built from its own components. Raises `BadArgument`."""
        if self.rules > game.rules_version:
            raise BadArgument(f"played by a newer Hedgerow, under rules {self.rules}; upgrade to open it")
        seats = [Seat(seat.name, seat.bot) for seat in self.seats]
        check_names(seat.name for seat in seats)
        game.check_players(len(seats))
        start = game.start(len(seats), self.deal)
        match = Match(game, seats, start, self.options, seed=self.seed, deal=self.deal)
        _replay(match, self.moves)
        if any(each.seat >= len(seats) for each in (*self.take_backs, *self.tips)):
            raise BadArgument("a take-back or a tip names a seat that the game doesn't have")
        if any(each.at > len(self.moves) for each in self.take_backs):
            raise BadArgument("a take-back names a move that the game doesn't have")
        match.id, match.rules_version = self.id, self.rules
        match.tips = [TipTaken(each.seat, each.at) for each in self.tips]
        match.take_backs = [TakeBack(each.seat, each.at) for each in self.take_backs]
        if self.by_code:
            match.mark_away(self.by_code.away)
            match.code_id = self.by_code.id
        if (self.daily or self.challengers) and not len(seats) == len(match.people) == 1:
            raise BadArgument("a daily deal or a challenge is for one person alone")
        match.daily = self.daily
        match.challengers = [each.restore(game, start) for each in self.challengers]
        match.lifted_at = self.curtain_lifted_at
        match.make_forced_moves()
        return match

    @field_serializer("daily")
    def _daily_as_json(self, daily: DailyTry | None) -> object:
        return daily and asdict(daily) | {"day": daily.day.isoformat()}

    def content(self) -> dict[str, object]:
        return self.model_dump(exclude={key for key in OPTIONAL_KEYS if not getattr(self, key)})


def _replay(match: Match[S, M], moves: list[str]) -> None:
    for number, text in enumerate(moves, 1):
        try:
            match.record(match.game.parse_move(text))
        except IllegalMove as error:
            raise BadArgument(f"move {number}, {quoted(text)}, can't be made: {error}") from None


def checksum(content: Mapping[str, object]) -> str:
    """Over the content and not its layout, so that a change of line ends or indents does no harm."""
    body = json.dumps({key: content[key] for key in content if key != "checksum"}, sort_keys=True)
    return hashlib.sha256(body.encode()).hexdigest()[:16]
