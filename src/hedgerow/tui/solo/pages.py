"""The pages behind the solo menu: the ladder, a code to type, and the achievements."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import plain, shorten
from hedgerow.engine.words import counted, sentence
from hedgerow.history.campaign import Campaign, Run
from hedgerow.history.overview import Overview
from hedgerow.history.standing import campaign_status
from hedgerow.plugin import GamePlugin
from hedgerow.puzzles.codes import LONGEST, read_code
from hedgerow.puzzles.support import BadCode
from hedgerow.sessions import puzzle as attempt
from hedgerow.tui.parts import Choice, Chooser, edited, heading, key_row, typed_line
from hedgerow.tui.scene import Scene
from hedgerow.tui.solo.scenes import stars
from hedgerow.tui.solo.table import open_puzzle


class _List(Scene):
    chooser: Chooser

    def _paint_list(self, canvas: Canvas, note: str) -> None:
        height = min(canvas.area.height - 6, len(self.chooser.choices))
        page = canvas.area.centred(78, height + 2)
        self.chooser.paint(canvas, page._replace(height=height))
        canvas.write(page.x + 1, page.bottom - 1, shorten(note, page.width - 1), "dim")

    def press(self, key: str) -> None:
        if not self.chooser.press(key):
            super().press(key)

    def point(self, target: Hashable, click: bool) -> None:
        self.chooser.point(target, click)

    def scroll(self, rows: int) -> None:
        self.chooser.scroll(rows)


class Ladder(_List):
    def __init__(self, plugin: GamePlugin) -> None:
        self.game = plugin.game
        self.chooser = Chooser([])

    def shown(self) -> None:
        name = self.game.name
        self.overview = Overview(name, None, date.today())
        self.chooser.choices = [
            Choice(
                f"{number:2}  {plain(stars(mark.stars))}  {entry.title}",
                partial(open_puzzle, self.shell, partial(attempt.rung, self.shell.registry, name, number)),
                f"{entry.level:8}{counted(entry.turns, 'turn'):9}{'solved' * mark.solved}",
            )
            for number, (entry, mark) in enumerate(self.overview.ladder, 1)
        ]
        self.chooser.index = attempt.next_rung(name) - 1

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, f"{self.game.title} ladder", self.overview.ladder_note())
        self._paint_list(canvas, self.overview.ladder[self.chooser.index][0].lesson)
        key_row(canvas, [KeyHint("up-down", "move"), KeyHint("enter", "play"), KeyHint("escape", "back")])


class Achievements(_List):
    def __init__(self, campaign: Campaign, run: Run) -> None:
        self.campaign = campaign
        self.run = run
        self.chooser = Chooser(
            [
                Choice(
                    f"{'✓' if each.title in run.achieved else '·'} {each.bonus:+3} {each.title}",
                    lambda: None,
                    each.wanted,
                )
                for each in campaign.achievements
            ]
        )

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, self.campaign.title, campaign_status(self.run, self.campaign))
        self._paint_list(canvas, "Each solo score counts, and each bonus once. The fewer games, the better.")
        key_row(canvas, [KeyHint("up-down", "move"), KeyHint("escape", "back")])


class CodeEntry(Scene):
    def __init__(self) -> None:
        self.text = ""
        self.refusal = ""

    @property
    def typing(self) -> bool:
        return True

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, "Type a code")
        field = Rect(1, 4, min(canvas.area.width - 2, 100), 3)
        canvas.write(field.x + 1, 2, "Paste or type the code of a puzzle, of either game.")
        canvas.frame(field, ink="green")
        canvas.write(field.x + 2, field.y + 1, typed_line(self.text, field.width - 4))
        canvas.paragraph(Rect(field.x + 1, field.bottom + 1, field.width - 2, 4), self.refusal, "bold bad")
        key_row(canvas, [KeyHint("enter", "play"), KeyHint("delete", "clear"), KeyHint("escape", "back")])

    def press(self, key: str) -> None:
        # One character over the limit is kept, so that a long paste is refused as too long.
        if (text := edited(self.text, key, LONGEST + 1)) is not None:
            self.text, self.refusal = text, ""
        elif key == "enter" and self.text:
            self._open()
        else:
            super().press(key)

    def _open(self) -> None:
        registry = self.shell.registry
        try:
            code = read_code(self.text, [listing.name for listing in registry.listings])
        except BadCode as error:
            self.refusal = sentence(str(error))
        else:
            open_puzzle(self.shell, partial(attempt.from_code, registry, code))
