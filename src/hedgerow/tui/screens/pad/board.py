"""The village or garden that is being entered, with the field's place marked on it."""

from dataclasses import dataclass
from typing import Generic

from textual import events
from textual.message import Message

from hedgerow.drawing.board import Board, BoardInput
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import MarkKind, Scene, Words
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.engine.game import M, S
from hedgerow.pad.support import Field
from hedgerow.sessions.pad import PadSession
from hedgerow.tui.widgets.scene_view import SceneView

_MARK = "bold accent"


class PadBoard(SceneView, Generic[S, M]):
    @dataclass
    class Pointed(Message):
        field: Field

    def __init__(self, pad: PadSession[S, M]) -> None:
        super().__init__()
        self._pad = pad
        self.board = self._board(pad.state)

    def _board(self, state: S) -> Board[S, M]:
        return self._pad.plugin.board(BoardInput(state, self._pad.names, self._pad.seat, active=False), None)

    def show(self, state: S) -> None:
        self.board = self._board(state)
        self.repaint()

    def sizes_within(self, width: int, height: int) -> list[tuple[int, int]]:
        """The portrait's sizes that fit, smallest first."""
        sizes = self.board.portrait_sizes(SpriteSizes(self.board.art, self.app.look.painter))
        return [(across, down) for across, down in sizes if across <= width and down <= height - self._margin]

    @property
    def _margin(self) -> int:
        """The rows beneath a picture from which its parts are pointed at, as a frame would spoil it."""
        return 0 if self._pad.support.has_cards else 1

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        pad, scene = self._pad, SceneBuilder(area, SpriteSizes(self.board.art, painter))
        if not self.sizes_within(area.width, area.height):
            scene.centre(area, area.height // 2, "Too large to draw here, but it adds up.", "dim")
            return scene.done()
        room = area._replace(height=area.height - self._margin)
        across, down = self.board.portrait_sizes(scene.sizes)[-1]
        portrait = self.board.lay_out_portrait(
            room.centred(min(across, room.width), min(down, room.height)), scene.sizes
        )
        scene.include(portrait)
        places = {field: place for field in pad.fields if (place := pad.support.place(field, portrait))}
        by_size = sorted(places, key=lambda field: places[field].width * places[field].height)
        # A click finds the smallest place, and of fields that share one, the first.
        for field in reversed(by_size):
            scene.target(places[field], field)
        if pad.support.has_cards:
            _frame(scene, portrait, places[pad.field])
        else:
            _bracket(scene, places.get(pad.field, portrait.area), portrait.area.bottom, pad.field.name)
        return scene.done()

    def on_click(self, event: events.Click) -> None:
        if isinstance(field := self.scene.target_at(event.x, event.y), Field):
            self.post_message(self.Pointed(field))


def _bracket(scene: SceneBuilder, place: Rect, y: int, name: str) -> None:
    label = f" ▲ {name} ".center(place.width, "━")
    x = place.x + (place.width - len(label)) // 2
    scene.write(max(0, min(x, scene.area.width - len(label))), y, label, _MARK)


def _frame(scene: SceneBuilder, portrait: Scene, place: Rect) -> None:
    """A ring that leaves a card the words along its top and bottom."""
    scene.mark(MarkKind.CURSOR, place)
    for item in portrait.items:
        if isinstance(item, Words) and item.box.within(place):
            scene.write(item.area.x, item.area.y, item.spans)
