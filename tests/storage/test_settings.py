"""Settings: merged between copies, forgiving of nonsense, and never written over when unreadable."""

from pathlib import Path

import pytest

from hedgerow.storage.settings import Settings, load_settings, store_settings

KEPT = Path(__file__).parent.parent / "fixtures" / "settings.json"


def test_settings_from_two_copies_are_merged():
    store_settings(Settings(), Settings(theme="light"))
    store_settings(Settings(), Settings(players=("Ann", "bot:expert")))
    assert load_settings() == Settings(theme="light", players=("Ann", "bot:expert"))


@pytest.mark.parametrize("text", ['{"format": 9, "theme": "light"}', '{"format": 1, "the'])
def test_settings_that_cannot_be_read_give_the_defaults_and_are_left_alone(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert load_settings() == Settings()
    assert "can't be kept" in store_settings(Settings(), Settings(pace="slow"))
    assert (home / "settings.json").read_text() == text


def test_settings_from_the_first_release_still_open(home):
    home.mkdir()
    (home / "settings.json").write_bytes(KEPT.read_bytes())
    assert load_settings() == Settings(
        theme="light",
        pace="quick",
        game="pergola",
        players=("Ann", "bot:expert"),
        draw_lots=True,
        running_scores=False,
        open_hands=True,
        tips=False,
    )
