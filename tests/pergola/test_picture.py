"""Gardens of every size, on screens of every size and kind."""

import random
from itertools import combinations

import pytest

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.games.pergola.board.garden import SMALLEST_GARDEN, draw_garden
from hedgerow.games.pergola.board.magnolia import grow
from hedgerow.games.pergola.board.targets import Perch
from tests.pergola.support import GAME, MIDDLING, TALLEST, WIDEST, board_for, garden, play, table
from tests.support import painted

GARDENS = {"empty": {}, "middling": MIDDLING, "tallest": TALLEST, "widest": WIDEST}
LOOKS = [Look(), Look(theme="light"), Look(colours="none"), Look(ascii=True)]


def perches(own):
    """One for each space that an insect can land on."""
    small, large, lavender = map(len, own.flowers.kinds)
    return sum(own.heights) + sum(own.magnolia.pieces) + small + 2 * large + 3 * lavender


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (119, 50), (120, 36), (140, 42), (200, 60)])
@pytest.mark.parametrize("name", GARDENS)
def test_nothing_is_cut_off_or_overlaps(name, size):
    state = table(players=4, **GARDENS[name])
    for look in LOOKS:
        canvas = painted(board_for(state), size, look)
        assert canvas.cut == []
        assert str(canvas).isascii() or not look.ascii
        assert "?" not in str(canvas)
        for line in GAME.scores(state)[0].lines:
            assert f"{line.category.removesuffix(' pots')} {line.points}" in str(canvas)
        on_top = {canvas.target_at(x, y) for area, _ in canvas.targets for x, y in corners(area)}
        drawn = {target for _, target in canvas.targets if isinstance(target, Perch)}
        assert drawn <= on_top
        assert len(drawn) >= perches(state.garden)


def corners(area):
    return [(x, y) for x in (area.x, area.right - 1) for y in (area.y, area.y + area.height // 2)]


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
@pytest.mark.parametrize("name", GARDENS)
def test_in_glyphs_every_piece_shows_and_no_two_share_a_cell(name, size):
    own, canvas = garden(**GARDENS[name]), Canvas(size[0] - 26, size[1] - 10, Look(colours="none"))
    draw_garden(canvas, canvas.area, GAME.scorer, own)
    assert str(canvas).count("❀") == sum(own.heights)
    assert str(canvas).count("✿") == sum(own.magnolia.pieces)
    assert str(canvas).count("❁") == len(own.arrangement.buttercups)
    areas = [area for area, target in canvas.targets if isinstance(target, Perch)]
    for one, other in combinations(areas, 2):
        assert one.y != other.y or one.right <= other.x or other.right <= one.x


def test_a_garden_can_be_drawn_by_itself_even_one_that_could_not_grow():
    canvas = Canvas(*SMALLEST_GARDEN, Look())
    draw_garden(canvas, canvas.area, GAME.scorer, garden(magnolias=[2, 0, 7], lavender_flowers=[1]))
    assert canvas.cut == []


def test_the_cursor_shows_without_colour():
    canvas = painted(
        board_for(play(table("butterfly+small", **MIDDLING), "take 1")), look=Look(colours="none")
    )
    assert any(segment.style.reverse for y in range(5, 19) for segment in canvas.segments(y))


def test_a_branch_never_moves_once_it_is_planted():
    rng, own, before = random.Random(2), garden(), set()
    for _ in range(10):
        level = rng.choice([level for level, room in enumerate(own.buds, 1) if room])
        own = own.with_plant(GAME.parse_move(f"plant {rng.choice(['single', 'double'])} 1").plant, level)
        branches = {twig for twig in grow(own) if twig.branch}
        assert before < branches
        before = branches


def test_a_choice_too_low_on_a_very_tall_tree_becomes_a_button():
    canvas = painted(board_for(play(table("ladybug+red", magnolias=[1] * 15), "take 1", "plant red")))
    assert "ladybug 1 " in str(canvas)
    assert canvas.cut == []


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
def test_a_puzzle_shows_what_is_to_come_and_a_game_does_not(size):
    leaves = [["red bee", "brown ladybug flutter", "green bee"], ["orange bee"], []]
    state = table(players=1, piles=leaves, **MIDDLING)._replace(turn=11)
    board = board_for(state, masked=False)
    board.press("right")
    canvas = painted(board, size)
    coming = " › ".join("+".join(tool.items) for tool in state.tools[:6])
    assert coming in " ".join(str(canvas).split())
    assert "red¤ brown●≈" in str(canvas)
    assert canvas.cut == []
    assert "To come" not in str(painted(board_for(state), size))
