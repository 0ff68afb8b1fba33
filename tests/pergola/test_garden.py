"""A garden as a scene: it shows what the state holds, in any room and with any painter."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.painters.picture import compose
from hedgerow.drawing.palette import Look
from hedgerow.drawing.scene import Finish, Piece
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.art import ART
from hedgerow.games.pergola.board.garden.layout import (
    SMALLEST_GARDEN,
    SMALLEST_MINIATURE,
    GardenMarks,
    lay_out_garden,
    lay_out_miniature,
    miniature_fits,
)
from hedgerow.games.pergola.board.garden.twigs import grow
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from hedgerow.games.pergola.rules.pieces import Lantern, Plant, Pot
from tests.pergola.support import GAME, MIDDLING, TALLEST, WIDEST, at_action, board_for, garden, play, table
from tests.scenes import check_scene, pieces, words
from tests.support import PAINTERS, laid_out

GARDENS = {"empty": {}, "middling": MIDDLING, "tallest": TALLEST, "widest": WIDEST}
ROOMS = [SMALLEST_GARDEN, (80, 12), (62, 16), (78, 21), (96, 26), (120, 36)]
LEAVES = [f"leaf-{number}" for number in range(1, 6)]
LANTERNS = ["lantern", *(f"lantern-{kind}{used}" for kind in Lantern for used in ("", "-used"))]
PLANTS = ["hollyhock", "magnolia", "magnolia-bud", "buttercup-small", "buttercup-large", "lavender-sprig"]
APART = [*PLANTS, *LEAVES, *LANTERNS[1:], "pot-full", "pot-empty", "birdhouse"]
APART += ["dragonfly-small", "dragonfly-medium", "dragonfly-large"]


def scene_of(own, size=(80, 12), painter="blocks", **marks):
    marks = GardenMarks("Ann", GAME.components.leaf_colours, **marks)
    return lay_out_garden(Rect(0, 0, *size), SpriteSizes(ART, painter), GAME.scorer, own, marks)


def said(scene):
    return [each.text.strip() for each in words(scene)]


@cache
def finished_gardens():
    found, rng = [], random.Random(3)
    for seed in range(3):
        state = GAME.new(2, seed)
        while not state.over:
            state = GAME.apply(state, rng.choice(GAME.legal_moves(state)))
        found += state.gardens
    return found


def assert_plants_shown(scene, own):
    small, large, flowers = map(len, own.flowers.kinds)
    names = Counter(piece.name for piece in pieces(scene))
    assert Counter(piece.tint for piece in pieces(scene, "hollyhock")) == +Counter(
        dict(zip(("red", "yellow", "blue"), own.heights, strict=True))
    )
    assert names["magnolia"] == sum(own.magnolia.pieces)
    assert names["magnolia-bud"] == (sum(own.buds) if own.magnolia.pieces else 0)
    assert (names["buttercup-small"], names["buttercup-large"]) == (small, large)
    assert (names["lavender-sprig"], names["lavender-flower"]) == (own.lavender, flowers)


def assert_insects_perched(scene, own):
    """Each space has a cell of its own for the mouse, and an insect if it is taken."""
    wanted = {
        Perch(home.insect, level, order=order): order < landed
        for home in (own.hollyhocks, own.magnolia)
        for level, (count, landed) in enumerate(zip(home.pieces, home.landed, strict=True), 1)
        for order in range(count)
    }
    for flower, spaces in {"small": 1, "large": 2, "lavender": 3}.items():
        for order, bees in enumerate(own.flowers.of(flower)):
            wanted |= {Perch("bee", 0, flower, order, space): space < bees for space in range(spaces)}
    for perch, taken in wanted.items():
        x, y, across, down = place = scene.place_of(perch)
        assert any(scene.target_at(x + n, y + m) == perch for n in range(across) for m in range(down)), perch
        assert any(piece.box.within(place) for piece in pieces(scene, perch.insect)) or not taken, perch
    pots = [piece.box.cells for piece in pieces(scene, "pot-full", "pot-empty")]
    for insect in ("bee", "butterfly", "ladybug"):
        elsewhere = [*pots, *filter(None, [scene.place_of(Perch(insect))])]
        landed = [piece for piece in pieces(scene, insect) if not any(map(piece.box.within, elsewhere))]
        assert len(landed) == own.home(insect).insects - own.home(insect).loose


def lanterns_shown(scene):
    """Those that hang, and those in the list of used ones. One picture is only the label of a pot."""
    listed = re.search(r"used(?: lanterns)?:((?: (?:\d )?\w+,)* (?:\d )?\w+)", " ".join(said(scene)))
    used = sum(int(count or 1) for count in re.findall(r"(?:(\d) )?[a-z]+", listed[1])) if listed else 0
    return len(pieces(scene, *LANTERNS)) - bool(pieces(scene, "pot-full", "pot-empty")) + used


def left_out(scene):
    return sum(int(text.split()[0]) for text in said(scene) if text.endswith(" more"))


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("name", GARDENS)
def test_every_piece_shows_and_none_overlaps_or_leaves_the_garden(name, painter):
    own = garden(**GARDENS[name])
    for size in ROOMS:
        scene = scene_of(own, size, painter)
        check_scene(scene, APART)
        assert_plants_shown(scene, own)
        assert_insects_perched(scene, own)
        hung = len(pieces(scene, *LEAVES)) + lanterns_shown(scene)
        assert hung + left_out(scene) == len(own.leaves) + own.lanterns_gained
        assert size == SMALLEST_GARDEN or not left_out(scene)


@pytest.mark.parametrize("painter", PAINTERS)
def test_gardens_from_play_are_whole_in_the_least_room_and_in_a_narrow_portrait(painter):
    for own in finished_gardens():
        for size in (SMALLEST_GARDEN, (38, 19)):
            scene = scene_of(own, size, painter)
            check_scene(scene, APART)
            assert_plants_shown(scene, own)
            assert_insects_perched(scene, own)
            assert lanterns_shown(scene) == own.lanterns_gained
            assert not left_out(scene)


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("name", GARDENS)
def test_a_portrait_leaves_nothing_out_at_any_size_that_it_offers(name, painter):
    state, sizes = table(**GARDENS[name]), SpriteSizes(ART, painter)
    board = board_for(state)
    shapes = board.portrait_sizes(sizes)
    assert any(across <= 56 and down <= 14 for across, down in shapes)
    for size in shapes:
        scene = board.lay_out_portrait(Rect(3, 2, *size), sizes)
        check_scene(scene, APART)
        assert_plants_shown(scene, state.garden)
        assert_insects_perched(scene, state.garden)
        assert not left_out(scene)


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_garden_that_could_not_grow_says_how_many_pieces_it_has_no_room_for(painter):
    own = garden(
        hollyhocks={"red": 30, "blue": 2},
        magnolias=[2, 0, 25],
        small_buttercups=[1] * 40,
        lavender_leaves=50,
        lavender_flowers=[1],
        lanterns=20,
    )
    scene = scene_of(own, SMALLEST_GARDEN, painter)
    check_scene(scene, APART)
    shown = pieces(scene, "hollyhock", "magnolia", "buttercup-small", "lavender-sprig")
    assert len(shown) + lanterns_shown(scene) + left_out(scene) == 32 + 27 + 40 + 50 + 20
    (size,) = board_for(table()._replace(gardens=(own, own))).portrait_sizes(SpriteSizes(ART, painter))
    assert_plants_shown(scene_of(own, size, painter), own)


def test_lavender_flowers_show_even_with_no_leaves_and_no_dragonfly_is_made_up():
    assert len(pieces(scene_of(garden(lavender_flowers=[1, 0])), "lavender-flower")) == 2
    assert "dragonflies" not in said(scene_of(garden(lavender_leaves=4)))


@pytest.mark.parametrize("painter", PAINTERS)
def test_buttercups_stand_on_a_beam(painter):
    scene = scene_of(garden(**TALLEST), painter=painter)
    beams = [piece.box for piece in pieces(scene, "pergola-beam")]
    for cup in pieces(scene, "buttercup-small", "buttercup-large"):
        assert any(cup.box.moved(0, 0.1).overlaps(beam) and not cup.box.overlaps(beam) for beam in beams)


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", ROOMS)
def test_levels_are_numbered_at_even_steps_from_the_top_on_each_plants_outer_side(size, painter):
    scene = scene_of(garden(**TALLEST), size, painter)
    stakes = [piece.box for piece in pieces(scene, "stake")]
    for insect, height, side in (("butterfly", 7, -1), ("ladybug", 10, 1)):
        foot = scene.place_of(Perch(insect, 1))
        numbers = [each for each in words(scene) if each.text.isdigit() and (each.area.x - foot.x) * side > 0]
        rows = {int(each.text): each.area.y for each in numbers}
        assert sorted(rows, reverse=True) in ([*range(height, 0, -1)], [*range(height, 0, -2)])
        assert len({upper - lower for lower, upper in pairwise(sorted(rows.values()))}) == 1
        for level, y in rows.items():
            assert y in range((place := scene.place_of(Perch(insect, level))).y, place.bottom)
        assert painter == "glyphs" or all(any(map(each.box.within, stakes)) for each in numbers)


def test_in_blocks_at_80x24_a_clear_dot_parts_the_flowers_of_a_garden_from_play():
    for own in finished_gardens():
        scene = scene_of(own, (57, 12))
        boxes = [piece.box for piece in pieces(scene, "hollyhock", "magnolia", "magnolia-bud")]
        assert not any(one.inset(-0.5, -0.25).overlaps(other) for one, other in combinations(boxes, 2))
        for insect in pieces(scene, "butterfly", "ladybug"):
            (flower,) = filter(insect.box.within, boxes)
            assert insect.box != flower


def busy_garden():
    own = garden(**MIDDLING, unused="twin jump", honey_pots=["leaves"], loose={"bee": 5})
    return own.using(Lantern.JUMP)


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", [SMALLEST_GARDEN, (57, 12), (80, 12), (120, 36)])
def test_words_say_which_lantern_is_used_and_what_each_count_is_of(size, painter):
    scene = scene_of(busy_garden(), size, painter)
    text = " ".join(said(scene))
    assert re.search("twin (used: jump|jump used)", text)
    if painter == "pixels":
        # Each dragonfly is drawn, and only a crowd is counted.
        assert "large small 5 loose" in text
        assert [len(pieces(scene, f"dragonfly-{size}")) for size in ("large", "medium", "small")] == [1, 0, 1]
    else:
        assert "dragonflies 1 large 1 small loose 5 bees" in text
    assert re.search("next pot: 3/7 (buttercup )?bees", text)
    assert "5 lavender" in text or size == SMALLEST_GARDEN
    assert len({piece.name for piece in pieces(scene, *LEAVES)}) == 2


@pytest.mark.parametrize("painter", PAINTERS)
def test_in_a_large_garden_each_lantern_and_pot_has_its_picture_and_without_pixels_its_name(painter):
    scene = scene_of(busy_garden(), (120, 36), painter)
    assert [piece.name for piece in pieces(scene, *LANTERNS[1:])] == ["lantern-twin", "lantern-jump-used"]
    for pot, subject in zip(Pot, ("butterfly", "ladybug", "lantern", "leaf"), strict=True):
        place = scene.place_of(NamedTarget(TargetKind.POT, pot))
        jar = "pot-full" if pot == "leaves" else "pot-empty"
        assert {jar, subject} <= {piece.name for piece in pieces(scene) if piece.box.within(place)}
    assert {*Pot} & set(said(scene)) == (set() if painter == "pixels" else {*Pot})


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_no_key_covers_a_word_or_runs_into_a_count(size, painter):
    held = {"unused": "drip swap twin", "loose": {"bee": 2, "ladybug": 1}}
    for state in (
        play(
            table("bee+red", large_buttercups=[2, 1], unused="drip swap twin"), "take 3", "land bee large 1"
        ),
        at_action("flutter", **held, **MIDDLING),
    ):
        scene = laid_out(board_for(state), size, painter)
        keys = [each.area for each in words(scene) if each.text.isdigit() and "bold" in each.spans[0][1]]
        assert len(keys) >= 4
        for each in (each for each in words(scene) if re.search("[a-z]", each.text)):
            letters = each.area
            kept = (
                letters.inset(-1, 0)._replace(width=letters.width + 1) if each.text[0].isdigit() else letters
            )
            assert not any(map(kept.overlaps, keys)), each.text


def test_in_small_blocks_the_full_pots_are_named():
    assert "full pots: leaves" in " ".join(said(scene_of(busy_garden(), (57, 12))))
    assert "no full pot" in said(scene_of(garden(), (57, 12)))


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_full_lavender_flower_still_shows_beside_its_bees(painter):
    scene = scene_of(garden(lavender_leaves=3, lavender_flowers=[3]), SMALLEST_GARDEN, painter)
    (flower,), bees = pieces(scene, "lavender-flower"), pieces(scene, "bee")
    assert all(bee.box.overlaps(flower.box) for bee in bees)
    assert not any(one.box.overlaps(other.box) for one, other in combinations(bees, 2))
    assert sum(bee.box.width * bee.box.height for bee in bees) < 0.8 * flower.box.width * flower.box.height


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_in_blocks_it_is_daylight_in_either_theme_with_small_buttercups_pink_and_large_ones_blue(theme):
    scene = scene_of(garden(small_buttercups=[0], large_buttercups=[0]))
    look, sizes = Look(theme=theme), SpriteSizes(ART, "blocks")
    picture = compose(pieces(scene), Box(*scene.area), sizes, look)

    def colour_of(name):
        x, y, across, down = pieces(scene, name)[0].box
        return picture.getpixel((int(x + across / 2 - 1), int(2 * y + 0.4 * down)))

    assert min(colour_of("sky")) > 128
    (red, green, blue), large = colour_of("buttercup-small"), colour_of("buttercup-large")
    assert red > blue > green
    assert large[2] > large[1] > large[0]


def test_a_lantern_on_offer_stays_lit_while_its_use_is_previewed():
    board = board_for(play(at_action("jump", unused="jump"), "jump b", "land bee loose"))
    board.suggest(GAME.parse_move("jump e"))
    assert [piece.name for piece in pieces(laid_out(board), *LANTERNS[1:])] == ["lantern-jump"]


def test_in_ascii_every_piece_has_a_character_of_its_own():
    own = garden(**TALLEST)
    text = str(paint(scene_of(own, painter="glyphs"), Look(colours="none", ascii=True)))
    assert text.isascii()
    assert "?" not in text
    assert (text.count("@"), text.count("&"), text.count("U"), text.count("Y")) >= (19, 13, 5, 10)


@pytest.mark.parametrize("painter", PAINTERS)
def test_every_piece_has_art_and_no_two_leaves_share_a_shape(painter):
    sizes = SpriteSizes(ART, painter)
    for name in (*APART, "lantern", "leaf", "lavender-flower", "bee", "butterfly", "ladybug", "pergola-beam"):
        assert sizes.smallest(name), name
        assert sizes.in_glyphs(name) == (painter == "glyphs"), name
    if painter != "pixels":
        smallest = (" ".join(sizes.drawing(name)[0].rows) for name in LEAVES)
        assert len({re.sub("[mld]", "m", rows) for rows in smallest}) == len(LEAVES)


def test_no_branches_cross_and_a_preview_moves_none():
    rng, own = random.Random(2), garden()
    for _ in range(20):
        level = rng.choice([level for level, room in enumerate(own.buds, 1) if room])
        before, own = own, own.with_plant(rng.choice([Plant.SINGLE, Plant.DOUBLE]), level)
        for one, other in combinations(grow(own), 2):
            if one.perch.level == other.perch.level:
                assert one.column != other.column
                assert (one.column - other.column) * (one.parent - other.parent) >= 0
        assert {twig[:3] for twig in grow(before)} < {twig[:3] for twig in grow(own, before)}


def garden_pieces(board, finish):
    scene = laid_out(board, (80, 24), "pixels")
    top, foot = pieces(scene, "sky")[0].box, pieces(scene, "lawn")[0].box
    area = top._replace(height=foot.bottom - top.y)
    return {piece for piece in pieces(scene) if piece.box.within(area) and piece.finish is finish}


@pytest.mark.parametrize(
    ("state", "previewed"),
    [
        (play(table("double+bee", **MIDDLING), "take 1"), "magnolia"),
        (play(table("butterfly+red", **MIDDLING), "take 1"), "butterfly"),
        (play(table("lavender+twin", **MIDDLING), "take 1"), "lavender-flower"),
        (at_action("bird", **MIDDLING), "leaf"),
    ],
)
def test_a_preview_is_faint_and_nothing_else_moves_with_the_cursor(state, previewed):
    board, solid, faint = board_for(state), [], set()
    for _ in range(4):
        solid.append({piece for piece in garden_pieces(board, Finish.SOLID) if piece.name in APART})
        faint |= garden_pieces(board, Finish.PREVIEW)
        board.press("down")
    assert any(piece.name.startswith(previewed) for piece in faint)
    for one, other in combinations(solid, 2):
        # A new branch hides the bud that it grows from.
        assert {piece.name for piece in one ^ other} <= {"magnolia-bud"}
        assert len(one - other) <= 1


def test_on_a_very_tall_tree_the_view_follows_the_cursor_and_choices_out_of_sight_are_buttons():
    board = board_for(play(table("ladybug+red", magnolias=[1] * 15), "take 1", "plant red"))

    def buttons(level):
        board.suggest(GAME.parse_move(f"land ladybug {level}"))
        scene = laid_out(board)
        assert scene.cut == ()
        (halo,) = pieces(scene, "garden-cursor")
        assert halo.box.overlaps(scene.place_of(Perch("ladybug", level)))
        assert not [
            each for each in scene.items[scene.items.index(halo) :] if each in pieces(scene, "foliage")
        ]
        assert all(scene.place_of(Perch("ladybug", each)) for each in range(1, 16))
        return {text.rpartition(") ")[2] for text in said(scene)}

    assert {"ladybug 1", "ladybug 15"} & buttons(15) == {"ladybug 1"}
    assert {"ladybug 1", "ladybug 15"} & buttons(1) == {"ladybug 15"}


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_miniature_has_every_plant_or_else_says_that_it_does_not_fit(painter):
    sizes, fitted = SpriteSizes(ART, painter), Counter()
    for own in (*(garden(**each) for each in GARDENS.values()), *finished_gardens()[:3]):
        for size in (SMALLEST_MINIATURE, (38, 9), (76, 16)):
            area = Rect(5, 3, *size)
            scene = lay_out_miniature(area, sizes, GAME.scorer, own)
            check_scene(scene, APART)
            assert (words(scene), scene.targets) == ([], ())
            assert any(isinstance(item, Piece) for item in scene.items)
            if miniature_fits(area, sizes, own):
                assert_plants_shown(scene, own)
                fitted[size] += 1
    assert 0 < fitted[SMALLEST_MINIATURE] < fitted[76, 16] == 7
