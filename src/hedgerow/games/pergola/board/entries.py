"""A list on a sheet of paper, in which each entry has its pictures and a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.text import Line, Span, wrap
from hedgerow.games.pergola.board.marks import LIT, Marks, key_ink
from hedgerow.games.pergola.board.pieces import Art
from hedgerow.games.pergola.board.spaces import put_on
from hedgerow.games.pergola.board.targets import Target

_WORDS_WIDTH = 19


class Entry(NamedTuple):
    target: Target
    pictures: Sequence[Art]
    wordings: Sequence[Sequence[Line]]
    """The fullest first. The first that fits is written, with each of its lines on a new row."""
    number: str = ""


def lay_out_entries(scene: SceneBuilder, title: str, entries: Sequence[Entry], marks: Marks) -> None:
    """The title is left out if the entries would not have two rows each."""
    area = scene.area
    scene.spread("paper", area)
    if area.height > 2 * len(entries) or area.height % len(entries):
        heading, area = area.split_top(1)
        scene.centre(heading, heading.y, title, "bold brown")
    pitch = min(4, area.height // len(entries))
    top = area.y + max(0, area.height - pitch * max(len(entries), 3) + (pitch > 3)) // 2
    for index, entry in enumerate(entries):
        _entry(scene, Rect(area.x, top + index * pitch, area.width, min(pitch, 3)), entry, marks)


def _entry(scene: SceneBuilder, area: Rect, entry: Entry, marks: Marks) -> None:
    """Pictures of blocks are kept apart, and only the first is drawn where the words would lose by more."""
    margin, fine = 1 + (area.width > 32), scene.sizes.grain.width < 1
    spare = area.width - _WORDS_WIDTH - margin - 2
    shown = entry.pictures if fine or spare >= 10 else entry.pictures[:1]
    across = max(3 if len(shown) > 1 else 4, min(2 * area.height, spare // max(len(shown), 1)))
    across = 2 if scene.sizes.in_glyphs("bee") else across
    pictures, words = area.moved(margin, 0).split_left(across * len(shown), gap=1)
    words = words._replace(width=words.width - margin - 1)
    wrapped = ([row for line in lines for row in wrap(line, words.width)] for lines in entry.wordings)
    written: list[list[Span]] = next((each for each in wrapped if len(each) <= words.height), [])
    y = area.y + (area.height - len(written)) // 2
    for n, art in enumerate(shown):
        room = Box(pictures.x + n * across + (0 if fine else 0.4), area.y, across, area.height)
        if scene.sizes.in_glyphs(art.name):
            room = Box(int(room.right) - 1, y, 1, 1)
        elif across <= 4:
            room = room._replace(y=min(y, area.bottom - min(area.height, 2)), height=min(area.height, 2))
        put_on(scene, art, room, 1 if not fine and room.height < area.height else 0.92)
    for row, line in enumerate(written, y):
        scene.write(words.x, row, line, "text")
    if not written:
        scene.paragraph(words, entry.wordings[-1][0])
    pointed = entry.target == marks.cursor
    keyed = pointed or entry.target in dict(marks.keys)
    scene.write(pictures.x - 1, y, entry.number, key_ink(scene.sizes, pointed) if keyed else "bold text")
    if pointed and written:
        scene.write(words.x - 1, y, "►", LIT)
    scene.target(area, entry.target)
