"""The end of a game: who won, and the score pad."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from hedgerow.drawing.board import KeyHint, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten, width, wrap
from hedgerow.engine.scores import ScoreLine
from hedgerow.match.log import headline, verdict
from hedgerow.tui.hedge import HEDGE_HEIGHT, paint_hedge
from hedgerow.tui.parts import Choice, heading, key_row
from hedgerow.tui.scene import Scene

if TYPE_CHECKING:
    from hedgerow.tui.table import Table


def _explanation(line: ScoreLine, room: int) -> str:
    """Names differ at their ends, so they are cut at the front. Half a sum is worse than none."""
    words = line.name.split()
    starts = [cut for cut in range(1, len(words)) if words[cut][0].isupper()]
    endings = [line.name, *(f"… {' '.join(words[cut:])}" for cut in starts)] if words else []
    return next((text for text in (*endings, line.working) if width(text) <= room), "")


class Results(Scene):
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.match = table.match
        self.scores = self.match.game.scores(self.match.state)
        self.remarks = [*verdict(self.match, table.plugin.wording), *table.session.standing]
        # No button is chosen at first, so that an Enter held from the last move does nothing.
        self.chosen: int | None = None

    @property
    def _buttons(self) -> list[Choice]:
        return [
            Choice("Rematch", self._rematch, key="n"),
            Choice("Boards", self.shell.pop, key="v"),
            Choice("Review", self._review, key="w"),
            Choice("Log", self.table.show_log, key="g"),
            Choice("Menu", self.shell.home, key="m"),
        ]

    def _rematch(self) -> None:
        self.shell.home(type(self.table)(self.table.session.rematch()))

    def _review(self) -> None:
        from hedgerow.tui.review import open_review

        open_review(self.shell, self.table.session)

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, self.match.game.title, "final scores")
        area = Rect(1, 1, canvas.area.width - 2, canvas.area.height - 2)
        if is_roomy(canvas):
            paint_hedge(canvas, area.bottom - HEDGE_HEIGHT)
            area = area._replace(height=area.height - HEDGE_HEIGHT)
        title = wrap(f"★ {headline(self.match)} ★", area.width)
        remarks = [row for line in self.remarks for row in wrap(line, area.width)]
        pad_height = len(self.match.game.categories) + 4
        spare = area.height - len(title) - pad_height - 1
        if len(remarks) > spare:
            remarks = wrap(" ".join(self.remarks), area.width)[:spare]
        gap = min((spare - len(remarks)) // 2, 1)
        y = area.y + (spare - len(remarks) - 2 * gap) // 2
        for row in title:
            canvas.centre(area, y, row, "bold gold")
            y += 1
        for row in remarks:
            canvas.centre(area, y, row, "dim")
            y += 1
        self._paint_pad(canvas, Rect(area.x, y + gap, area.width, pad_height))
        self._paint_buttons(canvas, area, y + pad_height + 2 * gap)
        keys = [
            KeyHint("left-right", "pick a button"),
            *[KeyHint("enter", "press it")] * (self.chosen is not None),
        ]
        keys += [KeyHint("u", "take back"), KeyHint("q", "quit")]
        key_row(canvas, keys, KeyHint("?", "help"))

    def _columns(self, room: int) -> list[int]:
        """Each player's width: enough for their name if it can be, and then for the arithmetic."""
        columns = [max(width(name) + 3, 7) for name in self.match.names]
        while sum(columns) > room:
            columns[columns.index(max(columns))] -= 1
        wanted = max(width(line.name or line.working) for score in self.scores for line in score.lines) + 7
        while sum(columns) < room and min(columns) < wanted:
            columns[columns.index(min(columns))] += 1
        return columns

    def _paint_pad(self, canvas: Canvas, area: Rect) -> None:
        categories = self.match.game.categories
        labels = max(map(len, categories)) + 2
        columns = self._columns(area.width - 4 - labels)
        pad = area.centred(labels + sum(columns) + 4, area.height)
        canvas.fill(pad, "card")
        canvas.frame(pad, ink="green")
        canvas.fill(Rect(pad.x + 1, pad.bottom - 2, pad.width - 2, 1), "hedge")
        for y, label in enumerate([*categories, "total"], pad.y + 2):
            canvas.write(pad.x + 2, y, label.capitalize(), "bold" if label == "total" else "")
        for seat, column in enumerate(columns):
            area = Rect(pad.x + 2 + labels + sum(columns[:seat]), pad.y + 1, column, pad.height - 2)
            self._paint_column(canvas, area, seat, explained=min(columns) > 24)

    def _paint_column(self, canvas: Canvas, area: Rect, seat: int, explained: bool) -> None:
        match, score = self.match, self.scores[seat]
        won = len(match.seats) > 1 and seat in match.game.winners(match.state)
        name = f"{'★' if won else ' '} {shorten(match.names[seat], area.width - 3)}"
        canvas.write(area.x, area.y, name, "bold gold" if won else "bold")
        lines = {line.category: line for line in score.lines}
        for y, category in enumerate(match.game.categories, area.y + 1):
            line = lines.get(category)
            ink = "faint" if not line or not line.points else "bad" if line.points < 0 else ""
            canvas.write_right(area.x + 5, y, str(line.points) if line else "-", ink)
            if line and explained:
                canvas.write(area.x + 7, y, _explanation(line, area.width - 7), "dim")
        canvas.write_right(area.x + 5, area.bottom - 1, str(score.total), "bold")

    def _paint_buttons(self, canvas: Canvas, area: Rect, y: int) -> None:
        x = area.centred(sum(len(button.label) + 8 for button in self._buttons) - 2, 1).x
        for index, button in enumerate(self._buttons):
            here = index == self.chosen
            box = Rect(x, y, len(button.label) + 6, 1)
            canvas.fill(box, "chosen" if here else "card")
            label = [
                ("► " if here else "  ", "bold accent"),
                (button.label, "bold"),
                (f" {button.key}", "accent"),
            ]
            canvas.write(x, y, label)
            canvas.target(box, index)
            x = box.right + 2

    def press(self, key: str) -> None:
        buttons = self._buttons
        actions = {button.key: button.action for button in buttons} | {"escape": self.shell.home}
        if step := {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1, "shift+tab": -1}.get(key):
            self.chosen = (min(step, 0) if self.chosen is None else self.chosen + step) % len(buttons)
        elif key == "enter" and self.chosen is not None:
            buttons[self.chosen].action()
        elif key in actions:
            actions[key]()
        elif key in ("u", "q", "?"):
            if key == "u":
                self.shell.pop()
            self.table.press(key)

    def point(self, target: Hashable, click: bool) -> None:
        if isinstance(target, int):
            self.chosen = target
            if click:
                self.press("enter")
