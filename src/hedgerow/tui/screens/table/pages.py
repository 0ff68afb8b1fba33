"""The screens that open over a table. Each is imported when first wanted, so that play starts sooner."""

from functools import partial

from hedgerow.engine.game import M, S
from hedgerow.sessions.commands import (
    Response,
    ShowAchievements,
    ShowLog,
    ShowMessage,
    ShowResult,
    ShowUnseen,
)
from hedgerow.sessions.game import GameSession
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open


def show_page(app: BaseApp, session: GameSession[S, M], response: Response[S, M]) -> None:
    """Open the screen that a response asks for, if it asks for one."""
    match response:
        case ShowUnseen(title, sections):
            from hedgerow.tui.screens.unseen import UnseenScreen

            app.push_screen(UnseenScreen(title, sections))
        case ShowResult(title, text):
            from hedgerow.tui.screens.share import ResultShareScreen

            app.push_screen(ResultShareScreen(title, text))
        case ShowMessage():
            from hedgerow.tui.screens.share import MessageScreen

            app.push_screen(MessageScreen(session.match.game.title, response))
        case ShowLog():
            from hedgerow.tui.screens.log import LogScreen

            app.push_screen(LogScreen(session.log()))
        case ShowAchievements(campaign, run, view):
            from hedgerow.tui.screens.achievements import AchievementsScreen

            app.push_screen(AchievementsScreen(campaign, run, view))


def after_the_result(app: BaseApp, session: GameSession[S, M]) -> list[MenuItem]:
    from hedgerow.tui.screens.review.screen import open_review

    items = [MenuItem("Rematch", lambda: app.post_message(Open(session.rematch())), key="n")]
    if session.match.steps:
        items.append(MenuItem("Review", partial(open_review, app, session), key="w"))
    if message := session.challenge():
        label = "Reply" if session.match.challengers else "Challenge"
        items.append(MenuItem(label, partial(show_page, app, session, message), key="f"))
    return items
