"""A whole garden as one scene: to play in, to admire, or in miniature."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.garden import lawn
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse
from hedgerow.games.pergola.board.garden.buttercups import Buttercups
from hedgerow.games.pergola.board.garden.hollyhocks import Hollyhocks
from hedgerow.games.pergola.board.garden.lavender import Lavender
from hedgerow.games.pergola.board.garden.magnolia import Magnolia
from hedgerow.games.pergola.board.garden.plan import Plan, beds_for, has_room, plan
from hedgerow.games.pergola.board.garden.plot import Bed, Place, Plot, View
from hedgerow.games.pergola.board.garden.pots import Pots
from hedgerow.games.pergola.board.garden.scenery import draw_landscape, draw_pole, draw_posts
from hedgerow.games.pergola.board.marks import Marks, place, ring_round
from hedgerow.games.pergola.board.targets import Perch, Target, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Lantern
from hedgerow.games.pergola.rules.scoring import Scorer

SMALLEST_GARDEN = (52, 12)
SMALLEST_MINIATURE = (26, 7)
_PORTRAITS = (SMALLEST_GARDEN, (38, 19), (78, 15), (96, 26))
_HALO = "garden-cursor"
"""Where a ring would hide a piece's neighbours, the painter has this to put behind them instead."""
_CATEGORIES = {
    Hollyhocks: "hollyhocks",
    Magnolia: "magnolias",
    Buttercups: "buttercups",
    Lavender: "lavender",
    Pots: "honey pots",
    Birdhouse: "leaves",
}


class GardenMarks(NamedTuple):
    """What a board adds to the picture of a garden."""

    owner: str = ""
    leaf_colours: tuple[str, ...] = ()
    """All those in the game."""
    marks: Marks = Marks()
    captions: tuple[tuple[Target, str], ...] = ()
    """A few words for each choice in the garden. One that has no place in the picture becomes a button."""
    ready: tuple[Lantern, ...] = ()
    """The lanterns that can be used now."""
    before: Garden | None = None
    """The garden as it is, when the one shown is a preview."""
    outcomes: tuple[Garden, ...] = ()
    """All that the cursor could preview. Room is kept for them, so that nothing shifts as it moves."""
    counts: bool = True
    """Whether the lawn says how far off the next pot is, and how much lavender there is."""


@lru_cache(16)
def lay_out_garden(
    area: Rect, sizes: SpriteSizes, scorer: Scorer, garden: Garden, marks: GardenMarks
) -> Scene:
    """It needs `SMALLEST_GARDEN`, or one of `portrait_sizes`."""
    before, cursor = marks.before or garden, marks.marks.cursor
    field, foot = area.split_top(area.height - 1)
    beds = beds_for(tuple(dict.fromkeys((before, *marks.outcomes, garden))))
    sited = plan(beds, field, sizes, worded=True)
    watched = cursor if isinstance(cursor, Perch) and any(each.trimmed for each in sited.values()) else None
    view = View(garden, before, marks.leaf_colours, marks.ready, watched)
    backdrop, pieces, places = _picture(area, field, sizes, beds, view, worded=True)
    scene = SceneBuilder(area, sizes)
    scene.include(backdrop)
    pointed = places.get(cursor) if cursor else None
    if pointed and not pointed.written:
        scene.spread(_HALO, ring_round(SceneBuilder(field, sizes), pointed.box))
    scene.include(pieces)
    if pointed and pointed.written:
        scene.spread(_HALO, pointed.box)
    if marks.owner:
        foot = lawn.write_sign(scene, foot, marks.owner)
    if buttons := [(target, caption) for target, caption in marks.captions if target not in places]:
        lawn.write_buttons(scene, foot, marks.marks, buttons)
    elif marks.counts and sited:
        lawn.write_counts(scene, foot, scorer.tables, garden, sited[Pots].room, sited[Lavender].room)
    _mark(scene, marks.marks, places)
    return scene.done()


def lay_out_miniature(
    area: Rect, sizes: SpriteSizes, scorer: Scorer, garden: Garden, leaf_colours: tuple[str, ...] = ()
) -> Scene:
    """With no words and no targets. Where `miniature_fits` is false, some pieces are left out."""
    view = View(garden, garden, leaf_colours)
    backdrop, pieces, _ = _picture(area, area, sizes, _miniature(garden), view, worded=False)
    return Scene(area, sizes.art, backdrop.items + pieces.items, cut=backdrop.cut + pieces.cut)


def miniature_fits(area: Rect, sizes: SpriteSizes, garden: Garden) -> bool:
    return has_room(_miniature(garden), area, sizes, worded=False)


def portrait_sizes(sizes: SpriteSizes, garden: Garden) -> Sequence[tuple[int, int]]:
    """The usual ones that have room for every piece, smallest first. A huge garden gets one of its own."""
    beds = beds_for((garden,))

    def whole(size: tuple[int, int]) -> bool:
        return has_room(beds, Rect(0, 0, size[0], size[1] - 1), sizes)

    across, down = _PORTRAITS[-1]
    larger = ((across + 8 * step, down + 4 * step) for step in count(1))
    return [*filter(whole, _PORTRAITS)] or [next(filter(whole, larger))]


def _miniature(garden: Garden) -> tuple[Bed, ...]:
    return tuple(bed.in_miniature(garden) for bed in beds_for((garden,)))


@lru_cache(32)
def _picture(
    area: Rect, field: Rect, sizes: SpriteSizes, beds: tuple[Bed, ...], view: View, worded: bool
) -> tuple[Scene, Scene, Mapping[Target, Place]]:
    """The backdrop, the pieces and their places. `field` is the part of the area that the beds share."""
    sited, plot = plan(beds, field, sizes, worded=worded), Plot(SceneBuilder(area, sizes), view)
    kept = _draw_beds(plot, sited)
    scene = SceneBuilder(area, sizes)
    draw_landscape(scene, field, sited, kept)
    scene.include(plot.backdrop.done())
    scene.spread("lawn", Box(area.x, field.bottom, area.width, area.bottom - field.bottom))
    if sited:
        draw_pole(scene, field, sited)
        draw_posts(scene, sited)
    for kind, category in _CATEGORIES.items():
        if kind in sited and sited[kind].room.width and sited[kind].room.height:
            scene.target(sited[kind].room, part(category))
    return scene.done(), plot.scene.done(), plot.places


def _draw_beds(plot: Plot, sited: Plan) -> list[Box]:
    kept = []
    for each in sited.values():
        note, plot.left_out = each.room._replace(height=each.for_pieces.y - each.room.y), 0
        kept += [each.bed.draw(plot, each.for_pieces, each.scale), Box(*note)]
        if plot.left_out and note.height:
            text = f"{plot.left_out} more" if plot.left_out < 100 else "more"
            plot.label(note.centred(len(text), 1).x, note.y, text)
    return kept


def _mark(scene: SceneBuilder, marks: Marks, places: Mapping[Target, Place]) -> None:
    """The cursor's comes last, so that its tag keeps clear of the keys."""
    keyed = dict(marks.keys)
    for target, (box, key_at, _) in places.items():
        if target in keyed and target != marks.cursor:
            place(scene, marks, target, box, key_at)
        else:
            scene.target(box.cells, target)
    if marks.cursor and marks.cursor in places:
        place(scene, marks, marks.cursor, *places[marks.cursor][:2], ringed=not scene.sizes.smallest(_HALO))
