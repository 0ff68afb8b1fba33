"""What surrounds any board: the heading with the scores, and the rows of text beneath."""

from collections.abc import Sequence
from typing import Any

from hedgerow.drawing.board import Board, Sight, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, hanging, plain, shorten, width, wrap
from hedgerow.match.log import LogEntry
from hedgerow.plugin import GamePlugin
from hedgerow.tui.parts import heading


def paint_heading(canvas: Canvas, plugin: GamePlugin, sight: Sight[Any], change: int | None = None) -> None:
    game, view = plugin.game, sight.view
    mover = None if game.is_over(view) else game.to_move(view)

    def players(room: int, gap: str) -> list[Span]:
        line: list[Span] = []
        for seat, name in enumerate(sight.names):
            text = shorten(name, room)
            if sight.points:
                total = game.total(view, seat)
                text += f": {total}" + (f" → {total + change}" if change and seat == mover else "")
            line += [(gap, ""), (f"► {text}", "bold") if seat == mover else (text, "")]
        return line

    # Names are cut last: first the gaps go, and then the title.
    progress = plugin.wording.stage(view)
    fits = [
        (game.title, 40, "    "),
        (game.title, 40, "  "),
        *[("", room, "  ") for room in range(40, 0, -1)],
    ]
    for title, room, gap in fits:
        line = players(room, gap)
        if width(title) + width(progress) + width(line) + (4 if title else 2) <= canvas.area.width:
            break
    heading(canvas, title or progress, progress if title else "")
    canvas.write_right(canvas.area.right - 1, 0, line)


def log_line(entry: LogEntry) -> Line:
    return [(f"{entry.name} ", "bold"), (entry.text, "dim")] if entry.name else [(entry.text, "gold")]


def paint_board(
    canvas: Canvas, board: Board, log: Sequence[LogEntry], text: Sequence[Line], spare: int = 0
) -> Rect:
    """The board, the `text` beneath it, and the end of the log wherever there is room.

    Returns the rows beneath the board, of which the last `spare` are left empty.
    """
    rows = 3 if is_roomy(canvas) else 4
    footer = Rect(1, canvas.area.bottom - 1 - rows, canvas.area.width - 2, rows)
    log_area = board.paint(canvas, Rect(0, 1, canvas.area.width, footer.y - 1))
    rows -= spare
    wrapped = [row for line in text for row in wrap(line, footer.width)]
    if len(wrapped) > rows:
        canvas.cut.append(plain(wrapped[rows]))
        del wrapped[rows:]
    # A prompt begins on the same row whether it takes one or two, so that the eye knows where to look.
    top = footer.y + rows - max(len(wrapped), 0 if spare else 2)
    for y, row in enumerate(wrapped, top):
        canvas.write(footer.x, y, row)
    _paint_log(canvas, log_area or footer._replace(height=top - footer.y), log, at_foot=not log_area)
    return footer


def _paint_log(canvas: Canvas, area: Rect, log: Sequence[LogEntry], at_foot: bool) -> None:
    rows: list[Line] = []
    for entry in reversed(log):
        room = area.height - len(rows)
        if room <= 0:
            break
        wrapped = hanging(log_line(entry), area.width)
        if len(wrapped) > room:
            wrapped[room - 1 :] = [_trailing_off(wrapped[room - 1], area.width)]
        rows[:0] = wrapped
    for y, row in enumerate(rows, area.bottom - len(rows) if at_foot else area.y):
        canvas.write(area.x, y, row)


def _trailing_off(row: list[Span], room: int) -> list[Span]:
    *before, (last, ink) = row
    return [*before, (shorten(f"{last} …", room - width(before)), ink)]
