"""A game played by lines."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

from hedgerow.engine.errors import IllegalMove
from hedgerow.engine.progress import unwatched
from hedgerow.engine.words import listed, sentence
from hedgerow.match.log import log
from hedgerow.plain.console import Console
from hedgerow.plain.help import help_on
from hedgerow.plain.report import result
from hedgerow.sessions.game import GameSession

_FILLER = {"a", "an", "and", "card", "on", "the", "two", "with"}


class PlainTable:
    """A mode such as a puzzle is a subclass: it adds to `words`, and overrides `begin` and `finish`."""

    def __init__(self, session: GameSession, console: Console) -> None:
        self.session = session
        self.match = session.match
        self.game = session.plugin.game
        self.wording = session.plugin.wording
        self.say = console.say
        self.console = console
        self.words: dict[str, Callable[[str], None]] = {
            "undo": self.undo,
            "redo": self.redo,
            "look": self.look,
            "log": lambda _: self.say(*map(str, log(self.match, self.wording)), "That is the whole log."),
            "tip": self.tip,
            "help": self.help,
            "quit": self.quit,
        }
        """What may be typed besides a move. Each is handed the rest of the line."""
        self._stale = True
        self._shown: tuple[int, list[str]] | None = None

    def run(self) -> None:
        try:
            self.begin()
            self.changed()
            while not (self.match.over and self.finish()):
                self._step()
        except EOFError:
            pass
        finally:
            if farewell := self.session.farewell():
                self.say(farewell)

    def begin(self) -> None:
        self.say(f"{self.game.title}: {listed(self.match.names)}. Type a move's number, or help.")

    def finish(self) -> bool:
        """Report the end. Returns False if the game has been taken back and goes on."""
        self.say("", *result(self.session), *self.session.standing)
        return True

    def changed(self) -> None:
        self._stale = True
        if news := self.session.save():
            self.say(news)

    def play(self, move: Any) -> None:
        before = len(self.match.steps)
        self.match.play(move)
        self.changed()
        self.say(*log(self.match, self.wording, before))

    def _step(self) -> None:
        if self.match.bot:
            self.play(self.session.bot_move()(unwatched))
        elif self.match.curtained:
            self._curtain()
        else:
            if self._stale:
                self._show()
            self._obey(self.console.ask())

    def _curtain(self) -> None:
        self.console.clear()
        view, names = self.match.view(), self.match.names
        self.say(*self.wording.position(view, names, self.match.options.running_scores))
        self.say(*log(self.match, self.wording)[-len(names) :])
        # The clearing has just wiped the warning away.
        if self.session.file and self.session.file.failing:
            self.say("This game is not being saved.")
        self.say(f"Curtain: pass the keyboard to {names[self.match.seat]}, who presses Enter to look.")
        self.console.ask()
        self.match.lift_curtain()
        self._shown = None
        self.changed()

    def _show(self) -> None:
        view, names = self.match.view(), self.match.names
        turn = self.game.turn(view)
        position = self.wording.position(view, names, self.match.options.running_scores)
        # Within a turn only what has changed is said again, which spares a screen reader.
        known = self._shown[1] if self._shown and self._shown[0] == turn else []
        edits = SequenceMatcher(a=known, b=position, autojunk=False).get_opcodes()
        self.say(
            "", *(line for edit, *_, start, end in edits if edit != "equal" for line in position[start:end])
        )
        self._shown, self._stale = (turn, position), False
        if notice := self.wording.notice(view, names):
            self.say(notice)
        self.say(f"{names[self.match.seat]}, {self.wording.stage(view)}. {self.wording.task(view)}")
        for number, move in enumerate(self.game.legal_moves(view), 1):
            self.say(f"  {number}. {self._option(view, move)}")

    def _option(self, view: Any, move: Any) -> str:
        text, words, seat = str(move), self.wording.move(view, move), self.match.seat
        if set(re.findall(r"\w+", words)) - set(re.findall(r"\w+", text)) - _FILLER:
            text += f" - {words}"
        after = self.game.advance(view, move)
        change = self.game.total(after, seat) - self.game.total(view, seat)
        if change and self.match.options.running_scores:
            text += f" ({change:+})"
        if self.game.is_over(after):
            return f"{text} (ends the game)"
        if self.wording.notice(after, self.match.names) and not self.wording.notice(view, self.match.names):
            return f"{text} (begins the last round)"
        return text

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        moves = self.game.legal_moves(self.match.view())
        if obey := self.words.get(word.casefold()):
            obey(rest.strip())
        elif not line or line.isdecimal():
            if 0 < len(line) < 6 and 1 <= int(line) <= len(moves):
                self.play(moves[int(line) - 1])
            else:
                self.say(f"Type a number from 1 to {len(moves)}, a move, or help.")
        else:
            try:
                self.play(self.game.parse_move(line))
            except IllegalMove as error:
                self.say(sentence(str(error)))

    def undo(self, _: str) -> None:
        if self.match.undo_point is None:
            self.say("There is nothing to undo.")
            return
        if self.match.undo_is_take_back:
            self.say("Something hidden has been seen since, so this is a take-back, and the log will say so.")
            self.say("If the table agrees, type yes.")
            if self.console.ask().casefold() not in ("y", "yes"):
                self.say("Nothing was undone.")
                return
        self.match.undo()
        self._shown = None
        self.say("Undone.")
        self.changed()

    def redo(self, _: str) -> None:
        self.say("Redone." if self.match.can_redo else "There is nothing to redo.")
        self.match.redo()
        self.changed()

    def look(self, _: str) -> None:
        self._stale, self._shown = True, None

    def tip(self, _: str) -> None:
        if not self.match.options.tips:
            self.say("This table plays without tips.")
            return
        move, reason = self.session.tip()(unwatched)
        self.say(f"{reason} To do so, type: {move}")

    def help(self, topic: str) -> None:
        if topic:
            self.say(*help_on(self.session.plugin.manual, topic))
            return
        example = self.game.legal_moves(self.match.view())[0]
        self.say(f"Type a move's number, or the move itself, such as: {example}")
        self.say(f"Or one of these words: {', '.join(self.words)}. 'look' says the whole position again.")
        self.say("For the rules, type help and any words, or 'help contents'.")

    def quit(self, _: str) -> None:
        raise EOFError
