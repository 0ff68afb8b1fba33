"""The first screen. It must not import pydantic or a game, which would double the time to its first frame."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from hedgerow.drawing.board import KeyHint, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten
from hedgerow.engine.words import counted
from hedgerow.files.text import printable
from hedgerow.storage.listing import SaveSummary, latest_unfinished, saved_games
from hedgerow.storage.saves import delete_save, saves_folder
from hedgerow.tui.dialogs import Question
from hedgerow.tui.hedge import HEDGE_HEIGHT, NAME_HEIGHT, paint_hedge, paint_name
from hedgerow.tui.parts import Choice, Chooser, heading, key_row
from hedgerow.tui.preferences import Preferences
from hedgerow.tui.scene import Scene


class _Menu(Scene):
    chooser: Chooser

    def point(self, target: Hashable, click: bool) -> None:
        self.chooser.point(target, click)

    def scroll(self, rows: int) -> None:
        self.chooser.scroll(rows)

    def _resume(self, path: Path) -> None:
        from hedgerow.tui.table import Table

        self.shell.home(Table(self.shell.registry.resume(path)))

    def _about(self, save: SaveSummary) -> str:
        return printable(f"{self.shell.registry.title(save.game)}: {', '.join(save.names)}")


class MainMenu(_Menu):
    def __init__(self) -> None:
        self.chooser = Chooser([])

    def shown(self) -> None:
        titles = " or ".join(listing.title for listing in self.shell.registry.listings)
        choices = [
            Choice("New game", self._new_game, titles, "n"),
            Choice("Solo and puzzles", self._solo, "A daily puzzle, ladders and bests", "s"),
            Choice(
                "Learn to play", partial(self._ask_game, self._learn), "A guided game of five minutes", "t"
            ),
            Choice("Rules and help", partial(self._ask_game, self._help), key="?"),
            Choice("Saved games", lambda: self.shell.push(SavedGames()), key="g"),
            Choice("Settings", lambda: self.shell.push(Preferences()), key="o"),
            Choice("Quit", self.shell.quit, key="q"),
        ]
        if save := latest_unfinished():
            choices.insert(0, Choice("Continue", partial(self._resume, save.path), self._about(save), "c"))
        same = len(choices) == len(self.chooser.choices)
        self.chooser = Chooser(choices, self.chooser.index if same else 0)

    def _new_game(self) -> None:
        from hedgerow.tui.setup import Setup

        self.shell.push(Setup())

    def _ask_game(self, then: Callable[[str], None]) -> None:
        games = [Choice(game.title, partial(then, game.name)) for game in self.shell.registry.listings]
        self.shell.push(Question("Which game?", "", games))

    def _learn(self, game: str) -> None:
        from hedgerow.sessions.lesson import LessonSession
        from hedgerow.tui.lesson import LessonTable

        self.shell.push(LessonTable(LessonSession(self.shell.registry.built_in(game))))

    def _help(self, game: str) -> None:
        from hedgerow.tui.help import Help

        self.shell.push(Help(self.shell.registry.open(game).manual))

    def _solo(self) -> None:
        from hedgerow.tui.solo.menu import SoloMenu

        self.shell.push(SoloMenu(self.shell))

    def paint(self, canvas: Canvas) -> None:
        area, rows = canvas.area, len(self.chooser.choices)
        hedge = 11 if is_roomy(canvas) else HEDGE_HEIGHT
        top = (area.height - 1 - hedge - NAME_HEIGHT - 2 - rows + 1) // 2
        paint_name(canvas, top)
        canvas.centre(area, top + NAME_HEIGHT, "Two garden board games", "dim")
        self.chooser.paint(canvas, Rect(area.centred(58, 1).x, top + NAME_HEIGHT + 2, 58, rows))
        paint_hedge(canvas, area.bottom - 1 - hedge, hedge)
        key_row(canvas, [KeyHint("up-down", "move"), KeyHint("enter", "choose")])

    def press(self, key: str) -> None:
        self.chooser.press("enter" if key == "space" else key)


class SavedGames(_Menu):
    def __init__(self) -> None:
        self.saves = list(saved_games())
        self.chooser = Chooser([])

    def shown(self) -> None:
        self.chooser.choices = [self._choice(save) for save in self.saves]

    def _choice(self, save: SaveSummary) -> Choice:
        about = printable(save.path.name) if save.problem else self._about(save)
        state = (
            "can't be opened" if save.problem else "finished" if save.over else counted(save.moves, "move")
        )
        label = f"{save.when:%Y-%m-%d %H:%M}  {shorten(about, 34)}"
        return Choice(label, partial(self._resume, save.path), state)

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, "Saved games", counted(len(self.saves), "game"))
        area = Rect(1, 2, min(canvas.area.width - 2, 100), canvas.area.height - 6)
        self.chooser.paint(canvas, area)
        if self.saves:
            save = self.saves[self.chooser.index]
            note = shorten(printable(save.problem or str(save.path)), 2 * area.width - 40)
        else:
            canvas.write(4, 2, "None yet. Every game is saved after every move.")
            note = shorten(printable(f"They will be in {saves_folder()}"), area.width)
        canvas.paragraph(Rect(1, area.bottom, area.width, 3), note, "dim")
        keys = (
            [KeyHint("up-down", "move"), KeyHint("enter", "open"), KeyHint("d", "delete")]
            if self.saves
            else []
        )
        key_row(canvas, [*keys, KeyHint("escape", "back")])

    def press(self, key: str) -> None:
        if key in ("d", "delete") and self.saves:
            self._ask_to_delete(self.saves[self.chooser.index])
        elif not self.chooser.press(key):
            super().press(key)

    def _ask_to_delete(self, save: SaveSummary) -> None:
        row = self._choice(save)
        choices = [Choice("Keep it", lambda: None), Choice("Delete it", partial(self._delete, save), key="y")]
        text = f"{row.label}, {row.note}\nThis can't be undone."
        self.shell.push(Question("Delete this game?", text, choices))

    def _delete(self, save: SaveSummary) -> None:
        delete_save(save.path)
        self.saves.remove(save)
        self.shown()
        self.chooser.scroll(0)  # the cursor may have been on the last row
