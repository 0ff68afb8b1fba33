"""Whose frog is on which lily."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from hedgerow.drawing.builder import FOOT, SceneBuilder
from hedgerow.drawing.geometry import Box
from hedgerow.drawing.sheets import tints
from hedgerow.drawing.text import shorten_name, width
from hedgerow.games.pergola.board.pieces import frog_art
from hedgerow.games.pergola.board.spaces import middle_row, right_edge

_LONGEST_NAME = 9


class Frog(NamedTuple):
    seat: int
    owner: str
    lily: Box
    drawn: bool
    """Whether it is on its lily already. Any other is drawn beside its owner's name."""

    @property
    def row(self) -> int:
        return max(middle_row(self.lily) + 1, int(self.lily.bottom - 0.5))


def name_frogs(scene: SceneBuilder, frogs: Sequence[Frog], crowded: bool) -> None:
    """At the foot of each lily. A `crowded` pond has no rows to spare, so there a frog has an initial."""
    if crowded:
        for lily, sharing in groupby(sorted(frogs, key=lambda frog: frog.lily), lambda frog: frog.lily):
            first, *others = sharing
            text = str(len(others) + 1) if others else shorten_name(first.owner[0], 1)
            scene.write(*right_edge(lily), text, _ink(scene, first))
        return
    for _, row in groupby(sorted(frogs, key=lambda frog: (frog.row, frog.lily)), lambda frog: frog.row):
        _name_row(scene, list(row))


def _name_row(scene: SceneBuilder, frogs: Sequence[Frog]) -> None:
    """Neighbours make way for each other. Where the row is full, the names come before the pictures."""
    area = scene.area
    names = [shorten_name(frog.owner, min(_LONGEST_NAME, area.width // len(frogs) - 1)) for frog in frogs]
    shared = len({frog.lily for frog in frogs}) < len(frogs)
    across = 3 if shared else max(3, ceil(frogs[0].lily.height * 1.1))
    pictures = [0 if frog.drawn else across for frog in frogs]
    # On small lilies a frog of a few dots is only a smudge, and several would seem to be on the neighbours.
    cramped = frogs[0].lily.width < 8 and (shared or scene.sizes.painter == "blocks")
    if cramped or sum(pictures) + width(" ".join(names)) > area.width:
        pictures = [0] * len(frogs)
    widths = [picture + width(name) for picture, name in zip(pictures, names, strict=True)]
    x = area.x
    for index, (frog, name, picture) in enumerate(zip(frogs, names, pictures, strict=True)):
        together = [each for each, other in zip(widths, frogs, strict=True) if other.lily == frog.lily]
        wanted = round(frog.lily.middle.x - (sum(together) + len(together) - 1) / 2)
        x = min(max(x, wanted), area.right + 1 - sum(each + 1 for each in widths[index:]))
        if picture:
            art, step = frog_art(frog.seat), scene.sizes.grain.height
            tall = max(1, picture / 2.3 // step * step)
            scene.put(art.name, Box(x, frog.row + 1 - tall, picture, tall), FOOT, art.tint)
        x = scene.write(x + picture, frog.row, name, _ink(scene, frog)) + 1


def _ink(scene: SceneBuilder, frog: Frog) -> str:
    """The frog's colour. It is reversed so that it stands out without colour too."""
    return f"bold reverse {tints(scene.sizes.art)[frog_art(frog.seat).tint]['dark']} on #ffffff"
