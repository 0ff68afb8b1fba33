"""A screen that has been closed is not kept in memory."""

import gc
import weakref

import pytest

from tests.screen import Screen


@pytest.mark.parametrize("keys", ["n", "s", "p 2", "? 2", "g", "y", "o"])
def test_a_closed_screen_is_freed_once_others_have_taken_its_place(keys):
    screen = Screen()
    first = weakref.ref(screen.press(*keys.split()).top)
    assert first() is not screen.app.screen_stack[0]
    for _ in range(2):
        screen.press("escape", *keys.split())
    gc.collect()
    assert first() is None
