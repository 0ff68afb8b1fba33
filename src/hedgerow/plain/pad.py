"""The score pad, by lines."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Generic

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, listed, nearest, sentence, slug
from hedgerow.match.seats import join_names
from hedgerow.pad.support import Choice
from hedgerow.plain.console import Console
from hedgerow.plain.help import help_on
from hedgerow.plain.report import result
from hedgerow.sessions.pad import WHO_PLAYED, PadSession, last_table, parse_day
from hedgerow.sessions.registry import GameRegistry

_HELP = """Answer each question. An empty line leaves the entry as it is, and - clears it. Or type:
  back: the question before
  change and a player, a part or both: correct that entry
  look: all that is entered for this player
  players: change the names
  date and a day, as YYYY-MM-DD: when the game was played
  result: the scores and the winner
  afresh: wipe the pad
  help and any words: the rules
  quit: the pad is kept for next time"""


def run_pad(registry: GameRegistry, game: str, console: Console, day: date | None = None) -> None:
    PlainPad(PadSession.open(registry, game, day), console).run()


class PlainPad(Generic[S, M]):
    def __init__(self, pad: PadSession[S, M], console: Console) -> None:
        self.pad, self.console, self.say = pad, console, console.say
        self._words: dict[str, Callable[[str], None]] = {
            "back": lambda _: self.pad.step(-1),
            "change": self._change,
            "look": self._look,
            "players": lambda _: self._name_players(),
            "date": self._date,
            "result": self._finish,
            "afresh": self._afresh,
            "help": self._help,
        }

    def run(self) -> None:
        self.say(f"{self.pad.plugin.game.title} score pad. Type help for how to correct an entry.")
        if self.pad.sheets:
            self.say(f"Carrying on with {listed(self.pad.names)}. To start again, type afresh.")
        if self.pad.day:
            self.say(f"It is dated {self.pad.day}.")
        with suppress(EOFError):
            while True:
                if news := self.pad.take_news():
                    self.say(news)
                self._step() if self.pad.sheets else self._name_players()
        if farewell := self.pad.farewell():
            self.say(farewell)

    def _ask(self) -> str:
        if (line := self.console.ask()).casefold() == "quit":
            raise EOFError
        return line

    def _agreed(self, question: str) -> bool:
        self.say(f"{question} Type yes or no.")
        return self._ask().casefold() in ("y", "yes")

    def _name_players(self) -> None:
        offered = join_names(self.pad.names or last_table())
        self.say(WHO_PLAYED + (f" An empty line takes {offered}." if offered else ""))
        line = self._ask() or offered
        if line.casefold() == "help":
            self.say(*_HELP.splitlines())
            return
        dropped = self.pad.dropped_by(line)
        if not dropped or self._agreed(f"Drop what was entered for {listed(dropped)}?"):
            try:
                self.pad.name_players(line)
            except BadArgument as error:
                self.say(sentence(str(error)))

    def _step(self) -> None:
        pad = self.pad
        now = f" Now: {value}." if (value := pad.shown()[pad.field]) else ""
        self.say(f"{pad.names[pad.seat]}, {pad.field.name}. {pad.field.question}{now}")
        line = self._ask()
        word, _, rest = line.partition(" ")
        if obey := self._words.get(word.casefold()):
            obey(rest.strip())
        else:
            self._answer(line)

    def _answer(self, line: str) -> None:
        pad = self.pad
        text = self._pick(pad.choices(line)) if pad.must_ask(line) else line
        if text is None:
            return
        seat, field, known = pad.seat, pad.field, pad.doubts(pad.seat)
        if refusal := pad.enter(text):
            self.say(refusal)
            return
        total = counted(pad.plugin.game.total(pad.state, seat), "point")
        self.say(f"  {field.name}: {pad.shown(seat)[field] or 'none'}. {pad.names[seat]} has {total}.")
        self.say(
            *(f"  Check {each.field.name}: {each.text}" for each in pad.doubts(seat) if each not in known)
        )
        if pad.complete:
            self._finish("")

    def _pick(self, choices: Sequence[Choice]) -> str | None:
        numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
        self.say("Which? Type its number, or anything else to answer again.")
        for number, (_, label, note) in numbered.items():
            self.say(f"  {number}. {label}" + (f" ({note})" if note else ""))
        choice = numbered.get(self._ask())
        return choice.text if choice else None

    def _change(self, what: str) -> None:
        pad, wanted, seat = self.pad, slug(what.replace(",", " ").replace("'s ", " ")), self.pad.seat
        for number, name in sorted(enumerate(map(slug, pad.names)), key=lambda each: -len(each[1])):
            if f"{wanted}-".startswith(f"{name}-"):
                seat, wanted = number, wanted[len(name) + 1 :]
                break
        fields = {slug(field.name): field for field in pad.fields}
        if field := fields.get(wanted) or next((fields[each] for each in fields if wanted in each), None):
            pad.go_to(seat, field)
        else:
            self.say(sentence(f"there is no such player or part; {nearest(wanted, fields)}"))

    def _date(self, text: str) -> None:
        try:
            self.pad.set_day(parse_day(text))
        except BadArgument as error:
            self.say(sentence(str(error)))
        else:
            self.say(f"It is dated {self.pad.day}.")

    def _look(self, _: str) -> None:
        self.say(*(f"  {field.name}: {value or 'none'}" for field, value in self.pad.shown().items()))

    def _afresh(self, _: str) -> None:
        if self._agreed("Everything on this pad would be lost. Start afresh?"):
            self.pad.discard()
            self.pad = PadSession(self.pad.plugin)

    def _help(self, topic: str) -> None:
        self.say(*(help_on(self.pad.plugin.manual, topic) if topic else _HELP.splitlines()))

    def _finish(self, _: str) -> None:
        pad = self.pad
        if reservations := pad.reservations():
            self.say(*reservations)
            if not self._agreed("Score it as it is?"):
                pad.go_to_first_reservation()
                return
        self.say("", *result(pad.finish()), *filter(None, [pad.take_news()]))
        self.say("To correct an entry, type change and its player and part. Anything else ends.")
        word, _, rest = self._ask().partition(" ")
        if word.casefold() != "change":
            raise EOFError
        self._change(rest)
