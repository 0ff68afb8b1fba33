"""Village Green's parts, each imported when it is first needed."""

from collections.abc import Sequence
from functools import cached_property

from hedgerow.bots.strategy import Strategy
from hedgerow.drawing.board import Board, BoardInput
from hedgerow.drawing.listing import Section
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.moves import Move
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.schema.components import DataFiles
from hedgerow.games.village_green.wording.wording import VillageGreenWording
from hedgerow.help.lesson import Lesson
from hedgerow.help.topics import Manual
from hedgerow.pad.support import PadSupport
from hedgerow.plugin import GamePlugin, Scored
from hedgerow.puzzles.support import PuzzleSupport

FOLDER = "cards"
FILES = tuple(DataFiles.model_fields)


class VillageGreenPlugin:
    campaign = None

    def __init__(self, document: Document) -> None:
        self.components = document.data
        self.game = VillageGreen(validate(document, DataFiles).components())
        self.wording = VillageGreenWording(self.game)

    @cached_property
    def strategy(self) -> Strategy[State, Move]:
        from hedgerow.games.village_green.bot.strategy import VillageGreenStrategy

        return VillageGreenStrategy(self.game)

    @cached_property
    def puzzles(self) -> PuzzleSupport[State, Move]:
        from hedgerow.games.village_green.puzzles.support import VillageGreenPuzzles

        return VillageGreenPuzzles(self.wording)

    @cached_property
    def pad(self) -> PadSupport[State]:
        from hedgerow.games.village_green.pad.support import VillageGreenPad

        return VillageGreenPad(self.game.components)

    @cached_property
    def manual(self) -> Manual:
        from hedgerow.games.village_green.help.manual import manual

        return manual(self.game.components)

    @cached_property
    def lesson(self) -> Lesson[State]:
        from hedgerow.games.village_green.help.lesson import lesson

        return lesson(self.game)

    def score_position(self, document: Document) -> Scored:
        from hedgerow.games.village_green.schema.position import score_position

        return score_position(self.game.components, document)

    def unseen(self, views: Sequence[State], moves: Sequence[Move]) -> Sequence[Section]:
        from hedgerow.games.village_green.board.unseen import unseen

        return unseen(self.game.components, views, moves)

    def board(self, inputs: BoardInput[State], before: Board[State, Move] | None) -> Board[State, Move]:
        from hedgerow.games.village_green.board.board import VillageGreenBoard

        return VillageGreenBoard(self.wording, inputs, before)


def load_plugin(document: Document) -> GamePlugin[State, Move]:
    return VillageGreenPlugin(document)
