"""A page as rows of text, set by rich."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import to_ascii
from hedgerow.help.passages import PARSER, Flag, Passage
from hedgerow.help.search import Lead
from hedgerow.help.tables import build_table, ink_style
from hedgerow.help.topics import Topic

_FLAG_INKS = {Flag.MISTAKE: "bad", Flag.RULING: "gold", Flag.OURS: "purple", Flag.HERE: "accent"}
_INKS = {"block_quote": "", "h2": "bold green", "em": "dim", "item.bullet": "green", "item.number": "green"}
_NO_LEAD = Lead()
_ANSWER_ROWS = 20
"""What is left of 24 rows by the command, the next prompt and a margin."""


def page_rows(
    topic: Topic, room: int, look: Look, pictures: bool = True, lead: Lead = _NO_LEAD, more: str = ""
) -> list[list[Segment]]:
    """A page as rows of styled text. With a lead there is only that, the passage that it marks, and `more`.

    Without `pictures` there is nothing but words: no figure, and no ruled line.
    """
    theme = Theme({f"markdown.{element}": ink_style(ink, look) for element, ink in _INKS.items()})
    console = Console(width=room, theme=theme, legacy_windows=False)
    # Our own table says what stands for each sign in ASCII, so rich must not choose.
    options = console.options.copy()
    options.encoding = "utf-8"

    def rows_of(renderable: RenderableType) -> list[list[Segment]]:
        rows = console.render_lines(renderable, options, pad=False)
        # rich opens a list or a quotation with an empty row.
        return rows if any(rows[:1]) else rows[1:]

    def set_passage(passage: Passage) -> list[list[Segment]]:
        body = rows_of(Group(*_renderables(passage, room, look, pictures)))
        return _flagged(body, passage.flag, look) if passage.flag else body

    title = Text(topic.title, ink_style("bold gold", look))
    rows = rows_of(Group(title, Text(topic.gist, ink_style("italic dim", look))))
    if lead.paragraphs:
        said = [
            Text.assemble(*((text, ink_style(ink, look)) for text, ink in runs)) for runs in lead.paragraphs
        ]
        rows, ending = [*rows_of(Group(*said)), [], *rows], [[], *rows_of(Text(more, ink_style("dim", look)))]
        if lead.mark:
            passage = topic.passages[lead.mark.passage]
            body = [[], *set_passage(passage if lead.mark.item is None else passage.items[lead.mark.item])]
            rows += body if len(rows + body + ending) <= _ANSWER_ROWS else []
        rows += ending
    else:
        after_heading = False
        for passage in topic.passages:
            body = set_passage(passage)
            rows += [[], *body] if body and not after_heading else body
            after_heading = passage.node.type == "heading"
    if look.ascii:
        return [[Segment(to_ascii(segment.text), segment.style) for segment in row] for row in rows]
    return rows


def page_lines(
    topic: Topic,
    room: int,
    ascii_only: bool = False,
    pictures: bool = True,
    lead: Lead = _NO_LEAD,
    more: str = "",
) -> list[str]:
    rows = page_rows(topic, room, Look(colours="none", ascii=ascii_only), pictures, lead, more)
    return ["".join(segment.text for segment in row).rstrip() for row in rows]


def _renderables(passage: Passage, room: int, look: Look, pictures: bool) -> Iterator[RenderableType]:
    if passage.figure:
        if pictures and (size := passage.figure.size_in(room, look.painter)):
            from hedgerow.drawing.painters.paint import paint  # It brings Pillow, which no answer needs.

            canvas = paint(passage.figure.lay_out(size, look.painter), look)
            yield SegmentLines(map(canvas.segments, range(canvas.area.height)), new_lines=True)
        if passage.text:
            yield Text(passage.text, ink_style("dim", look))
    elif passage.node.type == "table":
        yield build_table(passage.node, look, lambda _: Style(), ruled=pictures)
    else:
        yield _unlinked(passage.markdown if pictures else passage.unquoted)


def _unlinked(source: str) -> Markdown:
    """The text with each link reduced to its words, since on paper it leads nowhere."""
    markdown = Markdown("")
    markdown.parsed = PARSER.parse(source)
    for token in markdown.parsed:
        if token.children:
            token.children = [child for child in token.children if child.tag != "a"]
    return markdown


def _flagged(rows: list[list[Segment]], flag: Flag, look: Look) -> list[list[Segment]]:
    """A note with its bar and its label in the flag's colour."""
    style = ink_style(f"bold {_FLAG_INKS[flag]}", look)
    marks = {"▌ ": Segment("│ ", style), f"{flag}:": Segment(f"{flag}:", style)}
    return [[marks.get(segment.text, segment) for segment in row] for row in rows]
