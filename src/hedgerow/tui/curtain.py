"""The curtain between two people's turns. The board behind it is drawn from the public view."""

from collections.abc import Sequence

from hedgerow.drawing.board import Board, KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, shorten
from hedgerow.match.log import LogEntry
from hedgerow.tui.table_frame import paint_board


def paint_curtain(
    canvas: Canvas, board: Board, log: Sequence[LogEntry], name: str, news: Sequence[Line]
) -> None:
    footer = paint_board(canvas, board, log, news, spare=1)
    band = Rect(0, footer.bottom - 1, canvas.area.width, 1)
    call = f"  {shorten(name, 28)}'s turn. Press Space when only you can see.  "
    canvas.write(0, band.y, "▒" * band.width, "green on hedge")
    canvas.centre(band, band.y, call, "bold reverse gold")
    canvas.target(band, KeyHint("space", "lift the curtain"))
