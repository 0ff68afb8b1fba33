"""A save, replayed into a match."""

from pathlib import Path

from hedgerow.engine.errors import BadArgument, BadFile, IllegalMove
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.words import quoted
from hedgerow.match.match import Match, TakeBack, TipTaken
from hedgerow.match.seats import Seat, check_names
from hedgerow.storage.save_format import Save


def restore(save: Save, game: Game[S, M], path: Path) -> Match[S, M]:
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
    if any(each.seat >= len(seats) for each in save.tips):
        raise BadFile(f"{path}: a tip names a seat that the game doesn't have")
    match.id, match.rules_version = save.id, save.rules
    match.tips = [TipTaken(each.seat, each.at) for each in save.tips]
    match.take_backs = [TakeBack(each.seat, each.at) for each in save.take_backs]
    match.lifted_at = save.curtain_lifted_at
    match.make_forced_moves()
    return match
