"""What goes with each action: a reminder for the flutter, the leaves, the pond and the cascade."""

from collections.abc import Mapping

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Span, shorten, wrap
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.cascade import draw_cascade
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pads import fitting
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.board.pond import draw_pond
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, part
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import PLURALS
from hedgerow.games.pergola.rules.pieces import Action, Insect, Leaf
from hedgerow.games.pergola.rules.state import State

_TILE = art.sprite(".@@@@@@@@. @@@@@@@@@@ @@@@@@@@@@ @@@@@@@@@@ .@@@@@@@@.")
_COLOUR_ROOM = 6
_FEW_LEAVES = 3
"""A pile's size is only worth saying when it is about to run out."""


@stamped
def draw_panel(
    canvas: Canvas,
    area: Rect,
    game: Pergola,
    action: Action,
    state: State,
    seat: int,
    marks: Marks,
    points: bool,
    names: tuple[str, ...] = (),
) -> None:
    picture = Picture(canvas, area)
    match action:
        case Action.FLUTTER:
            _draw_reminder(picture, area, game.components.tables)
        case Action.BIRD:
            _draw_leaves(picture, area, state, seat, art.leaf_tints(game.components.leaf_colours))
        case Action.JUMP:
            draw_pond(picture, area, game.components, state, seat, names, points)
        case Action.DRIP:
            draw_cascade(picture, area, game, state.gardens[seat], points)
    picture.finish(marks)


def _thirds(picture: Picture, area: Rect) -> list[Rect]:
    """Three entries, one under another."""
    picture.block(area.x, 2 * area.y, area.width, 2 * area.height, "[")
    pitch = min(4, area.height // 3)
    top = area.y + (area.height - 2 * pitch - 3) // 2
    return [Rect(area.x + 1, top + n * pitch, area.width - 1, 3) for n in range(3)]


def _draw_reminder(picture: Picture, area: Rect, tables: Tables) -> None:
    """What each insect is worth where, which is all that a flutter turns on."""
    entries = (
        (Insect.BUTTERFLY, "best high up", tables.butterflies),
        (Insect.LADYBUG, "best side by side", tables.ladybugs),
        (Insect.BEE, "only a full flower", tuple(tables.full_flowers.values())),
    )
    for (insect, how, points), entry in zip(entries, _thirds(picture, area), strict=True):
        x = entry.x + (8 if picture.has_pixels else 2)
        if picture.has_pixels:
            picture.sprite(entry.x, 2 * entry.y, art.sprite(".22222. 2222222 2222222 2222222 .22222."))
            picture.sprite(entry.x + 1, 2 * entry.y + (insect is not Insect.BUTTERFLY), art.INSECTS[insect])
        else:
            picture.write(entry.x, entry.y, [art.GLYPHS[insect]])
        lines = (insect, "bold text"), (f"{', '.join(map(str, points))} pts", "gold"), (how, "dim")
        for y, (text, ink) in enumerate(lines, entry.y):
            picture.write(x, y, shorten(text, area.right - x), ink)
        picture.canvas.target(entry, part(PLURALS[insect]))


def _draw_leaves(
    picture: Picture, area: Rect, state: State, seat: int, tints: Mapping[str, art.Tint]
) -> None:
    turns = state.last_turn - state.turn
    for number, (pile, entry) in enumerate(zip(state.leaves, _thirds(picture, area), strict=True), 1):
        thing, key_at = NamedTarget(TargetKind.PILE, str(number)), (entry.x, entry.y)
        picture.write(*key_at, str(number), "bold text")
        shown = [leaf for leaf in pile[: max(turns, 1)] if leaf.insect]
        x = entry.x + (12 if picture.has_pixels and len(shown) < 2 else 2)
        words = Rect(x, entry.y, area.right - x, entry.height)
        picture.canvas.target(entry, thing)
        if len(shown) > 1:
            _write_pile(picture, words, shown, tints)
        elif shown:
            _draw_top(
                picture, words, shown[0], tints, shown[0].colour not in state.gardens[seat].leaves, len(pile)
            )
        else:
            picture.write(entry.x + 2, entry.y, "no leaf", "dim")
        picture.place(thing, words._replace(height=1), key_at)


def _draw_top(
    picture: Picture, area: Rect, leaf: Leaf, tints: Mapping[str, art.Tint], new: bool, left: int
) -> None:
    assert leaf.insect
    x, y, tint = area.x, area.y, tints[leaf.colour]
    if picture.has_pixels:
        picture.sprite(x - 11, 2 * y, _TILE)
        picture.sprite(x - 11, 2 * y, art.repainted(art.LEAF, "G", tint.paint))
        picture.sprite(x - 6, 2 * y + 1, art.largest(art.insect_sizes(leaf.insect), 4, 3))
    extra = fitting((", a new colour", ", new"), area.width - _COLOUR_ROOM) if new else ""
    picture.write(
        x, y, [(shorten(leaf.colour, area.width - len(extra)), f"bold {tint.ink}"), (extra, "good")]
    )
    picture.write(x, y + 1, leaf.insect, "text")
    picture.write(x, y + 2, "+flutter" if leaf.flutter else "", "text")
    if left <= _FEW_LEAVES:
        count = f"{left} left"
        # It goes on whichever of the two rows leaves it a gap, or else beneath them.
        rows = ((2, "+flutter" if leaf.flutter else ""), (1, leaf.insect))
        row = next((row for row, text in rows if len(text) + len(count) < area.width), 3)
        if row < area.height:
            picture.write(area.right - len(count), y + row, count, "dim")


def _write_pile(picture: Picture, area: Rect, leaves: list[Leaf], tints: Mapping[str, art.Tint]) -> None:
    """A puzzle's pile, top first: in words, or where it is long with a glyph for each insect."""
    words: list[Span] = []
    signs: list[Span] = []
    for leaf in leaves:
        assert leaf.insect
        colour, ink = shorten(leaf.colour, _COLOUR_ROOM), tints[leaf.colour].ink
        words.append((f"{colour}\u00a0{leaf.insect}{'+flutter' if leaf.flutter else ''}, ", ink))
        signs.append((f"{colour}{art.GLYPHS[leaf.insect][0]}{'+f' if leaf.flutter else ''} ", ink))
    words[-1] = words[-1][0].removesuffix(", "), words[-1][1]
    rows = wrap(words, area.width)
    if len(rows) > area.height:
        rows = wrap(signs, area.width - 1)
    if len(rows) > area.height:
        rows[area.height - 1].append(("…", "dim"))
    for y, row in zip(range(area.y, area.bottom), rows, strict=False):
        picture.write(area.x, y, row)
