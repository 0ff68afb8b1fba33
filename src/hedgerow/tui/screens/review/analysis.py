"""A review that is made in the background, for the screens that show it."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from hedgerow.engine.game import M, S
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, begin_review, review_further
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.dialogs import report
from hedgerow.tui.work import Job


class Analysis(Generic[S, M]):
    """The app keeps what has been found, so a review that is opened again carries on."""

    def __init__(self, app: BaseApp, session: GameSession[S, M]) -> None:
        self.session, self._app = session, app
        self._identity = session.match.id, *(str(step.move) for step in session.match.steps)
        self.review: Review[S, M] = app.reviews.get(self._identity) or begin_review(session)
        self.wanted: int | None = None
        """The step on show, which is judged before any other."""
        self.watchers: list[Callable[[], None]] = []
        """Each is called whenever more has been found."""
        self._job: Job | None = None

    @property
    def share_done(self) -> float:
        return max(self.review.share_done(), self._job.share_done if self._job else 0)

    def run(self, owner: BaseScreen[None]) -> None:
        """Carry on until the review is complete, or the owner is closed."""
        if not self.review.complete:
            work = partial(review_further, self.session, self.review, wanted=self.wanted)
            self._job = Job(owner, work, partial(self._found, owner), partial(report, self._app))

    def _found(self, owner: BaseScreen[None], review: Review[S, M]) -> None:
        self.review = self._app.reviews[self._identity] = review
        for watcher in self.watchers:
            watcher()
        self.run(owner)
