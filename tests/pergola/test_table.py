"""The whole table as a scene, at every size and with every painter."""

import random
import re
from itertools import combinations

import pytest

from hedgerow.drawing.board import Visit
from hedgerow.drawing.geometry import Box
from hedgerow.drawing.palette import Look
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.pieces import leaf_art
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from hedgerow.games.pergola.rules.pieces import Dragonfly, Tool
from hedgerow.games.pergola.schema.words import read_tool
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
from tests.scenes import check_scene, pieces, words
from tests.support import EVERY_SIZE, PAINTERS, laid_out, painted

GARDENS = {"empty": {}, "tallest": TALLEST, "widest": WIDEST}
LARGE = [size for size in EVERY_SIZE if size[0] >= 120]
INSECTS = ("bee", "butterfly", "ladybug")


def tool(number):
    return NamedTarget(TargetKind.TOOL, str(number))


def lily(name):
    return NamedTarget(TargetKind.LILY, name)


def pool(name):
    return NamedTarget(TargetKind.SPACE, name)


def read(scene, area=None):
    """The words in an area, in reading order, with single spaces."""
    within = (each for each in words(scene) if each.box.within(area or scene.area))
    ordered = sorted(within, key=lambda each: (each.area.y, each.area.x))
    return " ".join(" ".join(each.text for each in ordered).split())


def standing(scene, target, *names):
    """The pieces whose middles are on a target."""
    area = scene.place_of(target)
    return [piece for piece in pieces(scene, *names) if area.holds(*map(int, piece.box.middle))]


def names_on(scene, target, *names):
    return [piece.name for piece in standing(scene, target, *names)]


def perches(own):
    """One for each space that an insect can land on."""
    small, large, lavender = map(len, own.flowers.kinds)
    return sum(own.heights) + sum(own.magnolia.pieces) + small + 2 * large + 3 * lavender


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", EVERY_SIZE)
def test_nothing_is_cut_off_or_overlaps(size, painter):
    for name, players, action in (("empty", 1, None), ("tallest", 4, "jump"), ("widest", 2, "drip")):
        setting = {"players": players, **GARDENS[name]}
        state = at_action(action, **setting) if action else table(**setting)
        scene = laid_out(board_for(state, active=not action), size, painter)
        check_scene(scene)
        text = read(scene)
        assert "Ann's garden" in text
        assert not re.search(r"…|\b(pts|bfly|lady|lamp)\b", text)
        drawn = {target for _, target in scene.targets if isinstance(target, Perch)}
        assert len(drawn) >= perches(state.garden)
        assert f"{GAME.total(state, 0)} points:" in text
        for line in GAME.scores(state)[0].lines:
            assert f"{line.category.removesuffix(' pots')} {line.points}" in text


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
def test_every_character_has_an_ascii_form(size):
    for action in ("bird", "jump", "drip"):
        text = str(painted(board_for(at_action(action, players=4, **MIDDLING)), size, Look(ascii=True)))
        assert text.isascii()
        assert "?" not in text


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", LARGE)
def test_a_large_screen_has_the_whole_table_and_each_board_lies_under_its_tool(size, painter):
    piles = [["red bee"], ["brown ladybug flutter"], ["green butterfly"]]
    state = table(piles=piles, drops="a honey", **MIDDLING)
    scene = laid_out(board_for(state), size, painter)
    for name, each in GAME.components.pond.lilies.items():
        assert names_on(scene, lily(name), *INSECTS, "dragonfly-large") == [each.insect or "dragonfly-large"]
    for name, insect in GAME.components.cascade.insects.items():
        assert names_on(scene, pool(name), *INSECTS, "drop") == ["drop" if name == "a" else insect]
    assert [len(standing(scene, pool(name), "drop")) for name in ("start", "honey")] == [0, 1]
    for number, (leaf,) in enumerate(piles, 1):
        pile, (colour, insect, *flutter) = NamedTarget(TargetKind.PILE, str(number)), leaf.split()
        assert [piece.tint for piece in standing(scene, pile) if piece.tint] == [f"leaf-{colour}"]
        worded = painter != "pixels" and size[0] == 120
        assert names_on(scene, pile, *INSECTS) == [insect] * (not worded)
        text = read(scene, scene.place_of(pile))
        assert colour in text and insect in text and "1 left" in text
        assert ("flutter" in text) == bool(flutter)
        assert ("new" in text) == (colour == "brown")
    for area, target in scene.targets:
        if number := {TargetKind.LILY: 3, TargetKind.SPACE: 4}.get(getattr(target, "kind", None)):
            assert scene.place_of(tool(number)).x <= area.x < area.right <= scene.place_of(tool(number)).right


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", [(80, 28), (100, 30), (120, 30), (200, 55)])
def test_a_tool_has_its_head_and_its_items_on_its_handle_until_they_are_placed(size, painter):
    kinds = {"shovels": "shovel", "hoes": "hoe", "rakes": "rake", "dibbers": "other"}
    state = table()._replace(row=tuple(Tool(kind, read_tool("yellow+double")) for kind in kinds))
    scene = laid_out(board_for(play(state, "take 1", "plant yellow")), size, painter)
    for number, (head, action) in enumerate(zip(kinds.values(), GAME.components.actions, strict=True), 1):
        (handle,) = standing(scene, tool(number), "tool-handle", "tool-handle-thin")
        items = standing(scene, tool(number), "hollyhock", "magnolia-double")
        assert [item.name for item in items] == ["hollyhock", "magnolia-double"][number == 1 :]
        assert all(item.box.within(handle.box) for item in items)
        assert standing(scene, tool(number), f"tool-{head}")
        text = read(scene, scene.place_of(tool(number)))
        assert "yellow hollyhock" in text and "double magnolia" in text
        assert read(scene, scene.place_of(NamedTarget(TargetKind.ACTION, action))).endswith(
            action.split("-")[-1]
        )


@pytest.mark.parametrize("painter", PAINTERS)
def test_on_the_smallest_screen_a_tool_is_only_words(painter):
    scene = laid_out(board_for(table("yellow+double")), painter=painter)
    assert standing(scene, tool(1)) == []
    assert read(scene, scene.place_of(tool(1))) == "yellow hollyhock double magnolia +2 ►1 insect flutter"


@pytest.mark.parametrize("painter", PAINTERS)
def test_on_a_small_screen_the_cursor_on_a_tool_shows_what_its_action_offers(painter):
    piles = [["red bee"], ["brown ladybug flutter"], []]
    board = board_for(table(piles=piles, frog="d", drops="d c", hollyhocks={"red": 4}))
    # Lily D is next to A, E and H, and H needs buttercups. Pool C leads to F and G.
    for phrases, absent, pictures in (
        (["1 on level 1, 3 from level 4", "1 alone, 3 with 3 on its level", "2 to 8"], "lily", INSECTS),
        (["red", "brown", "ladybug + flutter", "no leaf"], "lily", ["leaf-4", "leaf-5"]),
        (["large dragonfly on lily A", "ladybug on lily E"], "H", ["dragonfly-large", "ladybug"]),
        (
            ["ladybug in pool F", "butterfly in pool G", "honey bonus +0, any insect"],
            "bee",
            ["ladybug", "drop"],
        ),
    ):
        scene = laid_out(board, painter=painter)
        check_scene(scene)
        side = Box(57, 3, 23, 13)
        assert all(phrase in read(scene, side) for phrase in phrases), read(scene, side)
        assert absent not in read(scene, side).split()
        assert {piece.name for piece in pieces(scene) if piece.box.within(side)} >= set(pictures)
        assert all(each.box.right < 80 for each in words(scene) if each.box.within(side))
        board.press("right")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_moving_between_tools_changes_only_the_tools_and_their_offers(size):
    board = board_for(table(**MIDDLING))
    before = laid_out(board, size)
    board.press("right")
    changed = set(before.items) ^ set(laid_out(board, size).items)
    tools = Box(0, 0, size[0], before.place_of(tool(1)).height)
    assert changed
    assert all(item.box.within(tools) or (size[0] == 80 and item.box.x >= 57) for item in changed)


def test_renamed_leaf_colours_stay_distinct():
    colours = ("pink", "green", "copper", "rust", "gold", "lime", "olive", "red")
    arts = [leaf_art(colour, colours) for colour in colours]
    assert len({art.tint for art in arts}) == 8
    assert len({art.name for art in arts[:5]}) == 5
    assert arts[0].tint == "leaf-pink"


@pytest.mark.parametrize(
    "state", [play(table("butterfly+small", **MIDDLING), "take 1"), *map(at_action, ("bird", "jump", "drip"))]
)
def test_the_cursor_shows_without_colour(state):
    canvas = painted(board_for(state), look=Look(colours="none"))
    assert any(segment.style.reverse for y in range(3, 16) for segment in canvas.segments(y))


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (140, 42)])
def test_a_puzzle_shows_what_is_to_come_and_a_game_does_not(size, painter):
    leaves = [["red bee", "brown ladybug flutter", "orange butterfly flutter"], ["orange bee"], []]
    state = table(players=1, piles=leaves, **MIDDLING)._replace(turn=11)
    board = board_for(state, masked=False)
    board.press("right")
    scene = laid_out(board, size, painter)
    check_scene(scene)
    to_come = read(scene).partition("To come: ")[2].split(" › ")
    for name, each in zip(to_come, state.tools[:6], strict=True):
        assert all(item in name for item in each.items)
    pile = read(scene, scene.place_of(NamedTarget(TargetKind.PILE, "1")) or Box(52, 3, 28, 11))
    assert "red bee brown ladybug+flutter orange butterfly+flutter" in re.sub(r"1 |,", "", pile)
    assert "To come" not in read(laid_out(board_for(state), size, painter))


@pytest.mark.parametrize("painter", PAINTERS)
def test_the_pond_shows_the_race(painter):
    state = at_action("jump", hollyhocks={"red": 3})
    side = Box(52, 3, 28, 13)
    text = read(laid_out(board_for(state), painter=painter), side)
    assert "dragonfly needs Ann has A large 4 hollyhocks 3" in text
    assert "A large +5 4 hollyhocks 3" in read(laid_out(board_for(state), (140, 42), painter))
    assert "A medium already won here" in read(
        laid_out(board_for(play(at_action("jump", hollyhocks={"red": 4}), "jump a"), active=False), (120, 30))
    )
    beaten = state._replace(
        stacks=(state.stacks[0]._replace(dragonflies=(Dragonfly.MEDIUM,)), *state.stacks[1:])
    )
    scene = laid_out(board_for(beaten, seat=1, active=False), (120, 30), painter)
    assert "dragonfly needs Ben has" in read(scene)
    assert "A medium 4 hollyhocks 0" in read(scene)
    assert standing(scene, lily("a"), "dragonfly-medium")


@pytest.mark.parametrize("painter", PAINTERS)
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (200, 55)])
@pytest.mark.parametrize("lilies", ["aejg", "defg", "dddd"])
def test_every_frog_is_on_its_lily_and_its_owner_is_named(lilies, size, painter):
    state = at_action("jump", players=4)._replace(gardens=tuple(garden(frog=name) for name in lilies))
    scene = laid_out(board_for(state), size, painter)
    check_scene(scene)
    for seat, (name, where) in enumerate(zip(NAMES, lilies, strict=True)):
        assert re.search(rf"\b{name} (on )?{where.upper()}\b", read(scene))
        if lilies[:seat].count(where) < 2:
            assert f"frog-{seat + 1}" in [frog.tint for frog in standing(scene, lily(where), "frog")]


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (140, 42)])
@pytest.mark.parametrize("action", ["jump", "drip"])
def test_without_pictures_every_lily_and_pool_is_named_beneath(action, size):
    scene, pond = laid_out(board_for(at_action(action)), size, "glyphs"), GAME.components.pond
    lilies = {lily(name): each.insect or "dragonfly" for name, each in pond.lilies.items()}
    pools = {pool(name): insect for name, insect in GAME.components.cascade.insects.items()}
    for space, gift in (lilies if action == "jump" else pools).items():
        beneath = scene.place_of(space).moved(0, 1)._replace(height=2)
        assert any(each.text == gift and each.box.overlaps(beneath) for each in words(scene)), space


@pytest.mark.parametrize("size", LARGE)
def test_in_blocks_nothing_in_the_pond_the_cascade_or_the_leaves_touches_its_neighbour(size):
    scene = laid_out(board_for(table()), size, "blocks")
    left, top = scene.place_of(tool(3)).x, scene.place_of(tool(3)).bottom
    names = (*INSECTS, "dragonfly-large", *(f"leaf-{n}" for n in range(1, 6)))
    shown = [piece.box for piece in pieces(scene, *names) if piece.box.x >= left and piece.box.y >= top]
    assert len(shown) >= 10 + 7 + 3
    assert not any(one.inset(-0.5, -0.25).overlaps(other) for one, other in combinations(shown, 2))


def test_one_point_is_singular():
    assert "1 point: " in read(laid_out(board_for(table(hollyhocks={"red": 1}))))


def test_the_cascade_has_an_owner_and_says_what_its_numbers_are():
    text = read(laid_out(board_for(table(), seat=1, active=False), (120, 30)))
    assert "Ben's cascade" in text and "bonus if a drop ends here" in text


@pytest.mark.parametrize("size", EVERY_SIZE[1:])
def test_rivals_keep_their_places_whoever_is_in_front(size):
    places = []
    for seat in (0, 2):
        scene = laid_out(board_for(table(players=4), seat=seat, active=False), size)
        places.append([scene.place_of(Visit(each)) for each in range(4)])
        assert f"{NAMES[seat]}'s garden" in read(scene)
        assert [scene.target_at(area.x, area.bottom - 1) for area in places[-1]] == list(map(Visit, range(4)))
    assert places[0] == places[1] == sorted(places[0], key=lambda area: (area.y, area.x))


def with_rivals(players):
    state = table(players=players)
    return state._replace(gardens=(state.garden, *[garden(**MIDDLING)] * (players - 1)))


@pytest.mark.parametrize(
    ("players", "size", "painter"),
    [(2, (120, 30), "pixels"), (4, (140, 42), "pixels"), (2, (200, 55), "blocks"), (2, (200, 55), "glyphs")],
)
def test_a_rival_is_shown_in_miniature_where_there_is_room(players, size, painter):
    scene = laid_out(board_for(with_rivals(players)), size, painter)
    assert len(standing(scene, Visit(1), "hollyhock")) == 6
    assert read(scene, scene.place_of(Visit(1))).startswith("Ben's garden")


@pytest.mark.parametrize("painter", ["blocks", "glyphs"])
def test_with_less_room_a_rival_is_counted_in_whole_words(painter):
    scene = laid_out(board_for(with_rivals(2)), (120, 30), painter)
    counts = "hollyhock ×6 butterfly ×3 magnolia ×5 ladybug ×2 buttercup ×3 bee ×5 lavender ×5 dragonfly ×2"
    assert counts in read(scene, scene.place_of(Visit(1)))
    text = read(laid_out(board_for(with_rivals(3)), (120, 30), painter), Box(90, 16, 30, 8))
    assert text.startswith("►Ann Ben Cy hollyhocks ×0 ×6 ×6 magnolias ×0 ×5 ×5")


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("size", [(120, 36), (140, 42), (200, 55)])
def test_a_tall_screen_has_room_for_the_log(size, players):
    log = laid_out(board_for(table(players=players)), size).log
    assert log.width >= 29 and log.height >= 5


@pytest.mark.parametrize("painter", PAINTERS)
def test_one_key_says_what_every_part_scores(painter):
    board = board_for(table(**MIDDLING))
    board.press("s")
    scene = laid_out(board, painter=painter)
    assert "a level scores 1, 3, 6 with one, two, three colours" in read(scene)
    assert "small 2, large 4, lavender 8" in read(scene)
    check_scene(scene)
    assert board.press("enter") is True
    assert "a level scores" not in read(laid_out(board, painter=painter))


def test_all_that_moves_has_a_picture_and_somewhere_to_fly_from_and_to():
    state, rng, flown = GAME.new(2, 4), random.Random(4), {}
    board = board_for(state)
    for _ in range(90):
        move = rng.choice(GAME.legal_moves(state))
        state = GAME.apply(state, move)
        earlier, board = board, board_for(state, before=board)
        for flight in board.flights(earlier.inputs, move):
            ends = laid_out(earlier), laid_out(board)
            assert any(scene.place_of(flight.source) for scene in ends), move
            assert any(scene.place_of(flight.destination) for scene in ends), move
            assert all(SpriteSizes(board.art, painter).fit(flight.name, 6, 3) for painter in PAINTERS), move
            flown.setdefault(str(move).split()[0], set()).add(flight.name.split("-")[0])
    assert flown["plant"] <= {"hollyhock", "magnolia", "buttercup", "lavender"}
    assert flown["land"] <= set(INSECTS)
    assert (flown["hang"], flown["leaf"], flown["drip"]) == ({"lantern"}, {"leaf"}, {"drop"})
    assert flown["jump"] - {"dragonfly"} == {"frog"}
