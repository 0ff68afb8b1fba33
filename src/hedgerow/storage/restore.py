"""A save, checked and replayed into a match."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import NonNegativeInt

from hedgerow.engine.errors import BadArgument, BadFile, IllegalMove
from hedgerow.engine.game import AnyGame
from hedgerow.engine.words import quoted
from hedgerow.files.document import Document
from hedgerow.files.schema import Schema, one_of, validate
from hedgerow.match.match import Match, TakeBack
from hedgerow.match.seats import BOTS, Options, Seat, check_names


class _Seat(Schema):
    name: str
    bot: Annotated[str, one_of({bot: bot for bot in BOTS}, "bot")] | None = None


class _TakeBack(Schema):
    seat: NonNegativeInt
    at: NonNegativeInt


class Save(Schema):
    format: int
    game: str
    rules: int
    id: str
    seed: int
    seats: list[_Seat]
    options: Options
    over: bool
    scores: list[int]
    moves: list[str]
    take_backs: list[_TakeBack]
    curtain_lifted_at: NonNegativeInt
    deal: dict[str, list[str]]
    components: dict[str, Any]
    checksum: str


def check_save(content: dict[str, Any], path: Path) -> Save:
    return validate(Document(content, {(): str(path)}), Save)


def restore(save: Save, game: AnyGame, path: Path) -> Match:
    """`game` must be built from the save's own components."""
    if save.rules > game.rules_version:
        raise BadFile(f"{path}: played by a newer Hedgerow, under rules {save.rules}; upgrade to open it")
    seats = [Seat(seat.name, seat.bot) for seat in save.seats]
    try:
        check_names(seat.name for seat in seats)
        game.check_players(len(seats))
        start = game.start(len(seats), save.deal)
    except BadArgument as error:
        raise BadFile(f"{path}: {error}") from None
    match = Match(game, seats, start, save.options, seed=save.seed, deal=save.deal)
    for number, text in enumerate(save.moves, 1):
        try:
            match.record(game.parse_move(text))
        except IllegalMove as error:
            raise BadFile(f"{path}: move {number}, {quoted(text)}, can't be made: {error}") from None
    if any(each.seat >= len(seats) or each.at > len(save.moves) for each in save.take_backs):
        raise BadFile(f"{path}: a take-back names a seat or a move that the game doesn't have")
    match.id = save.id
    match.take_backs = [TakeBack(each.seat, each.at) for each in save.take_backs]
    match.lifted_at = save.curtain_lifted_at
    match.make_forced_moves()
    return match
