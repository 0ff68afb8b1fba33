"""Working out the ratings behind a screen, so that a long history never holds up a game's ending."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from hedgerow.history.ratings import ratings
from hedgerow.tui.work import Job

_AFTER_FIRST_FRAMES = 0.5  # seconds


def rate_ahead(screen: Widget, games: Iterable[str]) -> None:
    def begin() -> None:
        for game in games:
            Job(screen, partial(ratings, game), lambda _: None, lambda _: None)

    screen.set_timer(_AFTER_FIRST_FRAMES, begin)
