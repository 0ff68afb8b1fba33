"""A guided first game, by lines."""

from typing import Any

from hedgerow.engine.words import sentence
from hedgerow.plain.console import Console
from hedgerow.plain.table import PlainTable
from hedgerow.sessions.lesson import LessonSession


class PlainLesson(PlainTable):
    def __init__(self, tuition: LessonSession, console: Console) -> None:
        super().__init__(tuition, console)
        self.tuition = tuition
        self.words["tip"] = lambda _: self._say_task()

    def begin(self) -> None:
        self.say(f"A first game of {self.game.title}. Type a move's number, help, or quit to leave.")

    def _show(self) -> None:
        super()._show()
        for idea in self.tuition.unread:
            self.say("", self.tuition.heading(idea), idea.words)
            self.tuition.read.add(idea)
        self._say_task()

    def _say_task(self) -> None:
        cue = self.tuition.cue
        self.say(f"{cue.task} Type: {cue.move}" if cue.move else cue.task)

    def play(self, move: Any) -> None:
        if reason := self.game.refusal(self.match.state, move) or self.tuition.veto(move):
            self.say(sentence(reason))
        else:
            super().play(move)

    def finish(self) -> bool:
        over = super().finish()
        self.say("That is the lesson. You are ready for a whole game.")
        return over
