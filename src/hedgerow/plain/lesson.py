"""A guided first game, by lines."""

from hedgerow.engine.game import M, S
from hedgerow.plain.table import PlainTable
from hedgerow.sessions.lesson import LessonSession


class PlainLesson(PlainTable[S, M]):
    session: LessonSession[S, M]

    def begin(self) -> None:
        self.say(f"A first game of {self.game.title}. Type a move's number, help, or quit to leave.")

    def _show(self) -> None:
        super()._show()
        session = self.session
        for idea in session.unread:
            self.say("", session.heading(idea), idea.words)
            session.read.add(idea)
        cue = session.cue
        self.say(f"{cue.task} Type: {cue.move}" if cue.move else cue.task)
