"""What goes with each action: a reminder for the flutter, the leaves, the pond and the cascade."""

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Span, shorten, wrap
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Marks, Picture
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, part
from hedgerow.games.pergola.board.waters import draw_cascade, draw_pond
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import PLURALS
from hedgerow.games.pergola.rules.pieces import Action, Insect, Leaf
from hedgerow.games.pergola.rules.state import State


def draw_panel(
    canvas: Canvas,
    area: Rect,
    game: Pergola,
    action: Action,
    state: State,
    seat: int,
    marks: Marks,
    points: bool,
) -> None:
    picture = Picture(canvas, area)
    match action:
        case Action.FLUTTER:
            _draw_reminder(picture, area, game.components.tables)
        case Action.BIRD:
            _draw_leaves(picture, area, state, seat)
        case Action.JUMP:
            draw_pond(picture, area, game.components, state, seat)
        case Action.DRIP:
            draw_cascade(picture, area, game, state.gardens[seat], points)
    picture.finish(marks)


def _thirds(picture: Picture, area: Rect) -> list[tuple[Rect, int]]:
    """Three entries, one under another, each with the column where its text begins beside a sprite."""
    pitch = min(4, area.height // 3)
    top, indent = area.y + (area.height - 3 * pitch + 1) // 2, 8 if picture.has_pixels else 4
    return [(Rect(area.x + 1, top + n * pitch, area.width - 2, 3), area.x + indent) for n in range(3)]


def _draw_reminder(picture: Picture, area: Rect, tables: Tables) -> None:
    """What each insect is worth where, which is all that a flutter turns on, and a key to their glyphs."""
    entries = (
        (Insect.BUTTERFLY, "by level", tables.butterflies),
        (Insect.LADYBUG, "by number", tables.ladybugs),
        (Insect.BEE, "when full", tuple(tables.full_flowers.values())),
    )
    for (insect, how, points), (entry, x) in zip(entries, _thirds(picture, area), strict=True):
        if picture.has_pixels:
            picture.sprite(entry.x, 2 * entry.y - 1, (".XXXXX.", *("XXXXXXX",) * 3, ".XXXXX."))
            picture.sprite(entry.x + 1, 2 * entry.y, art.INSECTS[insect])
        room = area.right - x - 1
        worth = shorten(" ".join(map(str, points)), room)
        gap = " " if room > 10 else ""
        picture.write(x + 1, entry.y, [art.GLYPHS[insect], (gap + shorten(insect, room - 1), "bold text")])
        picture.write(x + 1, entry.y + 1, how, "dim")
        picture.write(x + 1, entry.y + 2, f"{worth} pts" if len(worth) + 4 <= room else worth, "text")
        picture.canvas.target(entry, part(PLURALS[insect]))


def _draw_leaves(picture: Picture, area: Rect, state: State, seat: int) -> None:
    turns, entries = state.last_turn - state.turn, _thirds(picture, area)
    for number, (pile, (entry, x)) in enumerate(zip(state.leaves, entries, strict=True), 1):
        thing, key_at = NamedTarget(TargetKind.PILE, str(number)), (entry.x, entry.y)
        shown = [leaf for leaf in pile[: max(turns, 1)] if leaf.insect]
        if len(shown) > 1:
            _write_pile(picture, entry._replace(x=entry.x + 2, width=entry.width - 1), shown)
            picture.place(thing, Rect(entry.x, entry.y, entry.width, 1), key_at)
            legend = area.y if entries[0][0].y > area.y else area.bottom - 1
            picture.write(area.right - 19, legend, "in order, ≈ flutter", "dim")
            continue
        if not shown:
            picture.write(x, entry.y, "no leaf", "dim")
        else:
            leaf = shown[0]
            if picture.has_pixels:
                picture.sprite(
                    entry.x + 1, 2 * entry.y, art.repainted(art.LEAF, "Gg", art.leaf_paint(leaf.colour) + "t")
                )
            _write_top(picture, x, entry.y, leaf, leaf.colour not in state.gardens[seat].leaves)
            picture.write(x - 3, entry.y + 2, f"{len(pile):2}", "dim")
        picture.canvas.target(entry, thing)
        picture.place(thing, Rect(x, entry.y, area.right - x, entry.height), key_at)


def _write_top(picture: Picture, x: int, y: int, leaf: Leaf, new: bool) -> None:
    assert leaf.insect
    room, extra = picture.area.right - x, " new" if new else ""
    name = shorten(leaf.colour, room - len(extra))
    picture.write(x, y, [(name, "bold " + art.leaf_glyph(leaf.colour)[1]), (extra, "good")])
    picture.write(x, y + 1, [art.GLYPHS[leaf.insect], (f" {leaf.insect}", "text")])
    if leaf.flutter:
        picture.write(x, y + 2, "≈ flutter", "text")


def _write_pile(picture: Picture, area: Rect, leaves: list[Leaf]) -> None:
    """A puzzle's pile, top first. A wave marks a flutter."""
    line: list[Span] = []
    for leaf in leaves:
        assert leaf.insect
        face = shorten(leaf.colour, 6) + art.GLYPHS[leaf.insect][0] + ("≈" if leaf.flutter else "")
        line.append((f"{face} ", art.leaf_glyph(leaf.colour)[1]))
    for y, row in zip(range(area.y, area.bottom), wrap(line, area.width), strict=False):
        picture.write(area.x, y, row)
