"""What the saved games and the history have in common."""

from hedgerow.tui.rating_work import rate_ahead
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.indexing import Indexing


class GameListScreen(BaseScreen[None]):
    """A list of games.

    It reads new saves for as long as it shows. A game that is opened from it comes back to it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._indexing = Indexing(self, self.reload)

    def reload(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        rate_ahead(self, self.app.registry.names)

    def on_screen_resume(self) -> None:
        self._indexing.resume()

    def on_screen_suspend(self) -> None:
        self._indexing.stop()
