"""A whole garden as one picture. `draw_garden` needs no board around it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import shorten
from hedgerow.games.pergola.board import air, arbour, art, hollyhocks, lavender, magnolia, painted_arbour
from hedgerow.games.pergola.board.backdrop import landscape, paint_weather
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pads import fitting
from hedgerow.games.pergola.board.picture import MARK, Picture
from hedgerow.games.pergola.board.tally import draw_tally, tally_rows
from hedgerow.games.pergola.board.targets import Perch, Target, TargetKind, is_a, part
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Insect, Lantern
from hedgerow.games.pergola.rules.scoring import Scorer

SMALLEST_SCENE = (52, 12)
SMALLEST_GARDEN = (54, 16)
"""With its points beneath it."""
_BEDS = ("hollyhocks", "magnolias", "buttercups", "lavender")
_NEEDIEST_FIRST = [_BEDS.index(bed) for bed in ("buttercups", "magnolias", "hollyhocks", "lavender")]


class Dressing(NamedTuple):
    """What a board adds to the picture of a garden."""

    owner: str = ""
    leaf_colours: tuple[str, ...] = ()
    """All those in the game."""
    marks: Marks = Marks()
    captions: tuple[tuple[Target, str], ...] = ()
    """A few words for each choice in the garden. One that has no place in the picture becomes a button."""
    ready: tuple[Lantern, ...] = ()
    """The lanterns that can be used now."""
    tree: magnolia.Outline | None = None
    """The room to keep for the magnolia, if that is more than it takes."""
    counts: bool = True
    """Whether the lawn says how far off the next pot is, and how much lavender there is."""

    @property
    def pairing(self) -> bool:
        return any(is_a(target, TargetKind.PAIR) for target, _ in self.captions)


def draw_garden(canvas: Canvas, area: Rect, scorer: Scorer, garden: Garden) -> None:
    """The picture, over its points. It needs `SMALLEST_GARDEN`."""
    rows = tally_rows(area.width)
    draw_scene(canvas, area._replace(height=area.height - rows), scorer, garden, Dressing())
    draw_tally(canvas, Rect(area.x, area.bottom - rows, area.width, rows), scorer, garden, garden, True, None)


@stamped
def draw_scene(canvas: Canvas, area: Rect, scorer: Scorer, garden: Garden, dressing: Dressing) -> None:
    """In pixels if the terminal allows, else in glyphs. It needs `SMALLEST_SCENE`."""
    lawn = 1 if area.height < 17 or not canvas.look.pictures else 2
    picture = Picture(canvas, area, landscape(area.width, area.height, lawn) if canvas.look.pictures else ())
    sky = area._replace(height=area.height - lawn)
    (_paint if picture.has_pixels else _write)(picture, sky, scorer.tables, garden, dressing)
    _add_buttons(picture, dressing, sky)
    picture.finish(dressing.marks)


def _paint(picture: Picture, sky: Rect, tables: Tables, garden: Garden, dressing: Dressing) -> None:
    """Four beds in a row, with the birdhouse over the lavender."""
    outline = dressing.tree or magnolia.outline(garden)
    wishes = (hollyhocks.WIDTHS, magnolia.widths(outline), painted_arbour.WIDTHS, lavender.widths(garden))
    # The largest sprites need height too.
    widths = _shared(sky.width, [wish if sky.height > 12 else wish[:-1] for wish in wishes])
    stalks, tree, frame, border = beds = _beds(picture, sky, widths)
    if dressing.owner:
        sign = _sign(dressing.owner, max(stalks.width + 3, 16))
        picture.write(sky.x, sky.y, sign, f"bold {art.LIGHT_INK} on {art.PAINTS['B']}")
        stalks = Rect(stalks.x, stalks.y + 1, stalks.width, stalks.height - 1)
    magnolia.paint_magnolia(picture, tree, garden, outline, _watched(dressing, Insect.LADYBUG))
    hollyhocks.paint_hollyhocks(picture, stalks, garden, _watched(dressing, Insect.BUTTERFLY))
    at_pots = is_a(dressing.marks.cursor, TargetKind.POT)
    painted_arbour.paint_arbour(picture, frame, garden, dressing.ready, at_pots)
    lavender.paint_lavender(picture, border, garden)
    tints = art.leaf_tints(dressing.leaf_colours + garden.leaves)
    air.paint_birdhouse(picture, border, lavender.painted_height(border, garden), garden, tints)
    air.paint_fliers(picture, sky, garden, beds)
    if dressing.counts and not dressing.pairing:
        _count_on_lawn(picture, frame, _next_pot(tables, garden), "honey pots")
        _count_on_lawn(picture, border, lavender.captions(garden), "lavender")
    paint_weather(picture, sky)


def _next_pot(tables: Tables, garden: Garden) -> tuple[str, ...]:
    if not (ahead := tables.honey_thresholds[len(garden.pots) :]):
        return ()
    bees = f"{garden.flowers.on_buttercups}/{ahead[0]} bees"
    return f"next pot: {bees}", f"pot: {bees}", bees


def _count_on_lawn(picture: Picture, bed: Rect, wordings: Sequence[str], category: str) -> None:
    text = fitting(wordings, bed.width - 1)
    if text and picture.is_clear(bed.x, 2 * bed.bottom + 1, bed.width - 1, 1):
        picture.canvas.target(
            picture.centre(bed.x, bed.width - 1, bed.bottom, text, art.DARK_INK), part(category)
        )


def _write(picture: Picture, sky: Rect, tables: Tables, garden: Garden, dressing: Dressing) -> None:
    """Three beds, with the lavender in front of the pergola."""
    picture.write(sky.x, sky.bottom, "„" * sky.width, "green")
    if dressing.owner:
        picture.write(sky.x, sky.y, _sign(dressing.owner, sky.width // 3), "bold gold")
    stage = Rect(sky.x, sky.y + 1, sky.width, sky.height - 1).centred(min(sky.width, 84), sky.height - 1)
    left, right = stage.width * 14 // 52, stage.width * 19 // 52
    stalks, tree, frame = _beds(picture, stage, (left, stage.width - left - right, right))
    hollyhocks.write_hollyhocks(picture, stalks, garden)
    magnolia.write_magnolia(picture, tree, garden, dressing.tree or magnolia.outline(garden))

    rows = min(frame.height + 1, 14)
    posts = Rect(frame.x, sky.bottom + 1 - rows, frame.width, rows - lavender.WRITTEN_ROWS - 1)
    arbour.write_arbour(picture, posts, garden, dressing.ready)
    meter = arbour.honey_meter(tables, garden, posts.width - 2)
    picture.canvas.target(picture.centre(posts.x, posts.width, posts.bottom, meter), part("honey pots"))
    for y in range(posts.bottom, sky.bottom + 1):
        picture.write(frame.x, y, "║", "brown")
        picture.write(frame.right - 1, y, "║", "brown")
    front = Rect(frame.x + 1, posts.bottom + 1, frame.width - 2, lavender.WRITTEN_ROWS)
    picture.canvas.target(front, part("lavender"))
    lavender.write_lavender(picture, front, garden)
    air.write_air(picture, sky, garden, art.leaf_tints(dressing.leaf_colours + garden.leaves))


def _sign(owner: str, room: int) -> str:
    whole = f" {owner}'s garden "
    return whole if shorten(whole, room) == whole else f" {shorten(owner, room - 2)} "


def _watched(dressing: Dressing, insect: Insect) -> int:
    """The level that the cursor is on, among the insect's."""
    cursor = dressing.marks.cursor
    return cursor.level if isinstance(cursor, Perch) and cursor.insect is insect else 0


def _shared(room: int, wishes: Sequence[Sequence[int]]) -> list[int]:
    """Each bed in turn gets its next wish while there is room, and then they share what is over."""
    widths = [wish[0] for wish in wishes]
    for step in zip(*wishes, strict=True):
        for index in _NEEDIEST_FIRST:
            if sum(widths) - widths[index] + step[index] <= room:
                widths[index] = step[index]
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    each, odd = divmod(room - sum(widths), len(widths))
    return [width + each + (index < odd) for index, width in enumerate(widths)]


def _beds(picture: Picture, area: Rect, widths: Sequence[int]) -> list[Rect]:
    lefts = accumulate(widths, initial=area.x)
    beds = [Rect(x, area.y, width, area.height) for x, width in zip(lefts, widths, strict=False)]
    for bed, category in zip(beds, _BEDS, strict=False):
        picture.canvas.target(bed, part(category))
    return beds


def _add_buttons(picture: Picture, dressing: Dressing, sky: Rect) -> None:
    """In the sky, but for those that finish a pair of lavender leaves, which go at its foot."""
    keys, left = dict(dressing.marks.keys), sky.x + sky.width // 2
    x, y = left, sky.y + 1
    if dressing.pairing:
        x, y = sky.right - sum(len(caption) + 6 for _, caption in dressing.captions), sky.bottom
    for target, caption in dressing.captions:
        if target in picture.places:
            continue
        # Without its bracket, a key would read as a count.
        text = f" {keys[target]}) {caption} " if keys.get(target) else f"  {caption} "
        if x + len(text) > picture.area.right:
            x, y = left, y + 1
        picture.write(x, y, text, MARK)
        picture.place(target, Rect(x, y, len(text), 1), (x + 1, y))
        x += len(text) + 1
