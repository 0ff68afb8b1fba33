"""Painting only what has changed gives the same canvas as painting it all."""

from random import Random

import pytest

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.painters.paint import Repainter, paint
from hedgerow.drawing.palette import Look
from hedgerow.drawing.scene import MarkKind
from hedgerow.drawing.sheets import SHARED_ART
from hedgerow.drawing.sizes import SpriteSizes

PERGOLA = SHARED_ART.parent.parent / "games" / "pergola" / "art"


@pytest.mark.parametrize(
    "look", [Look(cell=(7, 15)), Look(), Look(ascii=True)], ids=lambda look: look.painter
)
def test_scenes_whose_items_come_go_repeat_and_change_order(look):
    chance, builder = Random(1), SceneBuilder(Rect(0, 0, 30, 10), SpriteSizes(PERGOLA, look.painter))
    for _ in range(3):
        x, y = chance.randrange(20), chance.randrange(6)
        builder.put("bee", Box(x + 0.3, y + 0.4, 6, 3))
        builder.put("hollyhock", Box(x + 2, y, 6, 3), tint="red")
        builder.link(Point(x + 0.5, y + 0.5), Point(x + 8, y + 4), "red")
        builder.mark(MarkKind.CURSOR, Rect(x, y, 8, 4))
        builder.write(x + 1, y + 1, "庭 words", "bold")
        builder.fill(Rect(x + 2, y + 1, 5, 2), "card")
    whole, items, repainter = builder.done(), [], Repainter()
    for _ in range(80):
        if items and chance.random() < 0.6:
            items.pop(chance.randrange(len(items)))
        if chance.random() < 0.8:
            items.insert(chance.randint(0, len(items)), chance.choice(whole.items))
        scene = whole._replace(items=tuple(items))
        assert list(repainter.paint(scene, look).differences(paint(scene, look))) == []
