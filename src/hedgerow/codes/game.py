"""A whole game as a code's number: who sits, the seed, and every move. docs/codes.md gives the format."""

from collections import Counter
from typing import NamedTuple

from hedgerow.codes.packing import Packer, Unpacker
from hedgerow.codes.word import BadCode, Code, Kind
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import Game, M, S
from hedgerow.match.match import Match, TakeBack, TipTaken
from hedgerow.match.seats import Options, Seat, check_names

MOST_MOVES = 4095

# Codes hold places in these, so they never change.
_SITTERS = (None, "random", "beginner", "greedy", "skilled", "expert")
_SITTER_ROOM = 16
_SEAT_ROOM = 16
_IDS = 16**16
_YES_OR_NO = (False, True)


class GameCode(NamedTuple):
    """As much of a game's code as can be read without its components."""

    code: Code
    id: str
    rules: int
    seed: int
    options: Options
    seats: tuple[Seat, ...]
    play: int
    """The moves, and the help that was taken, still packed."""

    @property
    def game(self) -> str:
        return self.code.game

    @property
    def is_challenge(self) -> bool:
        return self.code.kind is Kind.CHALLENGE


def pack_game(match: Match[S, M], moves: int, id: str) -> int:
    """The first `moves` moves of a match. `id` is 16 hex digits."""
    if moves > MOST_MOVES:
        raise BadArgument(f"this game is too long for a code, which holds at most {MOST_MOVES:,} moves")
    packer = Packer()
    packer.below(_IDS, int(id, 16))
    packer.whole(match.rules_version)
    packer.whole(abs(match.seed))
    options = match.options
    for flag in (match.seed < 0, options.running_scores, options.open_hands, options.tips):
        packer.choice(_YES_OR_NO, flag)
    packer.below(_SEAT_ROOM, len(match.seats))
    for seat in match.seats:
        packer.below(_SITTER_ROOM, _SITTERS.index(seat.bot))
        packer.text(seat.name)

    packer.below(MOST_MOVES + 1, moves)
    for step in match.steps[:moves]:
        packer.choice(_in_order(match.game, step.before), step.move)
    # After an undo, a tip may lie beyond the last move.
    tips = Counter(tip.seat for tip in match.tips if tip.at <= moves or moves == len(match.steps))
    for number in range(len(match.seats)):
        packer.whole(min(tips[number], MOST_MOVES))
    for each in match.take_backs:
        if each.at < moves:
            packer.below(len(match.seats) + 1, each.seat + 1)
            packer.below(moves, each.at)
    return packer.number


def read_table(code: Code) -> GameCode:
    """Raises `BadCode`."""
    unpacker = Unpacker(code.number)
    id, rules, seed = f"{unpacker.below(_IDS):016x}", unpacker.whole(), unpacker.whole()
    negative, *options = (unpacker.choice(_YES_OR_NO) for _ in range(4))
    seats = []
    for _ in range(unpacker.below(_SEAT_ROOM)):
        if (sitter := unpacker.below(_SITTER_ROOM)) >= len(_SITTERS):
            raise BadCode("this code has a bot that needs a newer Hedgerow")
        seats.append(Seat(unpacker.text(), _SITTERS[sitter]))
    try:
        check_names(seat.name for seat in seats)
    except BadArgument as error:
        raise BadCode(f"this code is not a game: {error}") from None
    if all(seat.bot for seat in seats):
        raise BadCode("this code is not a game: no person plays in it")
    return GameCode(code, id, rules, -seed if negative else seed, Options(*options), (*seats,), unpacker.rest)


def unpack_game(game: Game[S, M], code: GameCode) -> Match[S, M]:
    """Replay it, in a game with the components that it was made with. Raises `BadCode`."""
    if code.rules > game.rules_version:
        raise BadCode(f"this code is played under rules {code.rules}, which need a newer Hedgerow")
    if len(code.seats) not in game.player_counts:
        raise BadCode(f"this code is not a game: {game.title} is not for {len(code.seats)} players")
    match, unpacker = Match.dealt(game, code.seats, code.seed, code.options), Unpacker(code.play)
    match.id, match.code_id, match.rules_version = code.id, code.id, code.rules
    for _ in range(moves := unpacker.below(MOST_MOVES + 1)):
        if match.over:
            raise BadCode("this code is not a game: it has moves after the end")
        match.record(unpacker.choice(_in_order(game, match.state)))
    for seat in range(len(code.seats)):
        match.tips += [TipTaken(seat, 0)] * min(unpacker.whole(), MOST_MOVES)
    while moves and (seat := unpacker.below(len(code.seats) + 1)):
        match.take_backs.append(TakeBack(seat - 1, unpacker.below(moves)))
    if unpacker.rest:
        raise BadCode("this code is not a game: it holds more than one")
    return match


def _in_order(game: Game[S, M], state: S) -> list[M]:
    """The legal moves by their notation, which is released. The engine's own order is free to change."""
    return sorted(game.legal_moves(state), key=str)
