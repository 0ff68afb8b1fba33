"""A kill before each write in turn. What was on the disk at that instant is opened as a new run would."""

import os
import shutil

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.history.editing import rename_player
from hedgerow.sessions.history import open_pad_of, open_result
from hedgerow.sessions.importing import import_results
from hedgerow.sessions.pad import PadSession
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.listing import latest_unfinished
from hedgerow.storage.result import Mark
from tests.pad.tables import ANSWERS, GARDEN, TOTALS, answer, at, new_pad
from tests.storage.results import keep, printed, result
from tests.storage.test_migration import FOLDERS, released
from tests.support import play_on, sit

REGISTRY = registry_for(None)
both_games = pytest.mark.parametrize("game", ["village-green", "pergola"])


@pytest.fixture
def killed(home, tmp_path, monkeypatch):
    """Does something, and then makes each folder that a kill could have left the data folder in turn."""

    def during(action):
        left = []

        def before(write):
            def watched(path, *more, **options):
                if os.path.lexists(path):
                    left.append(shutil.copytree(home, tmp_path / f"kill-{len(left)}"))
                return write(path, *more, **options)

            return watched

        with monkeypatch.context() as patch:
            # Every file takes its place, or leaves it, by one of these.
            for name in ("replace", "rename", "unlink"):
                patch.setattr(os, name, before(getattr(os, name)))
            action()
        assert left
        for folder in (*left, home):
            monkeypatch.setenv("HEDGEROW_HOME", str(folder))
            yield folder

    return during


@both_games
def test_a_game_either_awaits_its_last_move_or_has_its_result(game, killed):
    session = sit(game)
    last = next(step for step in reversed(play_on(session.match).steps) if not step.forced)
    scores = [score.total for score in session.plugin.game.scores(session.match.state)]
    session = session.fork(len(session.match.steps) - session.match.steps[::-1].index(last) - 1)
    session.save()
    waiting = []
    for _ in killed(lambda: session.play(last.move)):
        waiting.append(bool(save := latest_unfinished()))
        if save:
            assert not printed()
            assert REGISTRY.resume(save.path).play(last.move) is None
        assert [each["scores"] for each in printed()] == [scores]
        assert open_result(REGISTRY, read_results()[0]).match.over
    assert waiting == [True, False, False]


def test_a_game_saved_elsewhere_is_found_as_soon_as_its_file_is_there(killed, home):
    for folder in killed(sit("pergola", path=home / "club" / "game.json").save):
        save = latest_unfinished()
        assert ([save.path] if save else []) == list(folder.glob("club/*.json"))
    assert save


@both_games
def test_a_pad_either_carries_on_or_has_its_result(game, killed):
    pad = answer(new_pad(game, "Ann"), *ANSWERS[game])
    for _ in killed(pad.finish):
        if (again := PadSession.open(REGISTRY, game)).sheets:
            again.finish()
        assert [each["scores"] for each in printed()] == [[TOTALS[game]]]
        assert open_pad_of(REGISTRY, read_results()[0]).state == pad.state
        assert not PadSession.open(REGISTRY, game).sheets


def test_a_corrected_pad_never_shows_a_score_that_its_result_lacks(killed):
    (pad := answer(new_pad("pergola", "Ann"), *GARDEN)).finish()
    answer(at(pad, "hollyhocks"), "10 3 2")
    for _ in killed(pad.finish):
        if (again := open_pad_of(REGISTRY, read_results()[0])).unfinished:
            again.finish()
        assert ([each["scores"] for each in printed()], again.state) == ([[141]], pad.state)


@both_games
@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (1, 2)])
def test_a_puzzle_either_awaits_its_last_move_or_has_its_stars(game, hints, stars, killed):
    session = rung(REGISTRY, game, 5, unwatched)
    session.helped = hints
    *first, last = session.puzzle.solution
    session.play(*first)
    steps, code = list(session.match.steps), str(session.puzzle.code)
    for _ in killed(lambda: session.play(last)):
        if not load_history().marks:
            again = rung(REGISTRY, game, 5, unwatched)
            assert again.match.steps == steps
            again.play(last)
        assert load_history().mark(code) == Mark(stars, True)


def test_a_rename_is_whole_or_not_at_all(killed):
    keep(result("a", Anne=1), result("b", Anne=2))
    names = [
        [each.player.name for each in read_results()] for _ in killed(lambda: rename_player("Anne", "Ann"))
    ]
    assert names == [["Anne", "Anne"], ["Ann", "Ann"]]


def test_the_migration_is_made_again(killed, home):
    released("second-release", home)
    assert {len(printed()) for _ in killed(read_results)} == {9}


def test_an_import_is_completed_by_the_next(killed, home):
    home.mkdir()
    theirs = FOLDERS / "first-release" / "hedgerow"
    for _ in killed(lambda: import_results(REGISTRY, theirs)):
        import_results(REGISTRY, theirs)
        assert (len(printed()), sum(bool(each.file) for each in read_results())) == (3, 2)
