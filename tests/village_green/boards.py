"""Boards to look at, and ways to read them."""

import re

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.text import to_ascii
from hedgerow.games.village_green.rules.greens import Kind, Tree
from tests.scenes import check_scene, pieces, words
from tests.support import laid_out, prompt_rows
from tests.village_green.tables import GAME, PLUGIN

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
FEATURES = {*Tree, "pond", "lawn", "structure-1", "structure-2", "structure-3", "icon-pond", "icon-structure"}
BADGES = {f"{kind}-badge" for kind in Kind}


def board_of(state):
    names = tuple(NAMES[: len(state.villages)])
    return PLUGIN.board(BoardInput(GAME.view(state, state.seat), names, state.seat, True), None)


def check(scene):
    """Nothing is cut, cut short or in another's way, and it can all be said in ASCII."""
    check_scene(scene)
    text = "".join(each.text for each in words(scene))
    assert "…" not in text and "?" not in to_ascii(text)


def fits(board, size, painter):
    check(laid_out(board, size, painter))
    rows = prompt_rows(board, size)
    return len(rows) <= 3 and "…" not in str(rows)


def text_of(scene, target=None):
    """The words within a target, or all of them, row by row."""
    area = scene.area if target is None else scene.place_of(target)
    within = sorted(
        (each for each in words(scene) if each.box.within(area)), key=lambda each: each.area[1::-1]
    )
    return " ".join(" ".join(each.text for each in within).split())


def pictured(scene, target):
    """The badges and features within a target, each as a card's name has it."""
    found = (each for each in pieces(scene, *BADGES, *FEATURES) if each.box.within(scene.place_of(target)))
    return [
        word for each in found for word in (each.tint, re.sub(r"icon-|-badge|-\d", "", each.name)) if word
    ]


def numbers_in(text):
    return set(re.findall(r"(?<!\w)[+-]\d+", text))


def points_in(award):
    """Every number of points that its terms can give, signed."""
    each = (term.points if isinstance(term.points, tuple) else [term.points] for term in award.terms)
    return {f"{points:+}" for table in each for points in table}
