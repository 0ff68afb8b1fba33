"""What the heading says over a board: the game, how far it has come, and the scores."""

from hedgerow.drawing.board import Sight
from hedgerow.drawing.text import Span, shorten, width
from hedgerow.engine.game import M, S
from hedgerow.match.seats import LONGEST_NAME
from hedgerow.plugin import GamePlugin


def scoreboard(
    plugin: GamePlugin[S, M], sight: Sight[S], change: int | None, room: int
) -> tuple[str, str, list[Span]]:
    """A title, a note and the players, to fit `room`. `change` is what the cursor's move would score."""
    game, view = plugin.game, sight.view
    mover = None if game.is_over(view) else game.to_move(view)
    totals = [game.total(view, seat) for seat in range(len(sight.names))]

    def players(longest: int, gap: str) -> list[Span]:
        line: list[Span] = []
        for seat, name in enumerate(sight.names):
            text = shorten(name, longest)
            if sight.points:
                text += f": {totals[seat]}" + (
                    f" → {totals[seat] + change}" if change and seat == mover else ""
                )
            line += [(gap, ""), (f"► {text}", "bold") if seat == mover else (text, "")]
        return line

    # Names are cut last: first the gaps go, and then the title.
    stage = plugin.wording.stage(view)
    for gap in ("    ", "  "):
        if width(game.title) + 2 + width(stage) + width(line := players(LONGEST_NAME, gap)) <= room:
            return game.title, stage, line
    lines = (players(longest, "  ") for longest in range(LONGEST_NAME, 0, -1))
    return stage, "", next((line for line in lines if width(stage) + width(line) <= room), players(1, " "))
