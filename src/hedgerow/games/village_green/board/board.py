"""The whole board."""

from collections.abc import Hashable, Sequence
from copy import copy

from hedgerow.drawing.board import Board, BoardInput, Flight, Focus, Play, Prompt, Reply
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.village_green.art import ART
from hedgerow.games.village_green.board import portrait
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.flights import flights
from hedgerow.games.village_green.board.focus import focus
from hedgerow.games.village_green.board.prompt import Prompts
from hedgerow.games.village_green.board.table import lay_out_table
from hedgerow.games.village_green.rules.moves import Move
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.wording import VillageGreenWording


class VillageGreenBoard:
    art = ART

    def __init__(
        self, words: VillageGreenWording, inputs: BoardInput[State], before: Board[State, Move] | None
    ) -> None:
        self.inputs = inputs
        self.cursor: Cursor = Cursor(
            words.game, inputs, before.cursor if isinstance(before, VillageGreenBoard) else None
        )
        self.prompts = Prompts(words, self.cursor)

    def prompt(self) -> Prompt:
        return self.prompts.prompt()

    def focus(self) -> Focus:
        return focus(self.cursor)

    def press(self, key: str) -> Reply[Move]:
        return self.prompts.with_rule(self.cursor.press(key))

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        return self.prompts.with_rule(self.cursor.point(target, click))

    def under_cursor(self) -> tuple[Move, ...]:
        reply = copy(self.cursor).press("enter")
        return reply.moves if isinstance(reply, Play) else ()

    def suggest(self, move: Move) -> None:
        self.cursor.suggest(move)

    def flights(self, before: BoardInput[State], move: Move) -> Sequence[Flight]:
        return flights(before.view, move)

    def portrait_sizes(self, sizes: SpriteSizes) -> Sequence[tuple[int, int]]:
        return portrait.SIZES

    def lay_out(self, area: Rect, sizes: SpriteSizes) -> Scene:
        return lay_out_table(area, sizes, self.cursor)

    def lay_out_portrait(self, area: Rect, sizes: SpriteSizes) -> Scene:
        scene, cursor, inputs = SceneBuilder(area, sizes), self.cursor, self.inputs
        portrait.put_portrait(
            scene, cursor.game.components, cursor.village, inputs.names[inputs.seat], inputs.points
        )
        return scene.done()
