"""The daily deal played by lines."""

from concurrent.futures import CancelledError, Future, ThreadPoolExecutor

from hedgerow.engine.game import M, S
from hedgerow.history.wording import deal_to_share
from hedgerow.plain.table import PlainTable
from hedgerow.sessions.deal import DealSession


class PlainDeal(PlainTable[S, M]):
    session: DealSession[S, M]
    _par: Future[int] | None = None
    """While a thread is working it out."""
    _left = False

    def begin(self) -> None:
        super().begin()
        session = self.session
        if not self.match.over:
            self.say(f"{session.title}. {session.stakes()}")
            if done := session.counting:
                self.say("To paste in a chat:", *deal_to_share(self.game.title, done).splitlines())
        if session.daily.par is None:
            self.say("Par, the expert's score on this deal, is being worked out.")
            threads = ThreadPoolExecutor(1)
            self._par = threads.submit(session.par_search(), self._stop_if_left)
            threads.shutdown(wait=False)
        else:
            self.say(f"Par is {session.daily.par}.")

    def _stop_if_left(self, _: float) -> None:
        if self._left:
            raise CancelledError

    def _take_par(self, wait: bool = False) -> None:
        if self._par and (wait or self._par.done()):
            found, self._par = self._par, None
            self.session.keep_par(found.result())
            self.say(f"Par is {found.result()}.")

    def changed(self) -> None:
        self._take_par()
        super().changed()

    def look(self, rest: str) -> None:
        super().look(rest)
        if self.session.daily.par is not None:
            self.say(f"Par is {self.session.daily.par}.")
        self._take_par()

    def finish(self) -> bool:
        self._take_par(wait=True)
        super().finish()
        self.say("", "To paste in a chat:", *self.session.result_to_share().splitlines())
        return True

    def leave(self) -> None:
        try:
            self._take_par()
        finally:
            self._left = True
        super().leave()
