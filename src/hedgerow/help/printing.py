"""A page as rows of text, set by rich."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import to_ascii
from hedgerow.help.passages import PARSER, Flag, Highlight, Passage
from hedgerow.help.search import Lead
from hedgerow.help.tables import build_table, ink_style
from hedgerow.help.topics import Topic

_FLAG_INKS = {Flag.MISTAKE: "bad", Flag.RULING: "gold", Flag.OURS: "purple", Flag.HERE: "accent"}
_INKS = {"block_quote": "", "h2": "bold green", "em": "dim", "item.bullet": "green", "item.number": "green"}
_NO_LEAD = Lead()


def page_rows(
    topic: Topic, room: int, look: Look, pictures: bool = True, lead: Lead = _NO_LEAD
) -> list[list[Segment]]:
    """A page as rows of styled text.

    Without `pictures` there is nothing but words: no figure, and no ruled line.
    """
    theme = Theme({f"markdown.{element}": ink_style(ink, look) for element, ink in _INKS.items()})
    console = Console(width=room, theme=theme, legacy_windows=False)
    # Our own table says what stands for each sign in ASCII, so rich must not choose.
    options = console.options.copy()
    options.encoding = "utf-8"

    def rows_of(renderable: RenderableType, width: int = room) -> list[list[Segment]]:
        rows = console.render_lines(renderable, options.update_width(width), pad=False)
        # rich opens a list or a quotation with an empty row.
        return rows if any(rows[:1]) else rows[1:]

    def set_passage(passage: Passage, marked: bool) -> list[list[Segment]]:
        pointer = ("► " if pictures else "* ") if marked else ""
        width = room - len(pointer)
        body = rows_of(Group(*_renderables(passage, width, look, pictures)), width)
        if passage.flag:
            body = _flagged(body, passage.flag, look)
        return [[Segment(pointer, ink_style("bold accent", look)), *row] for row in body] if marked else body

    rows = []
    for runs in lead.paragraphs:
        rows += rows_of(Text.assemble(*((text, ink_style(ink, look)) for text, ink in runs)))
    if rows:
        rows.append([])
    title = Text(topic.title, ink_style("bold gold", look))
    rows += rows_of(Group(title, Text(topic.gist, ink_style("italic dim", look))))
    after_heading = False
    for number, passage in enumerate(topic.passages):
        if lead.mark and lead.mark.passage == number and lead.mark.item is not None:
            items = enumerate(passage.items)
            body = [row for at, item in items for row in set_passage(item, at == lead.mark.item)]
        else:
            body = set_passage(passage, lead.mark == Highlight(number))
        if body and not after_heading:
            rows.append([])
        rows += body
        after_heading = passage.node.type == "heading"
    if look.ascii:
        return [[Segment(to_ascii(segment.text), segment.style) for segment in row] for row in rows]
    return rows


def page_lines(
    topic: Topic, room: int, ascii_only: bool = False, pictures: bool = True, lead: Lead = _NO_LEAD
) -> list[str]:
    rows = page_rows(topic, room, Look(colours="none", ascii=ascii_only), pictures, lead)
    return ["".join(segment.text for segment in row).rstrip() for row in rows]


def _renderables(passage: Passage, room: int, look: Look, pictures: bool) -> Iterator[RenderableType]:
    if passage.figure:
        if pictures and (size := passage.figure.size_in(room, look.painter)):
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
