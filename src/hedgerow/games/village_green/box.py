"""Village Green's parts, each imported when it is first needed."""

from functools import cached_property
from typing import Any

from hedgerow.box import Box, Scored
from hedgerow.drawing.board import Board, Sight
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.schema import CardFiles
from hedgerow.games.village_green.wording import Words
from hedgerow.manual.lesson import Lesson
from hedgerow.manual.topics import Manual
from hedgerow.search.strategy import Strategy
from hedgerow.solo.kit import AnyKit

FOLDER = "cards"
FILES = tuple(CardFiles.model_fields)


class VillageGreenBox:
    campaign = None

    def __init__(self, document: Document) -> None:
        self.components = document.data
        self.game = VillageGreen(validate(document, CardFiles).components())
        self.wording = Words(self.game)

    @cached_property
    def strategy(self) -> Strategy[Any, Any]:
        from hedgerow.games.village_green.strategy.strategy import VillageStrategy

        return VillageStrategy(self.game)

    @cached_property
    def puzzles(self) -> AnyKit:
        from hedgerow.games.village_green.puzzles.kit import VillageKit

        return VillageKit(self.wording)

    @cached_property
    def manual(self) -> Manual:
        from hedgerow.games.village_green.help.manual import manual

        return manual(self.game.components)

    @cached_property
    def lesson(self) -> Lesson:
        from hedgerow.games.village_green.help.lesson import lesson

        return lesson(self.game)

    def score_position(self, document: Document) -> Scored:
        from hedgerow.games.village_green.position import score_position

        return score_position(self.game.components, document)

    def board(self, sight: Sight[Any], before: Board | None) -> Board:
        from hedgerow.games.village_green.board.board import VillageBoard

        return VillageBoard(self.wording, sight, before)


def open_box(document: Document) -> Box:
    return VillageGreenBox(document)
