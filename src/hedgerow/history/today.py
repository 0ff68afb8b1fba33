"""What is waiting to be played, for either front end's main menu."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from hedgerow.history.calendar import CALENDARS, DailyCalendar
from hedgerow.storage.index import SaveSummary
from hedgerow.storage.listing import indexed_saves


class Today(NamedTuple):
    dailies: list[DailyCalendar]
    """Each game's puzzle, and then its deal."""
    turns: list[SaveSummary]
    """The games by codes in which it is this copy's turn, the longest waiting first."""


def whats_waiting(games: Iterable[str], today: date) -> Today:
    """Of the saves, it knows only those that have been read."""
    turns = [save for save in indexed_saves() if save.by_code and save.unfinished and not save.waiting_for]
    return Today([calendar(game, today) for game in games for calendar in CALENDARS], turns[::-1])
