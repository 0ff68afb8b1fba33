"""What the heading says over a board: the game, how far it has come, and the scores."""

from collections.abc import Sequence

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.text import Span, shorten_name, width
from hedgerow.engine.game import M, S
from hedgerow.match.seats import LONGEST_NAME
from hedgerow.plugin import GamePlugin


def scoreboard(
    plugin: GamePlugin[S, M], inputs: BoardInput[S], change: int | None, aside: str, room: int
) -> tuple[str, str, list[Span]]:
    """A title, a note and the players, to fit `room`. `change` is what the cursor's move would score."""
    game, view, names = plugin.game, inputs.view, inputs.names
    mover = None if game.is_over(view) else game.to_move(view)
    marks = ["►" if seat == mover else "" for seat in range(len(names))]
    scores = [str(game.total(view, seat)) if inputs.points else "" for seat in range(len(names))]
    if change and mover is not None and inputs.points:
        scores[mover] += f" → {game.total(view, mover) + change}"
    stage, after = plugin.wording.stage(view), [(f"   {aside}" if aside else "", "")]
    room -= width(stage) + width(after)
    # Names are cut last: first the gaps go, and then the title.
    if width(_line(names, scores, marks, LONGEST_NAME, "  ")) <= room - width(game.title) - 2:
        return game.title, stage, [*players_line(names, scores, marks, room - width(game.title) - 2), *after]
    return stage, "", [*players_line(names, scores, marks, room), *after]


def players_line(names: Sequence[str], scores: Sequence[str], marks: Sequence[str], room: int) -> list[Span]:
    fits = [(LONGEST_NAME, "    "), *((longest, "  ") for longest in range(LONGEST_NAME, 0, -1))]
    lines = (_line(names, scores, marks, longest, gap) for longest, gap in fits)
    return next((line for line in lines if width(line) <= room), _line(names, scores, marks, 1, " "))


def _line(
    names: Sequence[str], scores: Sequence[str], marks: Sequence[str], longest: int, gap: str
) -> list[Span]:
    line: list[Span] = []
    for name, score, mark in zip(names, scores, marks, strict=True):
        text = shorten_name(name, longest) + (f": {score}" if score else "")
        line += [(gap, ""), (f"{mark} {text}", "bold") if mark else (text, "")]
    return line
