"""The result screen, its score pad, and the boards as a picture."""

import errno
import io
import os
from functools import partial
from pathlib import Path

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look
from hedgerow.drawing.png import _stretches
from hedgerow.engine.errors import BadFile
from hedgerow.games import GAMES
from hedgerow.match.seats import Options
from hedgerow.sessions.picture import _write_new, plaques, poster
from hedgerow.tui.screens.results import ResultsScreen
from hedgerow.tui.widgets.gallery import Gallery
from tests.cli.running import run
from tests.scenes import check_scene, words
from tests.screen import Screen
from tests.support import PAINTERS, Painted, play_on, plugin_of, sit

each_game = pytest.mark.parametrize("game", [game.name for game in GAMES])
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
SIZES = [(80, 24), (100, 30), (120, 30), (120, 36), (140, 42), (160, 35), (200, 55)]


def played(game, players="Ann,Ben", moves=10**6, **table):
    session = sit(game, players, **table)
    play_on(session.match, moves)
    session.save()
    return session


@each_game
@pytest.mark.parametrize("full", [False, True])
def test_boards_stand_side_by_side_where_they_fit_and_the_rest_are_a_key_away(game, full):
    names = NAMES[: plugin_of(game).game.player_counts[-1] if full else 2]
    session = played(game, ",".join(names))
    totals = [score.total for score in session.match.game.scores(session.match.state)]
    captions = [f"{name}   {total} point" for name, total in zip(names, totals, strict=True)]
    screen, seen = Screen(session), set()
    for _ in names:
        seen |= {caption for caption in captions if caption in screen.press("down").text}
    assert seen == set(captions)
    for size in SIZES[1:]:
        assert screen.resize(*size).cut == []
        assert sum(caption in screen.text for caption in captions) >= (2 if size[0] >= 120 else 1)
    assert all(caption in screen.text for caption in captions)


@each_game
def test_three_boards_stand_together_at_120x30_and_their_score_sheet_cuts_no_title(game):
    session = played(game, "Ann,Ben,Cy")
    screen = Screen(session, size=(120, 30))
    gallery = screen.top.query_one(Gallery)
    for painter in PAINTERS:
        gallery.plaques = plaques(session, painter)
        assert gallery.grid == (3, 1)
        check_scene(gallery.lay_out(Rect(0, 0, *gallery.size), painter))
    for size in ((120, 30), (80, 24)):
        screen.resize(*size).press("s")
        assert "…" not in screen.text and "Total" in screen.text
        screen.press("escape")


def test_the_score_is_counted_up_part_by_part_and_a_key_skips_to_the_winner(monkeypatch):
    monkeypatch.setattr("hedgerow.tui.screens.results._SECONDS_A_PART", 1000)
    session, screen = played("pergola"), Screen(motion=True)
    screen.call(lambda: screen.app.push_screen(ResultsScreen(session, [])))
    ann, ben = session.match.game.scores(session.match.state)
    assert "Ann: 0 Ben: 0" in screen.prose
    for parts in (1, 2):
        screen.call(screen.top._count_on)
        so_far = [sum(line.points for line in score.lines[:parts]) for score in (ann, ben)]
        assert f"Ann: {so_far[0]} Ben: {so_far[1]}" in screen.prose
        assert "★" not in screen.text
    assert f"with {max(ann.total, ben.total)} points ★" in screen.press("enter").prose


@each_game
def test_every_line_of_the_pad_has_its_name_and_working_in_reach(game):
    session = played(game, "Ann,Ben,Cy,Di")
    match, screen = session.match, Screen(session).press("s", "right", "right", "right")
    lines = {line.category: line for line in match.game.scores(match.state)[3].lines}
    for category in match.game.categories:
        if line := lines.get(category):
            assert f"Di, {line.label}" in screen.prose
            assert line.working.casefold() in screen.prose.casefold()
        screen.press("down")
    assert "Seed 1." in screen.prose


def test_a_key_saves_a_picture_and_never_over_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Screen(played("village-green")).press("p", "p")
    assert [Image.open(path).width >= 800 for path in tmp_path.glob("*.png")] == [True, True]


@each_game
@pytest.mark.parametrize("players", ["Ann", "Ann,Ben,李雷"])
def test_the_picture_command_draws_names_and_scores(game, players, tmp_path):
    session, path = played(game, players), tmp_path / "boards.png"
    assert run("picture", session.file.path, path).exit_code == 0
    with Image.open(path) as image:
        assert (image.format, image.width >= 1200) == ("PNG", True)
    canvas, match = Painted(poster(session)[1], Look(cell=(4, 8))), session.match
    assert canvas.cut == []
    for name, score in zip(match.names, match.game.scores(match.state), strict=True):
        assert f"{name}   {score.total} point" in str(canvas)


def test_a_picture_owes_nothing_to_hidden_cards_or_hidden_scores():
    session = played("village-green", moves=9, options=Options(running_scores=False, open_hands=True))
    match, drawn = session.match, poster(session)
    match.state = match.game.redeal(match.game.view(match.state), match.chance())
    assert poster(session) == drawn
    assert not any("point" in each.text for scene in drawn for each in words(scene))


def test_the_picture_warns_of_a_letter_that_no_font_has(tmp_path, monkeypatch):
    monkeypatch.setattr("hedgerow.drawing.png.svg_to_bytes", partial(svg_to_bytes, skip_system_fonts=True))
    result = run("picture", played("pergola", "Zoë,李雷", moves=3).file.path, tmp_path / "boards.png")
    assert (result.exit_code, result.stderr.split(",")[0]) == (0, "No font on this machine has 李 雷")


def test_each_script_of_a_name_is_set_by_itself_and_hebrew_words_together():
    assert list(_stretches("李雷 Li  שלום עולם 🌸")) == [(0, "李雷"), (5, "Li"), (9, "שלום עולם"), (19, "🌸")]


def test_a_picture_that_fails_half_way_is_closed_and_then_removed(tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, content):
            raise OSError(errno.ENOSPC, "No space left on device")

    def unlink_as_on_windows(self):
        if not opened[0].closed:
            raise PermissionError(errno.EACCES, "in use")
        os.remove(self)  # noqa: PTH107

    path, opened = tmp_path / "boards.png", []
    monkeypatch.setattr(Path, "open", lambda self, mode: opened.append(Full(self, mode)) or opened[0])
    monkeypatch.setattr(Path, "unlink", unlink_as_on_windows)
    with pytest.raises(BadFile, match=r"(?i)no space left"):
        _write_new(path, b"picture")
    assert not path.exists()


def test_the_picture_command_spoils_no_file(tmp_path):
    save, path = played("pergola").file.path, tmp_path / "kept.png"
    path.write_text("mine")
    result = run("picture", save, path)
    assert (result.exit_code, path.read_text()) == (1, "mine")
    assert "won't be overwritten" in result.stderr
    assert run("picture", save, tmp_path / "boards.jpg").exit_code == 2
    assert "no such file" in run("picture", save, tmp_path / "nowhere" / "a.png").stderr
