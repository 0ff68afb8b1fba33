"""A scene as one widget. Thirty widgets would take a tenth of a second to repaint."""

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hedgerow.drawing.board import SMALLEST
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.painters.paint import Repainter
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sheets import SHARED_ART
from hedgerow.tui.terminal.app import TerminalApp


class SceneView(Widget):
    """Shows a scene. A subclass lays out. The widget takes no border or padding: put those on a container."""

    ALLOW_SELECT = False
    app = getters.app(TerminalApp)

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._canvas: Canvas | None = None
        self._scene = Scene(Rect(0, 0, 0, 0), SHARED_ART)
        self._repainter = Repainter()
        self._had_room = False
        self._strips: dict[int, Strip] = {}

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        raise NotImplementedError

    @property
    def scene(self) -> Scene:
        """The scene that is on the canvas."""
        _ = self.canvas
        return self._scene

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or not self._suits(self._canvas):
            self._canvas = self._painted()
            self._strips.clear()
        return self._canvas

    def repaint(self) -> None:
        """Paint afresh, and send only what differs."""
        old = self._canvas
        if old is None or not self._suits(old):
            self._canvas = self._painted()
            self._strips.clear()
            self.refresh()
            return
        self._canvas = self._painted()
        if changed := [Region(*area) for area in self._canvas.differences(old)]:
            for region in changed:
                self._strips.pop(region.y, None)
            self.refresh(*changed)

    def _suits(self, canvas: Canvas) -> bool:
        return (canvas.area[2:], canvas.look, self._had_room) == (self.size, self.app.look, self._has_room)

    @property
    def _has_room(self) -> bool:
        """Whether there is room to draw, by the last layout, which lags behind a growing window."""
        width, height = self.screen.region.size
        return bool(self.size.area) and width >= SMALLEST[0] and height >= SMALLEST[1]

    def _painted(self) -> Canvas:
        area, look = Rect(0, 0, *self.size), self.app.look
        self._had_room = self._has_room
        self._scene = self.lay_out(area, look.painter) if self._had_room else Scene(area, SHARED_ART)
        return self._repainter.paint(self._scene, look)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas's rows as they are, without Textual's styles and filters."""
        canvas = self.canvas
        return [self._strip(canvas, y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strip(self.canvas, y)

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y >= canvas.area.height:
            return Strip.blank(canvas.area.width)
        if y not in self._strips:
            self._strips[y] = Strip(canvas.segments(y), canvas.area.width)
        return self._strips[y]
