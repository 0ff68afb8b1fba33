"""A solo game set against friends' games on the same deal: the score to beat, the ending and the message."""

from collections.abc import Sequence
from itertools import count

from hedgerow.codes.word import Kind
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import listed
from hedgerow.history.wording import aids
from hedgerow.match.challenge import Challenger
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.code_writing import message_for, write_code
from hedgerow.sessions.commands import ShowMessage


def as_challenger(match: Match[S, M]) -> Challenger[S, M]:
    moves = tuple(step.move for step in match.steps)
    return Challenger(match.names[0], moves, match.state, len(match.tips), len(match.take_backs))


def add_challenger(match: Match[S, M], friend: Challenger[S, M]) -> None:
    """Add a friend's game. If there are more than a table seats, the first to have come gives way."""
    others = [each for each in match.challengers if (each.name, each.moves) != (friend.name, friend.moves)]
    match.challengers = [*others, friend][1 - match.game.player_counts[-1] :]


def side_by_side(match: Match[S, M]) -> Match[S, M]:
    """A finished solo game and its challengers', as one finished table with the player first."""
    game, games = match.game, [as_challenger(match), *match.challengers]
    seats = [Seat(name) for name in _told_apart([each.name for each in games])]
    return Match(game, seats, game.side_by_side([each.end for each in games]))


def to_beat(match: Match[S, M]) -> str:
    """The best of the challengers' scores, and whose it is."""
    best = max(match.challengers, key=lambda each: match.game.total(each.end, 0))
    return f"{best.name}'s {match.game.total(best.end, 0)}"


def challenge_remarks(match: Match[S, M], wording: Wording[S, M]) -> list[str]:
    """How a tie was settled, and what help the friends had."""
    table = side_by_side(match)
    totals = [score.total for score in table.game.scores(table.state)]
    tie = wording.verdict(table.state, table.names)[-1:] if totals.count(max(totals)) > 1 else []
    named = zip(table.names[1:], match.challengers, strict=True)
    return [*tie, *(f"{name} had {aids(each)}." for name, each in named if aids(each))]


def challenge_code(plugin: GamePlugin[S, M], match: Match[S, M]) -> str:
    """Raises `BadArgument` if it would be too long."""
    return write_code(plugin, match, kind=Kind.CHALLENGE)


def challenge_message(plugin: GamePlugin[S, M], match: Match[S, M]) -> ShowMessage:
    """What to send after a solo game. It gives the score, and nothing of how it was made."""
    try:
        code = challenge_code(plugin, match)
    except BadArgument:
        return ShowMessage("This game is too long for a code, or its seed is, so it can't be sent.", "")
    own = as_challenger(match)
    helped = f", with {aids(own)}" if aids(own) else ""
    scored = f"At {match.game.title}, {own.name} scored {match.game.total(own.end, 0)}{helped}"
    if not match.challengers:
        text = message_for(f"{scored}. Beat that on the same deal:", code)
        return ShowMessage("To challenge a friend, send this:", text)
    friends = listed(list(dict.fromkeys(each.name for each in match.challengers)))
    text = message_for(f"{scored}. To compare boards:", code)
    return ShowMessage(f"To show {friends} your game, send this:", text)


def _told_apart(names: Sequence[str]) -> list[str]:
    told: list[str] = []
    for name in names:
        tries = (f"{name} {number}" if number > 1 else name for number in count(1))
        told.append(next(each for each in tries if each not in told))
    return told
