"""One page of help in a window that scrolls, with a cursor on its links."""

from dataclasses import dataclass

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import width
from hedgerow.help.layout import Page, Word, lay_out
from hedgerow.help.topics import Topic


@dataclass(frozen=True)
class LinkTarget:
    number: int


class Reader:
    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.top = 0
        self.chosen: int | None = None
        self._page: Page | None = None
        self._height = 0

    @property
    def _links(self) -> list[list[Word]]:
        return self._page.links if self._page else []

    @property
    def has_links(self) -> bool:
        return bool(self._links)

    def _in_sight(self, number: int) -> bool:
        return any(self.top <= word.y < self.top + self._height for word in self._links[number])

    @property
    def link(self) -> str:
        """The topic that Enter would open, if any."""
        if self.chosen is None or not self._in_sight(self.chosen):
            return ""
        return self._links[self.chosen][0].run.link

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def turn(self, pages: int) -> None:
        self.scroll(pages * (self._height - 2))

    def next_link(self, step: int) -> None:
        """From the link that is chosen, or else from the top of the window."""
        links = self._links
        if not links:
            return
        if self.chosen is not None and self.link:
            self.chosen = (self.chosen + step) % len(links)
        else:
            above = sum(words[0].y < self.top for words in links)
            self.chosen = (above - (step < 0)) % len(links)
        if not self._in_sight(self.chosen):
            self.top = max(0, links[self.chosen][0].y - self._height // 2)

    def paint(self, canvas: Canvas, area: Rect, margin: int) -> None:
        """The scroll bar goes `margin` cells to the right of the area."""
        page = self._page
        if page is None or (page.canvas.area.width, page.canvas.look) != (area.width, canvas.look):
            page = self._page = lay_out(self.topic, area.width, canvas.look)
        # A blank row after the last shows that the page has ended.
        length, self._height = page.canvas.area.height + 1, area.height
        self.top = max(0, min(self.top, length - area.height))
        canvas.copy(page.canvas, self.top, area)
        for number, words in enumerate(page.links):
            for x, y, run in words:
                if area.holds(area.x + x, row := area.y + y - self.top):
                    canvas.target(Rect(area.x + x, row, width(run.words), 1), LinkTarget(number))
                    if number == self.chosen:
                        canvas.write(area.x + x, row, run.words, "bold reverse accent")
        if length > area.height:
            self._paint_bar(canvas, Rect(area.right + margin, area.y, 1, area.height), length)

    def _paint_bar(self, canvas: Canvas, bar: Rect, length: int) -> None:
        size = max(1, bar.height**2 // length)
        start = round(self.top * (bar.height - size) / (length - bar.height))
        for row in range(bar.height):
            thumb = start <= row < start + size
            canvas.write(bar.x, bar.y + row, "┃" if thumb else "│", "green" if thumb else "faint")
        for y, key in ((bar.y, "pageup"), (bar.y + bar.height // 2, "pagedown")):
            canvas.target(Rect(bar.x, y, 1, (bar.height + 1) // 2), KeyHint(key, "scroll"))
