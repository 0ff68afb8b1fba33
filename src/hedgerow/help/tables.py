"""A Markdown table as a compact table of rich's, for the screen and for print alike."""

from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode
from rich.box import Box
from rich.style import Style
from rich.table import Table
from rich.text import Text

from hedgerow.drawing.palette import Look, styles
from hedgerow.help.passages import INK_SCHEME, target

_RULE_UNDER_HEAD = Box("    \n    \n ── \n    \n    \n    \n    \n    \n")
_KEY_COLUMN = 13
"""Columns of keys or names to type are this wide, so that several tables on a page line up."""


def ink_style(ink: str, look: Look) -> Style:
    """An ink's style without a background, so that it suits whatever it is written on."""
    style = styles(look)(ink, "")
    return Style(color=style.color, bold=style.bold, italic=style.italic)


def build_table(
    node: SyntaxTreeNode, look: Look, link_style: Callable[[str], Style], ruled: bool = True
) -> Table:
    """A Markdown table as one of rich's. Headings that are all empty are left out."""

    def pieces(node: SyntaxTreeNode, style: Style) -> Iterator[tuple[str, Style]]:
        if node.type == "strong":
            style += Style(bold=True)
        elif node.type == "code_inline":
            style += ink_style("bold accent", look)
        elif node.type == "link" and target(node).startswith(INK_SCHEME):
            style += ink_style(target(node).removeprefix(INK_SCHEME), look)
        elif node.type == "link":
            style += link_style(target(node))
        if node.type in ("text", "code_inline"):
            yield node.content, style
        for child in node.children:
            yield from pieces(child, style)

    def text(cell: SyntaxTreeNode) -> Text:
        return Text.assemble(*pieces(cell, Style()))

    head, *rows = (row.children for section in node.children for row in section.children)
    table = Table(
        box=_RULE_UNDER_HEAD if ruled else None,
        show_header=any(text(cell) for cell in head),
        show_edge=False,
        padding=(0, 1 if ruled else 2, 0, 0),
        pad_edge=False,
        header_style=ink_style("dim", look),
        border_style=ink_style("faint", look),
    )
    for heading, *cells in zip(head, *rows, strict=True):
        keys = all(any(each.type == "code_inline" for each in cell.walk()) for cell in cells)
        table.add_column(
            text(heading),
            justify="right" if heading.attrs.get("style") == "text-align:right" else "left",
            overflow="fold",
            width=_KEY_COLUMN if keys else None,
        )
    for row in rows:
        table.add_row(*map(text, row))
    return table
