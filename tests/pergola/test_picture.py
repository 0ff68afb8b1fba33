"""Gardens of every size, on screens of every size and kind."""

import random

import pytest

from hedgerow.drawing.board import Visit
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.games.pergola.board import art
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


def test_every_paint_is_among_the_256_colours():
    for colour in (paint for paint in art.PAINTS.values() if paint.startswith("#")):
        parts = {int(colour[n : n + 2], 16) for n in (1, 3, 5)}
        assert parts <= {0, 95, 135, 175, 215, 255} or (len(parts) == 1 and parts <= set(range(8, 239, 10)))


def test_renamed_leaf_colours_stay_distinct():
    tints = art.leaf_tints(("pink", "green", "copper", "rust", "gold", "lime", "olive", "red"))
    assert len({tint.paint for tint in tints.values()}) == len({tint.ink for tint in tints.values()}) == 8
    assert tints["pink"].ink == "pink"


def test_the_cursor_shows_without_colour():
    canvas = painted(
        board_for(play(table("butterfly+small", **MIDDLING), "take 1")), look=Look(colours="none")
    )
    assert any(segment.style.reverse for y in range(5, 16) for segment in canvas.segments(y))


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
