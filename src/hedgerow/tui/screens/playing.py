"""The screen for each kind of session."""

from hedgerow.engine.game import M, S
from hedgerow.sessions.away import AwaySession
from hedgerow.sessions.deal import DealSession
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.lesson import LessonSession
from hedgerow.sessions.puzzle import PuzzleSession
from hedgerow.tui.screens.away import AwayScreen
from hedgerow.tui.screens.board.screen import BoardScreen
from hedgerow.tui.screens.deal import DealScreen
from hedgerow.tui.screens.lesson import LessonScreen
from hedgerow.tui.screens.puzzle import PuzzleScreen
from hedgerow.tui.screens.table.screen import TableScreen
from hedgerow.tui.screens.watch import WatchScreen


def screen_for(session: GameSession[S, M], news: str = "", watch: bool = False) -> BoardScreen[S, M]:
    if isinstance(session, AwaySession):
        match = session.match
        new_moves = watch and match.unwatched_from < len(match.steps)
        return WatchScreen(session, news) if new_moves else AwayScreen(session, news)
    if isinstance(session, PuzzleSession):
        return PuzzleScreen(session)
    if isinstance(session, DealSession):
        return DealScreen(session, news)
    return LessonScreen(session) if isinstance(session, LessonSession) else TableScreen(session, news)
