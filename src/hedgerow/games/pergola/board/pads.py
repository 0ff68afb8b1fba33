"""What the pond's lilies and the cascade's pools have in common."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.board.targets import NamedTarget
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.pieces import Insect

_INSECT_NAMES = {
    Insect.BEE: ("bee",),
    Insect.BUTTERFLY: ("butterfly", "b'fly", "bfly"),
    Insect.LADYBUG: ("ladybug", "l'bug", "lady"),
}


def fitting(texts: Sequence[str], room: int) -> str:
    return next((text for text in texts if len(text) <= room), "")


def paint_pad(picture: Picture, pad: Rect, paint: str) -> None:
    x, y, across, down = pad
    tall = 2 * down - int(down > 2)
    picture.block(x + 1, 2 * y, across - 2, tall, paint)
    rounded = int(down > 1)
    picture.block(x, 2 * y + rounded, across, tall - 2 * rounded, paint)


def paint_on(picture: Picture, pad: Rect, sprites: Sequence[art.Sprite]) -> None:
    """The largest that fits beside the pad's name."""
    tall = 2 * pad.height - int(pad.height > 2)
    sprite = art.largest(sprites, pad.width - 2 if pad.width < 8 else pad.width - 1, tall)
    picture.sprite(
        pad.x + 1 + (pad.width - 1 - len(sprite[0])) // 2, 2 * pad.y + (tall - len(sprite)) // 2, sprite
    )


def write_pad(picture: Picture, pad: Rect, ink: str, glyph: tuple[str, str], words: Sequence[str]) -> None:
    """A glyph in brackets, over the first of the words that fits."""
    x, y, across, down = pad
    picture.write(x + 1, y, [("(", ink), glyph, (")", ink)] if across > 3 else [glyph])
    if down > 1:
        picture.write(x, y + 1, fitting(words, across), "dim")


def draw_insect(picture: Picture, pad: Rect, ink: str, insect: Insect) -> None:
    if picture.has_pixels:
        paint_on(picture, pad, art.insect_sizes(insect))
    else:
        write_pad(picture, pad, ink, art.GLYPHS[insect], _INSECT_NAMES[insect])


def name_pad(picture: Picture, thing: NamedTarget, pad: Rect) -> None:
    """Its key is marked over its name, since they are the same."""
    y = pad.y + ((pad.height - 1) // 2 if picture.has_pixels else 0)
    name = label_of(thing.name)
    picture.write(pad.x, y, name, art.DARK_INK if picture.has_pixels else "dim")
    key_at = (pad.x if len(name) == 1 else pad.right - 1, y)
    picture.place(thing, pad, key_at, painted=picture.has_pixels)
