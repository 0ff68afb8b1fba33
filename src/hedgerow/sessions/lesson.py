"""A sitting that follows a lesson's script. Both front ends teach from one of these."""

from collections.abc import Callable
from typing import Any

from hedgerow.engine.progress import Progress
from hedgerow.help.lesson import LEARNER, RIVAL, Cue, Idea
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.game import GameSession


class LessonSession(GameSession):
    """It has no file, so it is never saved or recorded."""

    def __init__(self, plugin: GamePlugin) -> None:
        """The box must hold the built-in components, for which the script was written."""
        self.lesson = plugin.lesson
        seats = (Seat(RIVAL, "scripted"), Seat(LEARNER))
        super().__init__(plugin, Match(plugin.game, seats, self.lesson.start, Options(tips=False)))
        self.read: set[Idea] = set()

    @property
    def cue(self) -> Cue:
        """It follows from the moves that stand, so undo needs no care."""
        choices = sum(not step.forced for step in self.match.steps)
        return self.lesson.cues[min(choices, len(self.lesson.cues) - 1)]

    @property
    def wanted(self) -> Any:
        """The script's next move, or None once the learner plays freely."""
        return self.plugin.game.parse_move(self.cue.move) if self.cue.move else None

    @property
    def unread(self) -> list[Idea]:
        return [idea for idea in self.cue.ideas if idea not in self.read]

    def heading(self, idea: Idea) -> str:
        ideas = self.lesson.ideas
        return f"{idea.title} ({ideas.index(idea) + 1} of {len(ideas)})"

    def veto(self, move: Any) -> str | None:
        """Why a legal move is not to be made."""
        if self.wanted in (None, move):
            return None
        return (
            f"that is allowed, but for this lesson {self.plugin.wording.move(self.match.view(), self.wanted)}"
        )

    def bot_move(self) -> Callable[[Progress], Any]:
        move = self.wanted
        return lambda _: move
