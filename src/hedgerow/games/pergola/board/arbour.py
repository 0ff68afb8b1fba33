"""The pergola itself: buttercups along its top, lanterns under its beam, and honey pots at its foot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Span
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Flower, Insect, Lantern, Plant, Pot

_POT_GLYPHS = {
    Pot.BUTTERFLIES: art.GLYPHS[Insect.BUTTERFLY],
    Pot.LADYBUGS: art.GLYPHS[Insect.LADYBUG],
    Pot.LANTERNS: art.GLYPHS[Lantern.TWIN],
    Pot.LEAVES: ("L", "green"),
}
_WORDED = 6
"""The room that a lantern or a pot needs for its name."""


class Cup(NamedTuple):
    flower: Flower
    order: int
    bees: int
    offset: int
    tier: int

    def perches(self) -> Iterator[tuple[int, Perch, bool]]:
        for space in range(BEE_SPACES[self.flower]):
            yield space, Perch(Insect.BEE, 0, self.flower, self.order, space), space < self.bees


def arranged(garden: Garden, room: int, small: int, large: int) -> list[Cup]:
    """The buttercups in the order planted, each in the first tier with room for its width."""
    counted: Counter[Flower] = Counter()
    filled: Counter[int] = Counter()
    cups = []
    for flower in garden.arrangement.buttercups:
        size, order = small if flower is Flower.SMALL else large, counted[flower]
        tier = next(tier for tier in range(len(filled) + 1) if filled[tier] + size <= room)
        cups.append(Cup(flower, order, garden.flowers.of(flower)[order], filled[tier], tier))
        counted[flower] += 1
        filled[tier] += size
    return cups


def tiers(cups: Sequence[Cup]) -> int:
    return max((cup.tier + 1 for cup in cups), default=0)


def honey_meter(tables: Tables, garden: Garden, room: int) -> list[Span]:
    """A cell for each bee on buttercups up to the last pot, and a bar after each threshold."""
    thresholds, bees = tables.honey_thresholds, garden.flowers.on_buttercups
    if thresholds[-1] + len(thresholds) > room:
        ahead = thresholds[len(garden.pots) :]
        return [art.GLYPHS[Insect.BEE], (f" {bees}" + (f"/{ahead[0]}" if ahead else ""), "text")]
    meter = []
    for count in range(1, thresholds[-1] + 1):
        meter.append(art.GLYPHS[Insect.BEE] if count <= bees else art.FREE)
        if count in thresholds:
            meter.append(("✓", "good") if thresholds.index(count) < len(garden.pots) else ("│", "dim"))
    return meter


def write_arbour(picture: Picture, area: Rect, garden: Garden, ready: Sequence[Lantern]) -> None:
    """In glyphs, with the beam on the area's first row."""
    inside = area.inset(1, 0)
    picture.write(area.x, area.y, "╦" + "═" * inside.width + "╦", "brown")
    for y in range(area.y + 1, area.bottom):
        picture.write(area.x, y, "║", "brown")
        picture.write(area.right - 1, y, "║", "brown")
    vines = Rect(inside.x, area.y + 1, inside.width, area.height - 3)
    _write_buttercups(picture, vines, garden)
    spacing = inside.width // len(Pot)
    worded = spacing >= _WORDED
    across = _WORDED if worded else 3
    left = inside.x + (inside.width - spacing * (len(Pot) - 1) - across) // 2
    for index, (lantern, pot) in enumerate(zip(Lantern, Pot, strict=True)):
        x, y = left + index * spacing, area.bottom - 1
        _write_lantern(picture, x, y - 1, garden, lantern, ready=lantern in ready, worded=worded)
        glyph, ink = _POT_GLYPHS[pot]
        label = art.POT_LABELS[pot] if worded else glyph
        full = [("█", "gold"), (label, "bold reverse gold"), ("█", "gold")]
        empty = [("(", "dim"), (label, ink.removeprefix("bold ")), (")", "dim")]
        picture.write(x, y, full if pot in garden.pots else empty)
        picture.place(NamedTarget(TargetKind.POT, pot), Rect(x, y, across, 1), (x, y))


def _write_buttercups(picture: Picture, area: Rect, garden: Garden) -> None:
    """Spaced out if there is room. Any beyond the last row are left out."""
    for margin, gap in ((1, 1), (0, 0)):
        cups = arranged(garden, area.width - margin + gap, 2 + gap, 3 + gap)
        if tiers(cups) <= area.height:
            break
    for cup in cups:
        if cup.tier >= area.height:
            continue
        x, y = area.x + margin + cup.offset, area.y + cup.tier
        picture.write(x, y, [art.GLYPHS[Plant(cup.flower)]])
        for space, perch, taken in cup.perches():
            picture.write(x + 1 + space, y, [art.GLYPHS[Insect.BEE] if taken else art.FREE])
            picture.place(perch, Rect(x + 1 + space, y, 1, 1), (x if taken else x + 1 + space, y))
    if tiers(cups) > area.height:
        picture.write(area.right, area.bottom - 1, "…", "bold text")


def _write_lantern(
    picture: Picture, x: int, y: int, garden: Garden, lantern: Lantern, *, ready: bool, worded: bool
) -> None:
    # A preview has already spent the lantern that is on offer.
    unused = garden.lanterns.count(lantern) or ready
    if unused:
        glyph, ink = art.GLYPHS[lantern]
        name = lantern if worded else lantern[0].upper()
        label = f"{glyph}{name}{'!' if ready else unused if unused > 1 else ''}"
        right = picture.write(x, y, label, f"bold reverse {ink}" if ready else ink)
    elif lantern in garden.arrangement.used_lanterns:
        right = picture.write(x, y, "◊used" if worded else f"◊{lantern[0]}", "faint")
    else:
        return
    picture.place(NamedTarget(TargetKind.LANTERN, lantern), Rect(x, y, right - x, 1))
