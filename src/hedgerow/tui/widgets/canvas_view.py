"""A picture as one widget. Thirty widgets would take a tenth of a second to repaint."""

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from hedgerow.drawing.canvas import Canvas
from hedgerow.tui.terminal_app import TerminalApp


class CanvasView(Widget):
    """A subclass paints. The widget takes no border or padding: put those on a container."""

    ALLOW_SELECT = False
    app = getters.app(TerminalApp)

    _canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        canvas = self._canvas
        if canvas is None or canvas.area[2:] != self.size or canvas.look != self.app.look:
            canvas = self._canvas = Canvas(*self.size, self.app.look)
            self._strips: dict[int, Strip] = {}
            if self.size.area and not self.app.too_small:
                self.paint(canvas)
        return canvas

    def repaint(self) -> None:
        """Paint afresh, and send only what differs."""
        old, self._canvas = self._canvas, None
        new = self.canvas
        if old is None or (old.area, old.look) != (new.area, new.look):
            self.refresh()
        elif changed := [Region(*area) for area in new.differences(old)]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas is finished art, so it skips Textual's styles and filters."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if y >= canvas.area.height:
            return Strip.blank(canvas.area.width)
        if y not in self._strips:
            self._strips[y] = Strip(canvas.segments(y), canvas.area.width)
        return self._strips[y]
