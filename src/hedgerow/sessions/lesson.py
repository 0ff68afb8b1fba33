"""A game that follows a lesson's script."""

from collections.abc import Callable

from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.help.lesson import LEARNER, RIVAL, Cue, Idea
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.commands import Advice, Command, Response
from hedgerow.sessions.game import GameSession


class LessonSession(GameSession[S, M]):
    """A guided game. It has no file, so it is never saved or recorded."""

    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        """The plugin must hold the built-in components, for which the script was written."""
        self.lesson = plugin.lesson
        seats = (Seat(RIVAL, "scripted"), Seat(LEARNER))
        super().__init__(plugin, Match(plugin.game, seats, self.lesson.start, Options(tips=False)))
        self.read: set[Idea] = set()

    def open(self) -> None:
        """Do nothing: a lesson leaves no trace, even as the game last played."""

    @property
    def cue(self) -> Cue:
        """The present step of the script. It follows from the moves that stand, so undo needs no care."""
        choices = sum(not step.forced for step in self.match.steps)
        return self.lesson.cues[min(choices, len(self.lesson.cues) - 1)]

    @property
    def wanted(self) -> M | None:
        """The script's next move, or None once the learner plays freely."""
        return self.plugin.game.parse_move(self.cue.move) if self.cue.move else None

    @property
    def unread(self) -> list[Idea]:
        return [idea for idea in self.cue.ideas if idea not in self.read]

    def heading(self, idea: Idea) -> str:
        ideas = self.lesson.ideas
        return f"{idea.title} ({ideas.index(idea) + 1} of {len(ideas)})"

    def refusal(self, move: M) -> str | None:
        reason, wanted = super().refusal(move), self.wanted
        if reason or wanted is None or move == wanted:
            return reason
        return f"that is allowed, but for this lesson {self.plugin.wording.move(self.match.view(), wanted)}"

    def bot_move(self) -> Callable[[Progress], M]:
        move = self.wanted
        assert move is not None
        return lambda _: move

    def commands(self) -> list[Command[S, M]]:
        if self.match.bot or self.match.over:
            refusal = "There is no move for you to make now."
        else:
            refusal = "This turn is yours to choose." if self.wanted is None else ""
        show = Command("tip", "Show me the move", self._show_move, refusal, label="show me")
        return [show, *self._undo_commands(), self._log_command()]

    def _show_move(self) -> Response[S, M]:
        return Advice("", self.wanted)

    def remarks(self) -> list[str]:
        return ["That is the lesson. You are ready for a whole game.", *super().remarks()]
