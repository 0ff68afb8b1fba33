"""The screen for each kind of session."""

from hedgerow.engine.game import M, S
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.lesson import LessonSession
from hedgerow.sessions.puzzle import PuzzleSession
from hedgerow.tui.screens.lesson import LessonScreen
from hedgerow.tui.screens.puzzle import PuzzleScreen
from hedgerow.tui.screens.table.screen import TableScreen


def screen_for(session: GameSession[S, M]) -> TableScreen[S, M]:
    if isinstance(session, PuzzleSession):
        return PuzzleScreen(session)
    return LessonScreen(session) if isinstance(session, LessonSession) else TableScreen(session)
