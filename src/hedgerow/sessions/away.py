"""A game by codes: some of its people are away, and each turn is passed on in a message."""

from collections.abc import Collection, Sequence
from pathlib import Path

from hedgerow.codes.word import LONGEST
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.engine.words import listed
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.code_writing import message_for, write_code
from hedgerow.sessions.commands import Command, ShowMessage
from hedgerow.sessions.game import AnySession, GameSession
from hedgerow.storage.saves import SaveFile

TRUST = "A code, like a save, isn't proof against a friend who sets out to cheat."
_ROOM_FOR_MOVES = 500
"""In characters. It is five times what a long game takes."""


def begin_game(
    plugin: GamePlugin[S, M],
    seats: Sequence[Seat],
    away: Collection[int],
    options: Options | None = None,
    seed: int | None = None,
    path: Path | None = None,
) -> GameSession[S, M]:
    """Begin a game, which is by codes if any seats are `away`. Raises `BadArgument` if it can't be."""
    session = GameSession.begin(plugin, seats, options, seed, path)
    if not away:
        return session
    session.match.mark_away(away)
    by_code = AwaySession(plugin, session.match, session.file)
    by_code.unsent = session.match.waiting
    if len(by_code.code()) > LONGEST - _ROOM_FOR_MOVES:
        raise BadArgument("this game's code would leave no room for its moves; use a shorter seed")
    return by_code


class AwaySession(GameSession[S, M]):
    """`Match` keeps the friends' hands and turns from this copy. This adds what is sent to them."""

    def __init__(self, plugin: GamePlugin[S, M], match: Match[S, M], file: SaveFile | None = None) -> None:
        super().__init__(plugin, match, file)
        self.unsent = False
        """Whether there is a new code, which the player has yet to be shown."""

    def rematch(self) -> AnySession:
        match = self.match
        away = [(seat - 1) % len(match.seats) for seat in match.away]
        return begin_game(self.plugin, (*match.seats[1:], match.seats[0]), away, match.options)

    def _changed(self) -> None:
        self.unsent = self.match.waiting or self.match.over
        super()._changed()

    def commands(self) -> list[Command[S, M]]:
        return [Command("code", "The last code", self.show_message), *super().commands()]

    def show_message(self) -> ShowMessage:
        try:
            return ShowMessage(self._about_message(), self._message())
        except BadArgument:
            return ShowMessage("This game has grown too long for a code, so it can't be sent.", "")

    def code(self) -> str:
        """The last code that was sent or opened. A turn that is under way is not in it."""
        match = self.match
        # A tip is counted even if it was taken at a move that has since been undone.
        moves = None if match.waiting or match.over else match.shared
        return write_code(self.plugin, match, moves, match.code_id)

    def _message(self) -> str:
        """Whose turn it is, and the command that opens the game."""
        match, title = self.match, self.match.game.title
        state = match.steps[match.shared].before if match.shared < len(match.steps) else match.state
        if match.over:
            lead = f"Our game of {title} is over. To see who won:"
        else:
            name, stage = match.names[match.game.to_move(state)], self.plugin.wording.stage(state)
            lead = f"Your turn, {name}. {title}, {stage}:"
        return message_for(lead, self.code())

    def _about_message(self) -> str:
        """What the message is for, to be said before it."""
        match = self.match
        if not match.over and not match.waiting:
            return "It is your turn, so there is nothing new to send. This was the last code:"
        if not self._moved_last:
            whose = "The game is over" if match.over else f"Waiting for {match.names[match.seat]}"
            return f"{whose}. If anyone lacks the last code, send them this:"
        if match.over:
            friends = listed([match.names[seat] for seat in sorted(match.away)])
            return f"The game is over. Send this to {friends}, for the result:"
        return f"Waiting for {match.names[match.seat]}. Send this message:"

    @property
    def _moved_last(self) -> bool:
        match = self.match
        return max(match.choices(match.here), default=-1) >= max(match.choices(match.away), default=-1)

    def farewell(self) -> str:
        match = self.match
        if not (match.waiting or (match.over and self._moved_last)):
            return super().farewell()
        lost = [super().farewell()] if self.unsaved else []
        message = self.show_message()
        return "\n".join([*lost, message.about, "", message.text])
