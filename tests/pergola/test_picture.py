"""Gardens of every size, on screens of every size and kind."""

import random
import re
from itertools import combinations

import pytest

from hedgerow.drawing.board import Visit
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.garden import SMALLEST_GARDEN, draw_garden
from hedgerow.games.pergola.board.magnolia import grow
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from hedgerow.games.pergola.rules.pieces import Dragonfly
from tests.pergola.support import (
    GAME,
    MIDDLING,
    NAMES,
    TALLEST,
    WIDEST,
    at_action,
    board_for,
    garden,
    play,
    table,
)
from tests.support import painted

GARDENS = {"empty": {}, "middling": MIDDLING, "tallest": TALLEST, "widest": WIDEST}
SIZES = [(80, 24), (100, 30), (120, 30), (120, 36), (140, 42), (160, 35), (200, 55)]
SKY = art.PAINTS["0"]


def perches(own):
    """One for each space that an insect can land on."""
    small, large, lavender = map(len, own.flowers.kinds)
    return sum(own.heights) + sum(own.magnolia.pieces) + small + 2 * large + 3 * lavender


def colours(canvas, area=None):
    """Every colour that shows in the area."""
    part = Canvas(*(area or canvas.area)[2:], canvas.look)
    part.paste(canvas, area or canvas.area, 0, 0)
    styles = {segment.style for y in range(part.area.height) for segment in part.segments(y)}
    return {colour.name for style in styles for colour in (style.color, style.bgcolor)}


def assert_whole(canvas, own):
    assert canvas.cut == []
    drawn = {target: area for area, target in canvas.targets if isinstance(target, Perch)}
    assert len(drawn) >= perches(own)
    for perch, (x, y, across, down) in drawn.items():
        assert any(canvas.target_at(x + n, y + m) == perch for n in range(across) for m in range(down))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GARDENS)
def test_nothing_is_cut_off_or_overlaps(name, size):
    for players, action, look in ((1, None, Look()), (4, "jump", Look()), (4, "drip", Look(ascii=True))):
        setting = {"players": players, **GARDENS[name]}
        state = at_action(action, **setting) if action else table(**setting)
        canvas = painted(board_for(state, active=not action), size, look)
        text = str(canvas)
        assert_whole(canvas, state.garden)
        assert text.isascii() if look.ascii else "▀" in text
        assert "?" not in text
        assert "Ann's garden" in text
        for line in GAME.scores(state)[0].lines:
            assert f"{line.category.removesuffix(' pots')} {line.points}" in text


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("name", ["tallest", "widest"])
def test_the_biggest_garden_is_a_daylight_picture_with_each_insect_on_its_perch(name, theme):
    state = table(**GARDENS[name])
    canvas, own = painted(board_for(state), look=Look(theme=theme)), state.garden
    assert SKY in colours(canvas)
    assert not set(str(canvas)) & set("¤Ж‡†♦⌂")
    for perch, area in {t: a for a, t in canvas.targets if isinstance(t, Perch)}.items():
        if perch.flower and perch.space < own.flowers.of(perch.flower)[perch.order]:
            assert art.PAINTS["Y"] in colours(canvas, area)
        elif perch.level and perch.order < sum(own.home(perch.insect).landed[perch.level - 1 : perch.level]):
            assert art.PAINTS["m" if perch.insect == "butterfly" else "R"] in colours(canvas, area)


def test_small_buttercups_are_pink_and_large_ones_blue():
    canvas = painted(board_for(table(small_buttercups=[0], large_buttercups=[0])))
    assert "#ff87d7" in colours(canvas, canvas.place_of(Perch("bee", 0, "small")))
    assert "#5f87ff" in colours(canvas, canvas.place_of(Perch("bee", 0, "large")))


def test_every_paint_is_among_the_256_colours():
    for colour in (paint for paint in art.PAINTS.values() if paint.startswith("#")):
        parts = {int(colour[n : n + 2], 16) for n in (1, 3, 5)}
        assert parts <= {0, 95, 135, 175, 215, 255} or (len(parts) == 1 and parts <= set(range(8, 239, 10)))


def test_renamed_leaf_colours_stay_distinct():
    tints = art.leaf_tints(("pink", "green", "copper", "rust", "gold", "lime", "olive", "red"))
    assert len({tint.paint for tint in tints.values()}) == len({tint.ink for tint in tints.values()}) == 8
    assert tints["pink"].ink == "pink"


@pytest.mark.parametrize("name", GARDENS)
def test_a_portrait_leaves_nothing_out_at_any_size_that_it_offers(name):
    state = table(**GARDENS[name])
    board = board_for(state)
    for look in (Look(), Look(colours="none")):
        sizes = board.portrait_sizes(look)
        assert sizes[0][0] <= 56
        assert sizes[0][1] <= 14
        for size in sizes:
            canvas = Canvas(*size, look)
            board.paint_portrait(canvas, canvas.area)
            assert_whole(canvas, state.garden)


@pytest.mark.parametrize("size", [SMALLEST_GARDEN, (114, 32)])
@pytest.mark.parametrize("name", GARDENS)
def test_in_glyphs_every_piece_shows_and_no_two_share_a_cell(name, size):
    own, canvas = garden(**GARDENS[name]), Canvas(*size, Look(colours="none"))
    draw_garden(canvas, canvas.area, GAME.scorer, own)
    picture = str(canvas).partition("POINTS")[0]
    assert picture.count("@") == sum(own.heights)
    assert picture.count("♣") == sum(own.magnolia.pieces)
    assert len(re.findall("[uU][¤·]", picture)) == len(own.arrangement.buttercups)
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
    assert any(segment.style.reverse for y in range(5, 16) for segment in canvas.segments(y))


def test_a_branch_never_moves_once_it_is_planted():
    rng, own, before = random.Random(2), garden(), set()
    for _ in range(10):
        level = rng.choice([level for level, room in enumerate(own.buds, 1) if room])
        own = own.with_plant(GAME.parse_move(f"plant {rng.choice(['single', 'double'])} 1").plant, level)
        branches = {twig for twig in grow(own) if twig.branch}
        assert before < branches
        before = branches


def test_on_a_very_tall_tree_the_view_follows_the_cursor_and_choices_out_of_sight_are_buttons():
    board = board_for(play(table("ladybug+red", magnolias=[1] * 15), "take 1", "plant red"))
    board.suggest(GAME.parse_move("land ladybug 15"))
    assert "ladybug 1 " in str(painted(board))
    board.suggest(GAME.parse_move("land ladybug 1"))
    canvas = painted(board)
    assert "ladybug 1 " not in str(canvas)
    assert "ladybug 15 " in str(canvas)
    assert canvas.cut == []


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
def test_a_puzzle_shows_what_is_to_come_and_a_game_does_not(size):
    leaves = [["red bee", "brown ladybug flutter", "green bee"], ["orange bee"], []]
    state = table(players=1, piles=leaves, **MIDDLING)._replace(turn=11)
    board = board_for(state, masked=False)
    board.press("right")
    board.press("tab")
    canvas = painted(board, size)
    coming = " › ".join("+".join(tool.items) for tool in state.tools[:6])
    assert coming in " ".join(str(canvas).split())
    assert all(face in str(canvas) for face in ("red bee,", "brown ladybug+flutter", "green bee"))
    assert canvas.cut == []
    assert "To come" not in str(painted(board_for(state), size))


@pytest.mark.parametrize("look", [Look(), Look(colours="none")])
def test_the_pond_shows_the_race(look):
    state = at_action("jump", hollyhocks={"red": 3})
    assert "A large +5  3/4 hollyhocks" in str(painted(board_for(state), look=look))
    beaten = state._replace(
        gardens=(state.gardens[0], garden(frog="a")),
        stacks=(state.stacks[0]._replace(dragonflies=(Dragonfly.MEDIUM,)), *state.stacks[1:]),
    )
    canvas = painted(board_for(beaten), look=look)
    assert "A medium +3 3/4 hollyhocks" in str(canvas)
    lily = canvas.place_of(NamedTarget(TargetKind.LILY, "a"))
    assert "Ben" in str(canvas).splitlines()[lily.bottom - 1][lily.x : lily.right]


@pytest.mark.parametrize("size", SIZES[1:])
def test_rivals_keep_their_places_whoever_is_in_front(size):
    places = []
    for seat in (0, 2):
        canvas = painted(board_for(table(players=4), seat=seat, active=False), size)
        places.append([canvas.place_of(Visit(each)) for each in range(4)])
        assert f"{NAMES[seat]}'s garden" in str(canvas)
    assert places[0] == places[1] == sorted(places[0], key=lambda area: (area.y, area.x))


def test_moving_between_tools_leaves_the_garden_as_it_is():
    board = board_for(table(**MIDDLING))
    before = painted(board)
    board.press("right")
    assert {row.y for row in painted(board).differences(before)} == {0, 1, 2}


@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
def test_one_key_says_what_every_part_scores(look):
    board = board_for(table(**MIDDLING))
    board.press("s")
    canvas = painted(board, look=look)
    assert "a level scores 1, 3, 6 with one, two, three colours" in str(canvas)
    assert "small 2, large 4, lavender 8" in str(canvas)
    assert canvas.cut == []
    assert board.press("enter") is True
    assert "a level scores" not in str(painted(board, look=look))


def test_all_that_moves_has_somewhere_to_fly_from_and_to():
    state, rng, flown = GAME.new(2, 4), random.Random(4), set()
    board = board_for(state)
    for _ in range(90):
        move = rng.choice(GAME.legal_moves(state))
        state = GAME.apply(state, move)
        earlier, board = board, board_for(state, before=board)
        for flight in board.flights(earlier.inputs, move):
            ends = painted(earlier), painted(board)
            assert any(canvas.place_of(flight.source) for canvas in ends), move
            assert any(canvas.place_of(flight.destination) for canvas in ends), move
            flown.add(str(move).split()[0])
    assert flown >= {"plant", "land", "hang", "leaf", "jump", "drip"}
