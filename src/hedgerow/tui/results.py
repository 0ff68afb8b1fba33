"""The end of a game: who won, and the score pad."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from hedgerow.drawing.board import Key, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten, width, wrap
from hedgerow.match.log import headline, verdict
from hedgerow.tui.hedge import HEDGE_HEIGHT, paint_hedge
from hedgerow.tui.parts import Choice, heading, key_row
from hedgerow.tui.scene import Scene

if TYPE_CHECKING:
    from hedgerow.tui.table import Table


class Results(Scene):
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.match = table.match
        self.scores = self.match.game.scores(self.match.state)
        self.remarks = verdict(self.match, table.box.wording)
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
        self.shell.home(type(self.table)(self.table.sitting.rematch()))

    def _review(self) -> None:
        from hedgerow.tui.review import open_review

        open_review(self.shell, self.table.sitting)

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
        keys = [Key("left-right", "move"), Key("enter", "choose"), Key("u", "take back"), Key("q", "quit")]
        key_row(canvas, keys, Key("?", "help"))

    def _paint_pad(self, canvas: Canvas, area: Rect) -> None:
        game, names = self.match.game, self.match.names
        labels = max(map(len, game.categories)) + 2
        longest = max(width(line.name or line.working) for score in self.scores for line in score.lines)
        column = min(
            (area.width - 4 - labels) // len(names), max(longest + 7, *(width(n) + 4 for n in names))
        )
        pad = area.centred(labels + column * len(names) + 4, area.height)
        canvas.fill(pad, "card")
        canvas.frame(pad, ink="green")
        for y, label in enumerate([*game.categories, "total"], pad.y + 2):
            canvas.write(pad.x + 2, y, label.capitalize(), "bold" if label == "total" else "")
        winners = game.winners(self.match.state) if len(names) > 1 else ()
        for seat, score in enumerate(self.scores):
            x, ink = pad.x + 2 + labels + seat * column, "bold gold" if seat in winners else "bold"
            canvas.write(
                x, pad.y + 1, shorten(("★ " if seat in winners else "  ") + names[seat], column - 1), ink
            )
            lines = {line.category: line for line in score.lines}
            for y, category in enumerate(game.categories, pad.y + 2):
                line = lines.get(category)
                points = line.points if line else 0
                canvas.write_right(
                    x + 4, y, str(points) if line else "-", "bad" if points < 0 else "" if points else "faint"
                )
                if line and column > 20:
                    canvas.write(x + 6, y, shorten(line.name or line.working, column - 7), "dim")
            canvas.write_right(x + 4, pad.bottom - 2, str(score.total), ink)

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
