"""A solved puzzle on show: its finished board under bunting, the stars won, and where to go next."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sheets import SHARED_ART
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.engine.game import M, S
from hedgerow.sessions.picture import plaques
from hedgerow.sessions.puzzle import PuzzleSession
from hedgerow.storage.result import MOST_STARS
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.menu import MenuList

_SECONDS_A_STAR = 0.35
_BUNTING_ROWS = 2
_LARGEST = (104, 36)
_MENU_WIDTH = 22


class SolvedScreen(BaseScreen[MenuItem], Generic[S, M]):
    """The end of a puzzle. Returns the item that is chosen."""

    AUTO_FOCUS = "MenuList"
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, session: PuzzleSession[S, M], won: int, words: str, items: Sequence[MenuItem]) -> None:
        super().__init__()
        self._session, self._won, self._words, self._items = session, won, words, items
        self._lit = 0 if self.app.settings.motion else won
        self._stars = BoardView(self._lay_out_stars)

    def compose(self) -> ComposeResult:
        yield Heading(self._session.match.game.title, self._session.title)
        with Horizontal():
            yield BoardView(self._lay_out_board)
            with Vertical():
                yield self._stars
                yield Static(inked([(self._words, "bold gold")]), classes="centred")
                yield MenuList(self._items, _MENU_WIDTH)
        yield KeyFooter(show_command_palette=False)

    def on_mount(self) -> None:
        for lit in range(self._lit + 1, self._won + 1):
            self.set_timer(lit * _SECONDS_A_STAR, self._light_a_star)

    def _light_a_star(self) -> None:
        self._lit += 1
        self._stars.repaint()

    def _lay_out_board(self, area: Rect, painter: Painter) -> Scene:
        (plaque,) = plaques(self._session, painter)
        scene = SceneBuilder(area, SpriteSizes(plaque.art, painter))
        room = area.centred(min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1]))
        bunting, below = room.split_top(_BUNTING_ROWS)
        scene.spread("bunting", bunting._replace(height=1) if painter == "glyphs" else bunting)
        plaque.lay_out(scene, below)
        return scene.done()

    def _lay_out_stars(self, area: Rect, painter: Painter) -> Scene:
        scene = SceneBuilder(area, SpriteSizes(SHARED_ART, painter))
        wreath = scene.put("wreath", area)
        row = wreath.part(0.17, 0.05, 0.83, 0.65) if wreath else Box(*area)
        for number in range(MOST_STARS):
            room = row.part(number / MOST_STARS, 0, (number + 1) / MOST_STARS, 1)
            scene.put("star" if number < self._lit else "star-empty", room)
        return scene.done()

    def boundary(self, key: str) -> Hashable:
        return "solved"

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.stop()
        if self.is_active:
            self.dismiss(message.item)
