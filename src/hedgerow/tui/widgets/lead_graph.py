"""A graph of one player's lead after each round: up when ahead, and down when behind."""

from collections.abc import Sequence

from hedgerow.drawing.bars import lay_out_bars
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.text import shorten, width
from hedgerow.sessions.review import Turn, standing
from hedgerow.tui.widgets.scene_view import SceneView


class LeadGraph(SceneView):
    def __init__(self, rounds: Sequence[Turn], names: Sequence[str], seat: int) -> None:
        super().__init__()
        self._rounds, self._names, self._seat = rounds, names, seat
        self._chosen = 0

    def choose(self, number: int) -> None:
        self._chosen = number - 1
        self.repaint()

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        return lay_out_leads(area, self._rounds, self._names, self._seat, self._chosen)


def lay_out_leads(whole: Rect, rounds: Sequence[Turn], names: Sequence[str], seat: int, chosen: int) -> Scene:
    """A key on the first row, the chosen round's standing on the last, and the bars between."""
    scene, area = SceneBuilder(whole), whole.inset(1, 0)
    _lay_out_key(scene, area, names, seat)
    leads = [turn.lead(seat) for turn in rounds]
    lay_out_bars(scene, area.inset(0, 1), leads, chosen)
    opening = f"After turn {chosen + 1}: "
    room = area.width - width(opening + standing(rounds[chosen], [""] * len(names)))
    caption = standing(rounds[chosen], [shorten(name, room) for name in names])
    scene.write(area.x, area.bottom - 1, [(opening, "dim"), (caption, "bold")], room=area.width)
    return scene.done()


def _lay_out_key(scene: SceneBuilder, area: Rect, names: Sequence[str], seat: int) -> None:
    if len(names) == 1:
        scene.write(area.x, area.y, "Score, turn by turn", "bold")
        return
    opening = "Ahead:  "
    room = (area.width - width(f"{opening}▲    ▼ ")) // 2
    rival = names[1 - seat] if len(names) == 2 else "a rival"
    up, down = f"▲ {shorten(names[seat], room)}", f"▼ {shorten(rival, room)}"
    scene.write(area.x, area.y, [(opening, "bold"), (up, "green"), ("   ", ""), (down, "orange")])
