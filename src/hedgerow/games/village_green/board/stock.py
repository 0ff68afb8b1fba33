"""What every card has in common: its face, its caption, its badges and the ring around it."""

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import MarkKind, Scene, Words
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, spans, width
from hedgerow.games.village_green.board.faces import points_ink


def is_fine(sizes: SpriteSizes) -> bool:
    """Whether a picture only one row high can be made out."""
    return sizes.grain.width < 1


def is_framed(sizes: SpriteSizes) -> bool:
    """Whether a card's edge is a line, which takes a whole cell."""
    return sizes.in_glyphs("card")


def face_of(area: Rect, drop: float = 0.2) -> Box:
    """A little short of its room, to part it from its neighbours. Words in the top row allow no `drop`."""
    return Box(area.x, area.y + drop, area.width - 0.4, area.height - drop)


def blank(area: Rect, sizes: SpriteSizes, tint: str) -> SceneBuilder:
    scene = SceneBuilder(area, sizes)
    scene.spread("card", face_of(area), tint)
    return scene


def window(area: Rect, sizes: SpriteSizes, captions: int = 1) -> Box:
    """Where a card's painting goes, above this many rows of words."""
    if is_framed(sizes):
        return Box(area.x + 1, area.y + 1, area.width - 3, area.height - 1 - max(captions, 1))
    top, foot = (0.35, captions or 0.15) if is_fine(sizes) else (0, captions)
    return Box(area.x + 0.3, area.y + top, area.width - 1, area.height - top - foot)


def printable(area: Rect, sizes: SpriteSizes) -> Rect:
    """What words are centred in. But for real pixels, the gap after a card takes a whole column."""
    return area if is_fine(sizes) else area._replace(width=area.width - 1)


def caption(scene: SceneBuilder, area: Rect, y: int, line: Line, ink: str = "") -> None:
    """Centred, and set off from a frame that it lies on if there is room."""
    pad = " " if 0 < width(line) <= area.width - 3 and is_framed(scene.sizes) else ""
    scene.centre(printable(area, scene.sizes), y, [(pad, ""), *spans(line, ink), (pad, "")])


def badge(points: int, text: str) -> Span:
    return (text, f"reverse {points_ink(points) if points else 'bold dim'}")


def pin(scene: SceneBuilder, y: int, note: Span) -> int:
    """A note at a card's right edge, on a patch that hides the painting. Returns its first column."""
    left = scene.area.right - 1 - width([note])
    scene.spread("slip", Rect(left, y, width([note]), 1), "mist")
    scene.write(left, y, [note])
    return left


def lay(scene: SceneBuilder, card: Scene, ring: MarkKind | None = None) -> None:
    """The ring goes over the card's pictures and under its words."""
    if ring is None:
        scene.include(card)
        return
    words = tuple(item for item in card.items if isinstance(item, Words))
    scene.include(card._replace(items=tuple(item for item in card.items if item not in words)))
    scene.mark(ring, card.area)
    scene.include(Scene(card.area, card.art, words))
