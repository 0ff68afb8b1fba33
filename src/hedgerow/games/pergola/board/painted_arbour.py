"""The pergola in pixels: buttercups on top, lanterns under the beam, and the hive and pots on a bench."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.arbour import Cup, arranged, tiers
from hedgerow.games.pergola.board.art import Sprite, sprite
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Flower, Insect, Lantern, Pot

WIDTHS = (16, 16, 22, 31)
"""The room that it would like, for ever larger sprites."""
_LOWEST = 10
"""Pixels from the beam to the ground."""


class _Cups(NamedTuple):
    small: Sprite
    large: Sprite
    bee: Sprite
    tier: int
    """Pixels to a row of them, bees and all."""

    def on(self, garden: Garden, room: int) -> list[Cup]:
        return arranged(garden, room + 1, len(self.small[0]) + 1, len(self.large[0]) + 1)


_BEE = art.SMALL_INSECTS[Insect.BEE]
_CUPS = (
    _Cups(sprite("P.P PPP .i. _G."), sprite("u.uuu.u uuuuuuu .UUUUU. ...G_.."), _BEE, 6),
    _Cups(sprite("P.P PPP .i."), sprite("u.uuu.u uuuuuuu .UUUUU."), _BEE, 4),
    _Cups(sprite("pp PP i."), sprite("lu.lu uuuuu .UUU."), art.TINY_INSECTS[Insect.BEE], 4),
    _Cups(sprite("pp PP"), sprite("lulu UUUU"), art.TINY_INSECTS[Insect.BEE], 2),
)
_HIVES = (sprite("..YYY.. .hhhhh. YYYYYYY hhhhhhh YYYkYYY hhhkhhh"), sprite(".YYY. hhhhh YYYYY hhkhh"))


def paint_arbour(
    picture: Picture, area: Rect, garden: Garden, ready: Sequence[Lantern], at_pots: bool
) -> None:
    """It stands on the area's last row, and stoops to make room for its buttercups."""
    area = area.centred(min(area.width - 1, 44), area.height)
    ground, room = 2 * area.bottom, 2 * area.height
    fitting = (each for each in _CUPS if tiers(each.on(garden, area.width)) * each.tier + _LOWEST <= room)
    style = next(fitting, _CUPS[-1])
    cups = style.on(garden, area.width)
    stand = max(_LOWEST, min(room - tiers(cups) * style.tier, room * 3 // 5, 26)) // 2 * 2
    beam = ground - stand
    inset = 1 if area.width > 22 else 0
    _paint_frame(picture, area, beam, inset)
    for cup in cups:
        _paint_cup(picture, area.x + cup.offset, beam - cup.tier * style.tier, cup, style)
    inside = area.inset(inset + 1, 0)
    _paint_lanterns(picture, inside, beam, beam + (4 if stand > _LOWEST else 2), garden, ready)
    _paint_bench(picture, inside, garden, stand, at_pots)


def _paint_frame(picture: Picture, area: Rect, beam: int, inset: int) -> None:
    """Posts that are set in have room for a climber."""
    ground = 2 * area.bottom
    for x, outward in ((area.x + inset, -1), (area.right - 1 - inset, 1)):
        picture.block(x, beam, 1, ground - beam + 1, "b")
        for y in range(beam + 3, ground, 3) if inset else ():
            picture.sprite(x + (outward if y % 2 else 0), y, ("&",))
    picture.block(area.x, beam, area.width, 1, "B")
    if ground - beam > _LOWEST:
        picture.sprite(area.x + 1, beam + 1, (("bt&b&&tb" * area.width)[: area.width - 2],))
    picture.reserve(cells_under(area.x, beam, area.width, ground - beam))


def _paint_cup(picture: Picture, x: int, foot: int, cup: Cup, style: _Cups) -> None:
    petals = style.small if cup.flower is Flower.SMALL else style.large
    top, across, bee = foot - len(petals), len(petals[0]), len(style.bee[0])
    if top < 2 * picture.area.y:
        return
    picture.sprite(x, top, petals)
    picture.reserve(cells_under(x, foot - style.tier, across, style.tier))
    for space, perch, taken in cup.perches():
        left = x + space * (across - bee)
        if taken:
            picture.sprite(left, top + 1 - len(style.bee), style.bee)
        under = cells_under(left, top + 1 - len(style.bee), bee, min(len(petals), 3))
        key_at = (left + bee // 2, (foot - 1) // 2 if taken else under.y)
        picture.place(perch, under, key_at, painted=True)


def _first_fitting(rows: Sequence[list[str]], room: int) -> list[str]:
    """Of several ways to label a row of things. One with no label is as wide as its blanks."""
    return next((labels for labels in rows if len(" ".join(labels)) <= room), rows[-1])


def _lefts(area: Rect, labels: Sequence[str], widest_gap: int) -> list[int]:
    """Where each goes, in the middle of the area. Any that can't fit are left out."""
    spare, gaps = area.width - len("".join(labels)), max(len(labels) - 1, 1)
    gap = max(0, min(widest_gap, spare // gaps))
    left = area.x + max(0, spare - gap * (len(labels) - 1)) // 2
    lefts = accumulate((len(label) + gap for label in labels), initial=left)
    return [x for x, label in zip(lefts, labels, strict=False) if x + len(label) <= area.right]


def _paint_lanterns(
    picture: Picture, area: Rect, beam: int, top: int, garden: Garden, ready: Sequence[Lantern]
) -> None:
    """Each bears its name until it is used, and is then small and grey."""
    unused = len(garden.lanterns)
    hung = [*garden.lanterns, *reversed(garden.arrangement.used_lanterns)]
    # A preview may already have spent the one that is on offer.
    offered = {hung.index(lantern) for lantern in ready if lantern in hung}

    def labels(letters: int, blanks: int) -> list[str]:
        return [
            f"{lantern[:letters]}!" if n in offered else lantern[:letters] if n < unused else " " * blanks
            for n, lantern in enumerate(hung)
        ]

    fitted = _first_fitting([labels(4, 3), labels(4, 1), labels(2, 1), labels(1, 1)], area.width)
    for n, x in reversed(list(enumerate(_lefts(area, fitted, 2)))):
        across, named = len(fitted[n]), fitted[n].strip()
        picture.block(x + (across - 1) // 2, beam + 1, 1, top - beam, "B")
        picture.block(x, top - 1, across, 1, "B")
        paint = art.LANTERN_PAINTS[hung[n]] if n < unused else "e"
        picture.block(x, top, across, 2, paint)
        if named and top - beam > 2:
            picture.block(x + 1, top + 2, across - 2, 1, paint)
        picture.write(x, top // 2, named, f"bold {art.DARK_INK}")
        picture.place(NamedTarget(TargetKind.LANTERN, hung[n]), Rect(x, top // 2, across, 1), painted=True)


def _paint_bench(picture: Picture, area: Rect, garden: Garden, stand: int, at_pots: bool) -> None:
    """The hive stands among the pots if there is room. An empty pot is labelled while the cursor is there."""

    def labels(letters: int, blanks: int) -> list[str]:
        return [art.POT_LABELS[pot][:letters] if pot in garden.pots else " " * blanks for pot in Pot]

    ways = [labels(4, 3), labels(4, 2), labels(4, 1), labels(3, 1)]
    if at_pots:
        ways[:0] = ([label[:letters] for label in art.POT_LABELS.values()] for letters in (4, 3))
    fitted = _first_fitting(ways, area.width)
    spare = area.width - len(" ".join(fitted)) - 1
    hive = next((each for each in _HIVES if len(each[0]) <= spare and len(each) + 8 <= stand), None)
    things: list[tuple[Pot | Sprite, str]] = list(zip(Pot, fitted, strict=True))
    if hive:
        things.insert(len(Pot) // 2, (hive, " " * len(hive[0])))
    lefts = _lefts(area, [label for _, label in things], 1)
    top, right = 2 * area.bottom - (2 if stand > _LOWEST else 0), lefts[-1] + len(things[-1][1])
    picture.block(lefts[0], top, right - lefts[0], 1, "B")
    for x in (lefts[0] + 1, right - 2):
        picture.block(x, top, 1, 2, "B")
    for x, (thing, label) in zip(lefts, things, strict=False):
        if isinstance(thing, Pot):
            area = cells_under(x, top - 2, len(label), 2)
            _paint_pot(picture, area, thing, label, full=thing in garden.pots, tall=stand > _LOWEST + 2)
        else:
            picture.sprite(x, top - len(thing), thing)
            picture.canvas.target(
                cells_under(x, top - len(thing), len(label), len(thing)), part("honey pots")
            )


def _paint_pot(picture: Picture, area: Rect, pot: Pot, label: str, *, full: bool, tall: bool) -> None:
    """`area` is its label."""
    top, neck = 2 * area.y - (1 if tall else 0), 1 if area.width > 2 else 0
    picture.block(area.x, top, area.width, 2 * area.bottom - top, "H" if full else "l")
    picture.block(area.x + neck, top - 1, area.width - 2 * neck, 1, "T" if full else "X")
    picture.write(area.x, area.y, label.strip(), f"bold {art.DARK_INK}" if full else art.FAINT_INK)
    key_at = (area.x + (area.width - 1) // 2, area.bottom)
    picture.place(NamedTarget(TargetKind.POT, pot), area, key_at, painted=True)
