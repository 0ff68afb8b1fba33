"""A game played by lines."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from threading import Thread
from typing import Generic

from hedgerow.engine.errors import HedgerowError, IllegalMove
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import unwatched
from hedgerow.engine.wording import Fold
from hedgerow.engine.words import listed, sentence, slug
from hedgerow.history.ratings import ratings
from hedgerow.plain.console import Console
from hedgerow.plain.help import help_on
from hedgerow.plain.report import result
from hedgerow.plain.review import review_offer
from hedgerow.sessions.away import TRUST
from hedgerow.sessions.commands import (
    Advice,
    Changed,
    Command,
    Confirm,
    Refused,
    Response,
    Search,
    ShowAchievements,
    ShowCode,
    ShowLog,
    ShowMessage,
    ShowResult,
    ShowSolution,
    ShowUnseen,
    WhichMove,
)
from hedgerow.sessions.game import GameSession
from hedgerow.storage.history import load_history

_FILLER = {"a", "an", "and", "card", "on", "the", "two", "with"}
_LONG_HISTORY = 1000  # results


class PlainTable(Generic[S, M]):
    """A game played by lines. A mode such as a puzzle is a subclass: it overrides `begin` and `finish`."""

    def __init__(self, session: GameSession[S, M], console: Console, news: str = "") -> None:
        """`news` is said as play begins."""
        self.session = session
        self.match = session.match
        self.game = session.plugin.game
        self.wording = session.plugin.wording
        self.say = console.say
        self.console = console
        self.words: dict[str, Callable[[str], None]] = {
            "look": self.look,
            "help": self.help,
            "quit": self.quit,
        }
        """What may be typed besides moves and the session's commands. Each gets the rest of the line."""
        self._news = [news] if news else []
        self._stale = True
        self._unfolded: Fold | None = None
        self._shown: tuple[int, list[str]] | None = None

    def run(self) -> None:
        try:
            self.session.open()
            self.begin()
            self._rate_ahead()
            self.changed()
            while not (self.match.over and self.finish()):
                self._step()
        except EOFError:
            pass
        finally:
            self.leave()

    def _rate_ahead(self) -> None:
        """Work through a long history while the player thinks, so that the ending needn't."""
        if len(self.match.seats) > 1 and not self.match.over and len(load_history().results) > _LONG_HISTORY:
            Thread(target=ratings, args=[self.game.name], daemon=True).start()

    def leave(self) -> None:
        if farewell := self.session.farewell():
            self.say(*farewell.split("\n"))

    def begin(self) -> None:
        match = self.match
        how = "" if match.waiting or match.over else " Type a move's number, or help."
        self.say(f"{self.game.title}: {listed(match.names)}.{how}", *self._news)
        if match.away:
            self.say(*([] if match.unwatched_from else [TRUST]), *self.session.log(match.unwatched_from))

    def finish(self) -> bool:
        """Report the end. Returns False if the game has been taken back and goes on."""
        self.say("", *result(self.session), *review_offer(self.session))
        if message := self.session.challenge():
            self.say("")
            self.respond(message)
        return True

    def changed(self) -> None:
        self._stale = True
        if news := self.session.take_warning():
            self.say(news)

    def play(self, move: M) -> None:
        match, by_bot = self.match, self.match.bot
        since = match.turn_start if by_bot else len(match.steps)
        if refusal := self.session.play(move):
            self.say(sentence(refusal))
            return
        self.changed()
        # A bot's turn is told once, whole.
        if not by_bot or match.over or match.turn_start > since:
            self.say(*self.session.log(since))

    def _step(self) -> None:
        if self.match.bot:
            self.play(self.session.bot_move()(unwatched))
        elif self.match.waiting:
            self.quit("")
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
        self.say(*self.session.log()[-len(names) :])
        # The clearing has just wiped the news and the warning away.
        self.say(*self._news)
        self._news = []
        if self.session.unsaved:
            self.say("This game is not being saved.")
        self.say(f"Curtain: pass the keyboard to {names[self.match.seat]}, who presses Enter to look.")
        self.console.ask()
        self.session.lift_curtain()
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
        self._unfolded = None
        self._list_options()

    def _options(self) -> list[M | Fold]:
        """What the numbers stand for. Moves that differ only in an order count as one until it is picked."""
        moves = self.game.legal_moves(self.match.view())
        folds = [self.wording.fold(move) for move in moves]
        if self._unfolded:
            return [move for move, fold in zip(moves, folds, strict=True) if fold == self._unfolded]
        pairs = zip(moves, folds, strict=True)
        return list(dict.fromkeys(fold if fold and folds.count(fold) > 1 else move for move, fold in pairs))

    def _list_options(self) -> None:
        view = self.match.view()
        for number, each in enumerate(self._options(), 1):
            text = f"{each.notation} - {each.words}" if isinstance(each, Fold) else self._option(view, each)
            self.say(f"  {number}. {text}")

    def _unfold(self, fold: Fold | None) -> None:
        self._unfolded = fold
        self.say(
            "In which order? Type its number, or back." if fold else self.wording.task(self.match.view())
        )
        self._list_options()

    def _option(self, view: S, move: M) -> str:
        text, words, seat = str(move), self.wording.move(view, move), self.match.seat
        if set(re.findall(r"\w+", words)) - set(re.findall(r"\w+", text)) - _FILLER:
            text += f" - {words}"
        after = self.game.advance(view, move)
        change = self.game.total(after, seat) - self.game.total(view, seat)
        if self.match.options.running_scores:
            # In a puzzle the best whole turn would often be the solution.
            prospect = "" if self.match.open_table else self.wording.prospect(view, move)
            figures = filter(None, (f"{change:+}{' now' * bool(prospect)}" if change else "", prospect))
            text += f" ({worth})" if (worth := "; ".join(figures)) else ""
        if self.game.is_over(after):
            return f"{text} (ends the game)"
        if self.wording.notice(after, self.match.names) and not self.wording.notice(view, self.match.names):
            return f"{text} (begins the last round)"
        return text

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        options = self._options()
        named = {slug(each.notation): each for each in options if isinstance(each, Fold)}
        if obey := self.words.get(word.casefold()):
            obey(rest.strip())
        elif command := self.command(word):
            response = command.run()
            self.respond(self._about(response, rest.strip()) if isinstance(response, WhichMove) else response)
        elif slug(line) in named or (self._unfolded and slug(line) == "back"):
            self._unfold(named.get(slug(line)))
        elif not line or line.isdecimal():
            if not (0 < len(line) < 6 and 1 <= int(line) <= len(options)):
                self.say(f"Type a number from 1 to {len(options)}, a move, or help.")
            elif isinstance(option := options[int(line) - 1], Fold):
                self._unfold(option)
            else:
                self.play(option)
        else:
            try:
                self.play(self.game.parse_move(line))
            except IllegalMove as error:
                self.say(sentence(str(error)))

    def _about(self, question: WhichMove[S, M], typed: str) -> Response[S, M]:
        """The answer for the move that is typed after a command, by its number or in notation."""
        options = {str(number): each for number, each in enumerate(self._options(), 1)}
        if isinstance(option := options.get(typed), Fold):
            option = next(
                move for move in self.game.legal_moves(self.match.view()) if self.wording.fold(move) == option
            )
        if option is None and (not typed or typed.isdecimal()):
            return Refused(f"Add a number from 1 to {len(options)} or a move, as in: compare 2")
        try:
            return question.then([self.game.parse_move(typed) if option is None else option])
        except IllegalMove as error:
            return Refused(sentence(str(error)))

    def command(self, word: str) -> Command[S, M] | None:
        return self.session.command(word.casefold())

    def respond(self, response: Response[S, M]) -> None:
        match response:
            case Refused(reason):
                self.say(reason)
            case Changed(text):
                self.say(text)
                self._shown = None
                self.changed()
            case Advice(text, move):
                self.say(f"{text} To do so, type: {move}".lstrip() if move is not None else text)
                if move is not None and self.command("compare"):
                    self.say("To see how another move compares, type compare and its number.")
            case Confirm():
                self.say(f"{response.title} {response.text}", "Type yes or no.")
                if self.console.agrees():
                    self.respond(response.then())
                else:
                    self.say("Nothing has changed.")
            case Search(run):
                try:
                    self.respond(run(unwatched)())
                except HedgerowError as error:
                    self.say(sentence(str(error)))
            case ShowUnseen(title, sections):
                self.say(f"{title}:", *(line for section in sections for line in section.spoken()))
            case ShowLog():
                self.say(*self.session.log(), "That is the whole log.")
            case ShowAchievements(campaign, run, view):
                for each in campaign.achievements:
                    state = "achieved" if each.title in run.achieved else each.progress(view).words
                    self.say(f"  {each.title}, +{each.bonus}: {state}.")
            case ShowCode(_, command):
                self.say(command)
            case ShowMessage(about, text):
                self.say(about, "", *text.split("\n"))
            case ShowResult(_, text):
                self.say(*text.splitlines())
            case ShowSolution(steps):
                self.say("From the start:")
                for number, step in enumerate(steps, 1):
                    self.say(f"  {number}. {step.move} - {step.words} {step.reason}")

    def look(self, _: str) -> None:
        self._stale, self._shown = True, None

    def help(self, topic: str) -> None:
        if topic:
            self.say(*help_on(self.session.plugin.manual, topic))
            return
        example = self.game.legal_moves(self.match.view())[0]
        self.say(f"Type a move's number, or the move itself, such as: {example}")
        words = [*(command.name for command in self.session.commands()), *self.words]
        self.say(f"Or one of these words: {', '.join(words)}. 'look' says the whole position again.")
        self.say("For the rules, type help and any words, or 'help contents'.")

    def quit(self, _: str) -> None:
        raise EOFError
