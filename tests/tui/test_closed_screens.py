"""A screen that has been closed is not kept in memory."""

import gc
import weakref

from tests.screen import Screen


def test_closed_screens_are_freed_once_others_have_taken_their_place():
    screen, opened = Screen(), {}
    # These listen to the app's signals, themselves or through a table.
    for keys in ["? 2", "g", "y", "o"] * 2:
        opened.setdefault(keys, weakref.ref(screen.press(*keys.split()).top))
        screen.press("escape")
    gc.collect()
    assert [keys for keys, first in opened.items() if first()] == []
