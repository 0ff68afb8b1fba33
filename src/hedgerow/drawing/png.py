"""A canvas as an image. The font is shipped, so that it looks the same from every machine."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.color import Color

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.text import cells

CELL = (12, 24)
_FONT = Path(__file__).with_name("fonts") / "DejaVuSansMono.ttf"
_FONT_SIZE, _BASELINE = 20.5, 19
_BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 1), "█": (0, 1)}
"""Drawn as shapes, since as glyphs they would leave seams."""


def png(canvas: Canvas) -> bytes:
    across, down = CELL
    image = Image.new("RGB", (canvas.area.width * across, canvas.area.height * down))
    draw, font = ImageDraw.Draw(image), ImageFont.truetype(str(_FONT), _FONT_SIZE)
    glyphs = []
    for row in range(canvas.area.height):
        left, top = 0, row * down
        for text, style, _ in canvas.segments(row):
            assert style
            pen, paper = _rgb(style.color), _rgb(style.bgcolor)
            if style.reverse:
                pen, paper = paper, pen
            for char in cells(text):
                right = left + across - 1
                draw.rectangle((left, top, right, top + down - 1), paper)
                if char in _BLOCKS:
                    start, end = _BLOCKS[char]
                    draw.rectangle((left, top + start * down, right, top + end * down - 1), pen)
                elif char.strip():
                    glyphs += [(left + shift, top, char, pen) for shift in ((0, 1) if style.bold else (0,))]
                left += across
    # Last, as a glyph may overhang its cell.
    for left, top, char, pen in glyphs:
        draw.text((left, top + _BASELINE), char, pen, font, anchor="ls")
    content = BytesIO()
    image.save(content, "PNG")
    return content.getvalue()


def _rgb(colour: Color | None) -> tuple[int, int, int]:
    assert colour
    return colour.get_truecolor()
