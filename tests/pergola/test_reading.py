"""What a newcomer can read off the board, without a legend."""

import re

import pytest

from hedgerow.drawing.board import Visit
from hedgerow.drawing.geometry import Box
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind, part
from tests.pergola.support import MIDDLING, PLUGIN, at_action, board_for, garden, play, table
from tests.pergola.test_board import said
from tests.pergola.test_table import read, standing
from tests.scenes import check_scene, pieces, words
from tests.support import PAINTERS, laid_out, painted

LOOKS = [Look(), Look(colours="none"), Look(ascii=True)]
LILY = NamedTarget(TargetKind.LILY, "b")


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_lantern_shows_its_kind_and_whether_it_is_used(painter):
    state = table(unused="drip swap twin", **MIDDLING)
    state = state._replace(gardens=(state.garden.using("drip"), *state.gardens[1:]))
    scene = laid_out(board_for(state), painter=painter)
    for name in ("swap", "twin"):
        assert standing(scene, NamedTarget(TargetKind.LANTERN, name), f"lantern-{name}")
    assert {"swap", "twin"} <= set(read(scene, Box(0, 4, 57, 12)).split())
    assert re.search("used: drip|drip used", " ".join(each.text for each in words(scene)))


def test_only_one_of_two_like_lanterns_is_marked_as_on_offer():
    state = play(at_action("jump", unused="jump jump"), "jump b", "land bee loose")
    assert str(painted(board_for(state))).count("!") == 1


@pytest.mark.parametrize("painter", PAINTERS)
def test_pots_show_what_they_count_when_full_or_on_offer(painter):
    pictures = {"butterflies": "butterfly", "ladybugs": "ladybug", "lanterns": "lantern", "leaves": "leaf"}
    choosing = play(table("bee+red", large_buttercups=[2, 1]), "take 3", "land bee large 1")
    for pot, picture in pictures.items():
        for state in (choosing, play(choosing, f"fill {pot}")):
            scene = laid_out(board_for(state), painter=painter)
            target = NamedTarget(TargetKind.POT, pot)
            assert (
                standing(scene, target, picture)
                or read(scene, Box(*scene.place_of(target))).split()[0] == pot
            )


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("size", "other"), [("large", "medium"), ("medium", "large")])
def test_a_dragonfly_from_the_pond_is_named_by_its_size(size, other, look):
    text = str(painted(board_for(table(**{**MIDDLING, "dragonflies": {"small": 1, size: 1}})), look=look))
    assert size in text
    assert other not in text


def test_lavender_is_counted_and_each_bee_of_a_full_flower_shows():
    scene = laid_out(board_for(table(lavender_leaves=3, lavender_flowers=[3])))
    assert "3 lavender" in read(scene)
    assert len(pieces(scene, "lavender-flower")) == 1
    assert all(standing(scene, Perch("bee", 0, "lavender", 0, space), "bee") for space in range(3))


def test_the_ways_to_finish_a_pair_are_offered_at_the_foot_of_the_lavender():
    canvas = painted(board_for(play(table("lavender+red", lavender_leaves=1), "take 1")))
    button = canvas.place_of(NamedTarget(TargetKind.PAIR, "dragonfly"))
    bed = next(area for area, target in canvas.targets if target == part("lavender"))
    assert button.y == bed.bottom
    assert button.right > bed.x


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_a_tools_points_stand_beside_it_and_not_its_action(size):
    # One hollyhock on a level scores 1, and so does a magnolia on the ground.
    scene = laid_out(board_for(table("yellow+single")), size)
    items = "+2 yellow hollyhock" if size[0] > 80 else "yellow hollyhock single magnolia +2"
    assert read(scene, scene.place_of(NamedTarget(TargetKind.TOOL, "1"))).startswith(items)
    assert read(scene, scene.place_of(NamedTarget(TargetKind.ACTION, "flutter"))) == "►1 insect flutter"


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize(("action", "kind", "name"), [("jump", "lily", "e"), ("drip", "space", "a")])
def test_the_insect_under_the_cursor_stays_in_sight_and_is_named_as_it_is_drawn(action, kind, name, painter):
    board, place = board_for(at_action(action)), NamedTarget(TargetKind(kind), name)
    board.point(place, click=False)
    scene = laid_out(board, painter=painter)
    assert standing(scene, place, "ladybug")
    check_scene(scene, apart=["ladybug"] if painter == "glyphs" else ())
    assert read(scene, scene.place_of(place).inset(-1, 0)).startswith(name.upper())
    assert f" {name.upper()}, for a ladybug" in said(board)


def test_on_a_narrow_screen_the_pond_gives_way_to_a_choice_in_the_garden():
    state = at_action("jump", **MIDDLING)
    jumping = board_for(state)
    landing = board_for(play(state, "jump b"), before=jumping)
    assert painted(jumping).place_of(LILY)
    assert not painted(landing).place_of(LILY)
    assert painted(landing, (120, 30)).place_of(LILY)


@pytest.mark.parametrize("size", [(120, 30), (140, 42)])
def test_a_piles_count_keeps_clear_of_its_flutter(size):
    text = read(laid_out(board_for(table(piles=[["orange butterfly flutter"]] * 3)), size))
    assert text.count("butterfly + flutter") == text.count(" 1 left") == 3


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(120, 30), (160, 35), (140, 42), (200, 55)])
def test_a_solo_game_gives_the_rivals_room_to_the_boards_of_all_four_actions(size, look):
    canvas = painted(board_for(table(players=1, **MIDDLING)), size, look)
    kinds = {getattr(target, "kind", None) for _, target in canvas.targets}
    assert kinds >= {TargetKind.PILE, TargetKind.LILY, TargetKind.SPACE}
    assert ("from level 4" if size[1] > 30 else "best high up") in str(canvas)
    assert max(area.right for area, _ in canvas.targets) >= size[0] - 1
    assert canvas.cut == []


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_narrow_screen_with_rows_to_spare_shows_the_rivals(players, look):
    canvas = painted(board_for(at_action("jump", players=players, **MIDDLING)), (80, 33), look)
    assert all(canvas.place_of(Visit(seat)) for seat in range(1, players))
    assert canvas.cut == []


def test_a_dragonfly_lily_says_how_near_each_rival_is():
    state = table(players=3)
    rivals = garden(hollyhocks={"red": 3}), garden()._replace(caught=("hollyhocks",))
    board = board_for(state._replace(gardens=(state.garden, *rivals)))
    board.point(NamedTarget(TargetKind.LILY, "a"), click=False)
    assert "Ben has 3 hollyhocks and Cy has taken one." in said(board)


@pytest.mark.parametrize("tree", [[1, 2, 1], [1, 2, 2, 1], [1, 2, 3, 1, 1]])
def test_choosing_a_bud_moves_nothing_that_is_already_planted(tree):
    state = play(table("double+red", **{**MIDDLING, "magnolias": tree, "ladybugs": []}), "take 1")
    board, seen = board_for(state), set()
    planted = [Perch("ladybug", level) for level in range(1, len(tree) + 1)]
    planted += [Perch("butterfly", 1), Perch("bee", 0, "large"), Perch("bee", 0, "lavender")]
    assert len(board.cursor.menu.options) > 1
    for _ in board.cursor.menu.options:
        seen.add(tuple(map(painted(board).place_of, planted)))
        board.press("up")
    assert len(seen) == 1


def test_from_any_tool_tab_shows_its_action_and_the_keys_stay_still():
    for number, action in enumerate(("flutter", "bird flight", "frog jump", "water drip")):
        board = board_for(table())
        first = board.prompt().keys
        for _ in range(number):
            board.press("right")
        assert board.prompt().keys == first and dict(first)["tab"] == "see action"
        board.press("tab")
        assert action in " ".join(map(plain, board.prompt().lines)).lower()
        assert bool(laid_out(board).place_of(LILY)) == (action == "frog jump")


def test_a_puzzle_names_the_tools_to_come_in_full_if_there_is_room():
    state = table(players=1)
    state = state._replace(turn=13, tools=state.row[:2])
    assert "To come: red hollyhock + blue hollyhock ›" in str(painted(board_for(state, masked=False)))


def test_the_lesson_never_just_repeats_the_prompt():
    ending = plain(board_for(play(at_action("jump"), "jump b", "land bee loose")).prompt().lines[0])
    assert ending == "End your turn."
    assert ending not in [cue.task for cue in PLUGIN.lesson.cues]
