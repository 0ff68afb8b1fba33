"""A canvas of real pixels as a PNG. Its words are set in a shipped font, or else in one of the system's."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from io import BytesIO
from itertools import groupby, zip_longest
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes
from rich.segment import Segment
from rich.style import Style

from hedgerow.drawing.text import cells
from hedgerow.drawing.tiles import tile_of

_FONT = Path(__file__).with_name("fonts") / "DejaVuSansMono.ttf"
_ADVANCE = 0.602
"""Of the shipped font, in ems."""
_BASELINE = 0.77
_IN_NO_FONT = "\u0378"


def picture_of(rows: Sequence[Sequence[Segment]], cell: tuple[int, int]) -> Image.Image:
    """Rows of text and tiles, as a terminal with cells of this size shows them."""
    across, down = cell
    image = Image.new("RGB", (across * sum(len(cells(each.text)) for each in rows[0]), down * len(rows)))
    texts: list[str] = []
    for y, row in enumerate(rows):
        x = 0
        for text, style, _ in row:
            assert style
            texts += _texts(text, style, x, y, cell)
            for char in cells(text):
                place = (x * across, y * down, (x + 1) * across, (y + 1) * down)
                if len(char) == 1 and (tile := tile_of(char)):
                    lying = Image.frombytes("RGB", (down, across), tile.pixels)
                    image.paste(lying.transpose(Image.Transpose.TRANSPOSE), place)
                else:
                    image.paste(_colours(style)[1], place)
                x += 1
    words = _set(texts, image.size, across / _ADVANCE)
    image.paste(words, mask=words)
    return image


def png(parts: Sequence[Image.Image]) -> bytes:
    """Pictures of one width, each beneath the last."""
    whole, top = Image.new("RGB", (parts[0].width, sum(part.height for part in parts))), 0
    for part in parts:
        whole.paste(part, (0, top))
        top += part.height
    content = BytesIO()
    whole.save(content, "PNG")
    return content.getvalue()


def without_font(texts: Iterable[str]) -> list[str]:
    """The letters that no font here has, which are drawn as empty boxes."""
    letters = list(
        dict.fromkeys(char for text in texts for char in text if not char.isascii() and char.isprintable())
    )
    if not letters:
        return []
    size, tried = 40, [_IN_NO_FONT, *letters]
    marks = (f'<text x="{size * n + 10}" y="25">{char}</text>' for n, char in enumerate(tried))
    image = _set(marks, (size * len(tried), size), size / 2)
    box, *drawn = (image.crop((size * n, 0, size * (n + 1), size)) for n in range(len(tried)))
    return [letter for letter, each in zip(letters, drawn, strict=True) if each == box]


def _colours(style: Style) -> tuple[str, str]:
    """The pen's and the paper's."""
    assert style.bgcolor
    pen, paper = (each.get_truecolor().hex for each in (style.color or style.bgcolor, style.bgcolor))
    return (paper, pen) if style.reverse else (pen, paper)


def _texts(text: str, style: Style, x: int, y: int, cell: tuple[int, int]) -> Iterator[str]:
    pen, _ = _colours(style)
    # Only the regular weight is shipped.
    bold = f' stroke="{pen}" stroke-width="{cell[0] / 16}"' if style.bold else ""
    for column, word in _stretches(text):
        left, foot = (x + column) * cell[0], (y + _BASELINE) * cell[1]
        yield f'<text x="{left}" y="{foot}" fill="{pen}"{bold}>{escape(word)}</text>'


def _stretches(text: str) -> Iterator[tuple[int, str]]:
    """Each stretch of one script, with its column. resvg can shape a text in only one font."""
    chars, scripts = cells(text), [""]
    for char, following in zip_longest(chars, chars[1:], fillvalue=""):
        # Words that run from right to left must be set together.
        joins = not char or (char == " " and _script(following) == scripts[-1] != "LATIN")
        scripts.append(scripts[-1] if joins else _script(char))
    for script, run in groupby(range(len(chars)), key=lambda column: scripts[column + 1]):
        columns = list(run)
        if script:
            yield columns[0], "".join(chars[column] for column in columns)


def _script(char: str) -> str:
    """Nothing for a space or a tile."""
    if not char.strip() or tile_of(char[0]):
        return ""
    return "LATIN" if char.isascii() else unicodedata.name(char[0], "unnamed").split()[0]


def _set(texts: Iterable[str], size: tuple[int, int], em: float) -> Image.Image:
    root = f'width="{size[0]}" height="{size[1]}" font-family="DejaVu Sans Mono" font-size="{em}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{"".join(texts)}</svg>'
    return Image.open(BytesIO(svg_to_bytes(svg_string=svg, font_files=[str(_FONT)]))).convert("RGBA")
