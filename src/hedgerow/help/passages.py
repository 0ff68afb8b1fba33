"""A page's Markdown, cut into passages: its paragraphs, headings, lists, notes, tables and figures."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes

PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
INK_SCHEME = "ink:"
"""Markdown has no colours, so a coloured sign in a table is written as a link to its ink."""


def escape(text: str) -> str:
    """Markdown that reads as just this text, in a table's cell too."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


class Flag(StrEnum):
    """The kinds of note. A note is a block quote that opens with one of these, in bold."""

    MISTAKE = "Easy to get wrong"
    RULING = "Ruling"
    OURS = "Ours"
    HERE = "On the board now"

    @property
    def label(self) -> str:
        return f"**{self}:** "


@dataclass(frozen=True)
class Figure:
    art: Path
    fill: Callable[[SceneBuilder], None]
    sizes: Sequence[tuple[int, int]]
    """Smallest first."""

    def size_in(self, room: int, painter: Painter) -> tuple[int, int] | None:
        """The largest that fits this many columns, if any does."""
        # Only pictures gain from more room.
        sizes = self.sizes[:1] if painter == "glyphs" else self.sizes
        return next((size for size in reversed(sizes) if size[0] <= room), None)

    def lay_out(self, size: tuple[int, int], painter: Painter) -> Scene:
        scene = SceneBuilder(Rect(0, 0, *size), SpriteSizes(self.art, painter))
        self.fill(scene)
        return scene.done()


@dataclass(frozen=True)
class Passage:
    markdown: str
    node: SyntaxTreeNode
    figure: Figure | None = None

    @property
    def text(self) -> str:
        """Its words alone. A figure's are its caption."""
        inlines = (node for node in self.node.walk() if node.type == "inline")
        return " ".join("".join(map(_words, inline.walk())) for inline in inlines)

    @property
    def links(self) -> list[str]:
        """The names of topics, in reading order."""
        targets = (target(node) for node in self.node.walk() if node.type == "link")
        return [name for name in targets if not name.startswith(INK_SCHEME)]

    @property
    def flag(self) -> Flag | None:
        return next((flag for flag in Flag if self.markdown.startswith(f"> {flag.label}")), None)

    @property
    def items(self) -> list["Passage"]:
        """Each item of a list, as a list of one."""
        if not self.node.type.endswith("_list"):
            return []
        return [item for text in re.split(r"\n(?=\S)", self.markdown) for item in split(text, {})]

    @property
    def unquoted(self) -> str:
        return re.sub(r"(?m)^> ?", "", self.markdown)


class Highlight(NamedTuple):
    """Where on a page an answer is."""

    passage: int
    item: int | None = None
    """In a list."""


def find_quote(passages: Sequence[Passage], quote: str) -> Highlight | None:
    for number, passage in enumerate(passages):
        if quote and quote in passage.text:
            return Highlight(
                number, next((n for n, item in enumerate(passage.items) if quote in item.text), None)
            )
    return None


def target(link: SyntaxTreeNode) -> str:
    return unquote(str(link.attrs["href"]))


def _words(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return node.content if node.type in ("text", "text_special", "code_inline") else ""


def split(markdown: str, figures: Mapping[str, Figure]) -> Iterator[Passage]:
    """A page's Markdown as passages.

    An image is a paragraph by itself, and its source is a key of `figures`.
    """
    lines = markdown.split("\n")
    for node in SyntaxTreeNode(PARSER.parse(markdown)).children:
        assert node.map
        drawn = (figures[str(each.attrs["src"])] for each in node.walk() if each.type == "image")
        yield Passage("\n".join(lines[slice(*node.map)]).rstrip(), node, next(drawn, None))


def note(flag: Flag, lines: Sequence[str]) -> Passage:
    (passage,) = split(f"> {flag.label}" + "\\\n> ".join(escape(line) for line in lines if line), {})
    return passage
