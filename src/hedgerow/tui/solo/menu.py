"""The menu for playing alone, with one game's bests and campaign beneath it."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from hedgerow.drawing.board import KeyHint, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten
from hedgerow.history.campaign import Campaign
from hedgerow.history.overview import Overview
from hedgerow.puzzles.support import Level
from hedgerow.sessions import puzzle as attempt
from hedgerow.sessions.game import GameSession
from hedgerow.tui.dialogs import Question
from hedgerow.tui.hedge import HEDGE_HEIGHT, paint_hedge
from hedgerow.tui.parts import Choice, Chooser, heading, key_row
from hedgerow.tui.scene import Scene
from hedgerow.tui.shell import Shell
from hedgerow.tui.solo.pages import Achievements, CodeEntry, Ladder
from hedgerow.tui.solo.table import open_puzzle
from hedgerow.tui.table import Table

_PAGE = (76, 20)
_LEVELS = {
    Level.EASY: "grabbing the most points won't do",
    Level.MEDIUM: "the best single turn won't do",
    Level.HARD: "only one or two first turns will do",
}


class SoloMenu(Scene):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.names = [listing.name for listing in shell.registry.listings]
        self.chooser = Chooser([])
        self._turn_to(shell.settings.game if shell.settings.game in self.names else self.names[0])

    def shown(self) -> None:
        self._turn_to(self.game)

    def _turn_to(self, game: str) -> None:
        shell = self.shell
        self.plugin = shell.registry.open(game)
        self.game = game
        self.overview = overview = Overview(game, self.plugin.campaign, date.today())
        daily = partial(attempt.daily, shell.registry, game, overview.today)
        choices = [
            Choice("Daily puzzle", lambda: open_puzzle(shell, daily), overview.daily_note(), "d"),
            Choice("Puzzle ladder", lambda: shell.push(Ladder(self.plugin)), overview.ladder_note(), "p"),
            Choice("New puzzle", self._ask_level, "easy, medium or hard, without end", "n"),
            Choice("Type a code", lambda: shell.push(CodeEntry()), "a puzzle that someone has shared", "c"),
            Choice("Solo game", self._solo_game, overview.solo_note(), "s"),
        ]
        if campaign := overview.campaign:
            page = Achievements(campaign, overview.runs[-1])
            choices.append(Choice("Achievements", lambda: shell.push(page), f"for the {campaign.title}", "a"))
        self.chooser = Chooser(choices, min(self.chooser.index, len(choices) - 1))

    def _ask_level(self) -> None:
        def start(level: Level) -> None:
            open_puzzle(self.shell, partial(attempt.endless, self.shell.registry, self.game, level, None))

        choices = [
            Choice(level.title(), partial(start, level), note, str(number))
            for number, (level, note) in enumerate(_LEVELS.items(), 1)
        ]
        self.shell.push(Question("New puzzle", "", choices))

    def _solo_game(self) -> None:
        self.shell.home(Table(GameSession.alone(self.plugin, self.shell.settings)))

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, "Solo and puzzles")
        area = canvas.area
        if is_roomy(canvas):
            paint_hedge(canvas, area.bottom - 1 - HEDGE_HEIGHT)
            area = area._replace(height=area.height - HEDGE_HEIGHT)
        page = area.centred(*_PAGE)
        self._paint_tabs(canvas, page)
        self.chooser.paint(canvas, Rect(page.x, page.y + 2, page.width, 6))
        campaign = self.overview.campaign
        panels = Rect(page.x, page.y + 9, page.width, 7)
        self._paint_bests(canvas, panels._replace(width=30) if campaign else panels)
        if campaign:
            self._paint_campaign(canvas, panels._replace(x=page.x + 31, width=page.width - 31), campaign)
        foot = Rect(page.x + 1, panels.bottom, page.width - 1, page.bottom - panels.bottom)
        if campaign:
            canvas.write(foot.x, foot.y, campaign.note, "dim")
        problem = shorten(self.overview.records.problem, 2 * foot.width)
        canvas.paragraph(foot._replace(y=foot.y + 1, height=foot.height - 1), problem, "bad")
        keys = [
            KeyHint("left-right", "game"),
            KeyHint("up-down", "move"),
            KeyHint("enter", "choose"),
            KeyHint("escape", "back"),
        ]
        key_row(canvas, keys)

    def _paint_tabs(self, canvas: Canvas, page: Rect) -> None:
        x = page.x
        for name in self.names:
            title, here = self.shell.registry.title(name), name == self.game
            tab = Rect(x, page.y, len(title) + 6, 1)
            canvas.fill(tab, "hedge" if here else "card")
            canvas.centre(tab, tab.y, f"‹ {title} ›" if here else title, "bold" if here else "dim")
            canvas.target(tab, name)
            x = tab.right + 1

    def _paint_bests(self, canvas: Canvas, area: Rect) -> None:
        canvas.frame(area, ink="green", title=[("Best solo scores", "bold")])
        bests = self.overview.bests()
        for y, line in enumerate(bests, area.y + 1):
            canvas.write(area.x + 2, y, line, "bold gold" if y == area.y + 1 else "")
        if not bests:
            canvas.write(area.x + 2, area.y + 1, "None yet.", "dim")

    def _paint_campaign(self, canvas: Canvas, area: Rect, campaign: Campaign) -> None:
        canvas.frame(area, ink="green", title=[(campaign.title, "bold")])
        inside = area.inset(2, 1)
        grown = max(0, inside.width * self.overview.runs[-1].total // campaign.goal)
        canvas.write(inside.x, inside.y, [("█" * grown, "green"), ("░" * (inside.width - grown), "faint")])
        for y, note in enumerate(self.overview.campaign_notes(), inside.y + 2):
            canvas.write(inside.x, y, shorten(note, inside.width))

    def press(self, key: str) -> None:
        if step := {"left": -1, "right": 1}.get(key):
            self._turn_to(self.names[(self.names.index(self.game) + step) % len(self.names)])
        elif not self.chooser.press("enter" if key == "space" else key):
            super().press(key)

    def point(self, target: Hashable, click: bool) -> None:
        if isinstance(target, str) and click:
            self._turn_to(target)
        else:
            self.chooser.point(target, click)

    def scroll(self, rows: int) -> None:
        self.chooser.scroll(rows)
