"""A game's boards on show: at its end, and as a picture to pass on."""

from datetime import datetime
from itertools import count
from pathlib import Path

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.palette import Look, Painter
from hedgerow.drawing.plaque import Plaque
from hedgerow.drawing.scene import Scene, Words
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import wrap
from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.engine.words import sentence
from hedgerow.files.text import reason
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession

_CELLS = ((32, 64), (16, 32))
"""In pixels, for the headline and for the boards."""
_BAIZE = (("ground", "#17301f"), ("card", "#24462e"))
_HEDGE_ROWS = 3


def plaques(session: GameSession[S, M], painter: Painter, counted: int | None = None) -> list[Plaque]:
    """Each seat's board, from what lies open on the table.

    `counted` is how many rows of the score pad have been reached.
    """
    match, game = session.on_show, session.match.game
    view, points = game.view(match.state), match.over or match.options.running_scores
    winners = game.winners(view) if match.over and counted is None and len(match.seats) > 1 else ()
    reached = game.categories[:counted]
    found = []
    for seat, score in enumerate(game.scores(view)):
        board = session.plugin.board(
            BoardInput(view, match.names, seat, active=False, points=points and counted is None), None
        )
        parts = [(row, score.points_for(row) if row in reached else None) for row in game.categories]
        shapes = board.portrait_sizes(SpriteSizes(board.art, painter))
        found.append(
            Plaque(
                match.names[seat],
                board.art,
                board.lay_out_portrait,
                shapes,
                parts if points else (),
                seat in winners,
            )
        )
    return found


def poster(session: GameSession[S, M]) -> tuple[Scene, Scene]:
    """Its headline, which is printed at twice the size, and its boards."""
    match, shown = session.on_show, plaques(session, "pixels")
    sizes = SpriteSizes(shown[0].art, "pixels")
    across, down = (max(shape[n] for each in shown for shape in each.shapes) for n in (0, 1))
    across += across % 2
    down += 1 + len(shown[0].tally_rows(across))
    columns = min(len(shown), 3 if len(shown) == 5 else 2)
    rows = [shown[start : start + columns] for start in range(0, len(shown), columns)]
    boards = SceneBuilder(Rect(0, 0, 2 + columns * (across + 2), len(rows) * (down + 1) + _HEDGE_ROWS), sizes)
    for y, row in zip(count(0, down + 1), rows):
        left = boards.area.centred(len(row) * (across + 2) - 2, 1).x
        for x, plaque in zip(count(left, across + 2), row):
            plaque.lay_out(boards, Rect(x, y, across, down))
    boards.spread("hedge", boards.area.split_top(boards.area.height - _HEDGE_ROWS)[1])

    news = headline(match) if match.over else sentence(session.plugin.wording.stage(match.state)).rstrip(".")
    lines = wrap(news, boards.area.width // 2 - 2)
    head = SceneBuilder(Rect(0, 0, boards.area.width // 2, 4 + len(lines)), sizes)
    head.spread("bunting", head.area._replace(height=2))
    head.centre(head.area, 2, match.game.title, "bold gold")
    for y, line in enumerate(lines, 3):
        head.centre(head.area, y, line, "bold")
    return head.done(), boards.done()


def save_picture(session: GameSession[S, M], path: Path) -> str:
    """Write the game's picture to a file. Returns a warning, if there is one."""
    from hedgerow.drawing.png import picture_of, png, without_font

    scenes, parts = poster(session), []
    for scene, cell in zip(scenes, _CELLS, strict=True):
        canvas = paint(scene, Look(shades=_BAIZE, cell=cell))
        parts.append(picture_of([canvas.segments(y) for y in range(scene.area.height)], cell))
    _write_new(path, png(parts))
    missing = without_font(item.text for scene in scenes for item in scene.items if isinstance(item, Words))
    return (
        f"No font on this machine has {' '.join(missing)}, so the picture shows boxes there."
        if missing
        else ""
    )


def _write_new(path: Path, content: bytes) -> None:
    try:
        file = path.open("xb")
        try:
            with file:
                file.write(content)
        except OSError:
            # It is closed by now, as Windows requires.
            path.unlink()
            raise
    except FileExistsError:
        raise BadFile(f"{path}: the file exists and won't be overwritten; name another") from None
    except OSError as error:
        raise BadFile(f"{path}: can't be written: {reason(error)}") from None


def fresh_picture_path(game: str) -> Path:
    """An unused name for a picture, in the folder that Hedgerow was started from."""
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M}"
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.png") for number in count(1))
    return next(path for path in paths if not path.exists())
