"""The pergola in pixels: buttercups on top, lanterns under the beam, and the hive and pots on a bench."""

from collections.abc import Sequence
from typing import NamedTuple

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.arbour import Cup, arranged, tiers
from hedgerow.games.pergola.board.art import Sprite, sprite
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Flower, Insect, Lantern, Pot

WIDTHS = (15, 20, 27, 38)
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
_POTS = (sprite(".LLL. .fff. fwfff fffff .FFF."), sprite("LLL fff FFF"), sprite("LL ff FF"))
_LIDS = {Pot.BUTTERFLIES: "m", Pot.LADYBUGS: "R", Pot.LANTERNS: "E", Pot.LEAVES: "G"}
_HIVES = (sprite("..YYY.. .hhhhh. YYYYYYY hhhhhhh YYYkYYY hhhkhhh"), sprite(".YYY. hhhhh YYYYY hhkhh"))


def paint_arbour(picture: Picture, area: Rect, garden: Garden, ready: Sequence[Lantern]) -> None:
    """It stands on the area's last row, and stoops to make room for its buttercups."""
    area = area.centred(min(area.width - 1, 44), area.height)
    ground, room = 2 * area.bottom, 2 * area.height
    fitting = (each for each in _CUPS if tiers(each.on(garden, area.width)) * each.tier + _LOWEST <= room)
    style = next(fitting, _CUPS[-1])
    cups = style.on(garden, area.width)
    stand = max(_LOWEST, min(room - tiers(cups) * style.tier, room * 3 // 5, 26)) // 2 * 2
    beam = ground - stand
    _paint_frame(picture, area, beam)
    for cup in cups:
        _paint_cup(picture, area.x + cup.offset, beam - cup.tier * style.tier, cup, style)
    inside = area.inset(2 if area.width > 18 else 1, 0)
    _paint_lanterns(picture, inside, beam, beam + (4 if stand > _LOWEST else 2), garden, ready)
    _paint_bench(picture, inside, garden, stand - 9)


def _paint_frame(picture: Picture, area: Rect, beam: int) -> None:
    ground, inset = 2 * area.bottom, int(area.width > 18)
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


def _paint_lanterns(
    picture: Picture, area: Rect, beam: int, top: int, garden: Garden, ready: Sequence[Lantern]
) -> None:
    """Each bears its initial. Those used are grey."""
    spent = garden.arrangement.used_lanterns
    hung = [(lantern, True) for lantern in garden.lanterns] + [(lantern, False) for lantern in spent]
    hung = hung[: area.width]
    spacing = min(6, (area.width + 1) // max(len(hung), 1))
    across = max(1, min(3, spacing - 1))
    left = area.x + (area.width - spacing * (len(hung) - 1) - across) // 2
    for index, (lantern, unused) in reversed(list(enumerate(hung))):
        x = left + index * spacing
        picture.block(x + across // 2, beam + 1, 1, top - beam, "B")
        picture.block(x, top - 1, across, 1, "B")
        picture.block(
            x, top, across, 3 if top - beam > 2 else 2, art.LANTERN_PAINTS[lantern] if unused else "e"
        )
        initial = lantern[0].upper() if unused else lantern[0]
        mark = (initial + "!" if lantern in ready else initial)[:across]
        picture.write(x + (across - 1) // 2, top // 2, mark, f"bold {art.DARK_INK}")
        picture.place(NamedTarget(TargetKind.LANTERN, lantern), Rect(x, top // 2, across, 1), painted=True)


def _paint_bench(picture: Picture, area: Rect, garden: Garden, room: int) -> None:
    """A pot's lid is the colour of what it counts. The hive stands among them if there is room."""
    pot = art.largest(
        _POTS, (area.width - 7) // len(Pot) - 1 if area.width > 22 else area.width // 4 - 1, max(room - 2, 3)
    )
    across, legs = len(pot[0]), int(room > len(pot))
    top = 2 * area.bottom - 1 - legs
    spare = area.width - len(Pot) * (across + 1)
    hive = next((each for each in _HIVES if len(each[0]) <= spare and len(each) <= room + 1), None)
    gap = len(hive[0]) + 1 if hive else 0
    length = len(Pot) * (across + 1) + gap - 1
    left = area.x + (area.width - length) // 2
    picture.block(left, top, length, 1, "B")
    for x in (left + 1, left + length - 2):
        picture.block(x, top, 1, 2 + legs, "B")
    if hive:
        x = left + 2 * (across + 1)
        picture.sprite(x, top - len(hive), hive)
        picture.canvas.target(cells_under(x, top - len(hive), gap - 1, len(hive)), part("honey pots"))
    for index, name in enumerate(Pot):
        x = left + index * (across + 1) + (gap if index >= 2 else 0)
        paints = _LIDS[name] + ("HO" if name in garden.pots else "le")
        picture.sprite(x, top - len(pot), art.repainted(pot, "LfF", paints))
        under = cells_under(x, top - len(pot), across, len(pot))
        picture.place(NamedTarget(TargetKind.POT, name), under, (x + across // 2, top // 2), painted=True)
