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
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import shorten
from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.files.text import reason
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession

_PORTRAIT = (84, 26)
"""In cells, unless the board needs more."""


def plaques(session: GameSession[S, M], painter: Painter, counted: int | None = None) -> list[Plaque]:
    """From what lies open on the table. `counted` is how many rows of the score pad have been reached."""
    match, game = session.match, session.match.game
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


def picture(session: GameSession[S, M]) -> Scene:
    match, shown = session.match, plaques(session, "blocks")
    sizes = SpriteSizes(shown[0].art, "blocks")
    across, down = (max(least, *(each.shapes[-1][n] for each in shown)) for n, least in enumerate(_PORTRAIT))
    down += 1 + len(shown[0].tally_rows(across))
    columns = min(len(shown), 3 if len(shown) == 5 else 2)
    rows = [shown[start : start + columns] for start in range(0, len(shown), columns)]
    scene = SceneBuilder(Rect(0, 0, 2 + columns * (across + 2), 4 + len(rows) * (down + 1)), sizes)
    scene.fill(scene.area._replace(height=3), "hedge")
    news = headline(match) if match.over else session.plugin.wording.stage(match.state)
    scene.centre(scene.area, 1, shorten(f"{match.game.title}: {news}", scene.area.width - 4), "bold")
    for y, row in zip(count(4, down + 1), rows):
        left = scene.area.centred(len(row) * (across + 2) - 2, 1).x
        for x, plaque in zip(count(left, across + 2), row):
            plaque.lay_out(scene, Rect(x, y, across, down))
    return scene.done()


def save_picture(session: GameSession[S, M], path: Path) -> None:
    from hedgerow.drawing.png import png

    content = png(paint(picture(session), Look()))
    try:
        with path.open("xb") as file:
            try:
                file.write(content)
                file.flush()
            except OSError:
                path.unlink()
                raise
    except FileExistsError:
        raise BadFile(f"{path}: the file exists and won't be overwritten; name another") from None
    except OSError as error:
        raise BadFile(f"{path}: can't be written: {reason(error)}") from None


def fresh_picture_path(game: str) -> Path:
    """In the folder that Hedgerow was started from."""
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M}"
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.png") for number in count(1))
    return next(path for path in paths if not path.exists())
