"""Pergola's parts, each imported when it is first needed."""

from functools import cached_property

from hedgerow.bots.strategy import Strategy
from hedgerow.drawing.board import Board, BoardInput
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import Move
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.schema.components import DataFiles
from hedgerow.games.pergola.wording.wording import PergolaWording
from hedgerow.help.lesson import Lesson
from hedgerow.help.topics import Manual
from hedgerow.pad.support import PadSupport
from hedgerow.plugin import GamePlugin, Scored
from hedgerow.puzzles.support import PuzzleSupport

FOLDER = "tiles"
FILES = ("tools", "actions", "leaves", "pond", "cascade", "scoring", "club")


class PergolaPlugin:
    unseen = None

    def __init__(self, document: Document) -> None:
        self.components = document.data
        files = validate(document, DataFiles)
        self.game = Pergola(files.components())
        self.campaign = files.club.campaign(self.game.scorer) if files.club else None
        self.wording = PergolaWording(self.game)

    @cached_property
    def strategy(self) -> Strategy[State, Move]:
        from hedgerow.games.pergola.bot.strategy import PergolaStrategy

        return PergolaStrategy(self.game)

    @cached_property
    def puzzles(self) -> PuzzleSupport[State, Move]:
        from hedgerow.games.pergola.puzzles.support import PergolaPuzzles

        return PergolaPuzzles(self.game)

    @cached_property
    def pad(self) -> PadSupport[State]:
        from hedgerow.games.pergola.pad.support import PergolaPad

        return PergolaPad(self.game.components)

    @cached_property
    def manual(self) -> Manual:
        from hedgerow.games.pergola.help.manual import manual

        return manual(self.game, self.campaign)

    @cached_property
    def lesson(self) -> Lesson[State]:
        from hedgerow.games.pergola.help.lesson import lesson

        return lesson(self.game)

    def score_position(self, document: Document) -> Scored:
        from hedgerow.games.pergola.schema.position import score_position

        return score_position(self.game, document)

    def board(self, inputs: BoardInput[State], before: Board[State, Move] | None) -> Board[State, Move]:
        from hedgerow.games.pergola.board.board import PergolaBoard

        return PergolaBoard(self.wording, inputs, before)


def load_plugin(document: Document) -> GamePlugin[State, Move]:
    return PergolaPlugin(document)
