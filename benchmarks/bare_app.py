"""The baseline for the screen's figures: the least Textual app that repaints one full-screen widget."""

import os

os.environ["TEXTUAL_FPS"] = "500"  # as Hedgerow has it

from rich.segment import Segment
from textual.app import App
from textual.strip import Strip
from textual.widget import Widget


class Page(Widget):
    presses = 0

    def render_line(self, y):
        return Strip([Segment((f"bare {self.presses} " * self.size.width)[: self.size.width])])


class Bare(App):
    def compose(self):
        yield Page()

    def on_key(self):
        page = self.query_one(Page)
        page.presses += 1
        page.refresh()


if __name__ == "__main__":
    Bare().run()
