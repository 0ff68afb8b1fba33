"""Pergola as the front ends are handed it."""

from functools import cached_property
from typing import Any

from hedgerow.box import Box, Scored
from hedgerow.drawing.board import Board, Sight
from hedgerow.files.document import Document
from hedgerow.files.schema import located, validate
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.schema.position import Position
from hedgerow.games.pergola.schema.tiles import Tiles
from hedgerow.games.pergola.wording import PergolaWording
from hedgerow.manual.lesson import Lesson
from hedgerow.manual.topics import Manual
from hedgerow.search.strategy import Strategy
from hedgerow.solo.kit import AnyKit

FOLDER = "tiles"
FILES = ("tools", "actions", "leaves", "pond", "cascade", "scoring", "club")


class PergolaBox:
    def __init__(self, document: Document) -> None:
        self.components: Any = document.data
        tiles = validate(document, Tiles)
        self.game = Pergola(tiles.components())
        self.campaign = tiles.club.campaign(self.game.scorer) if tiles.club else None
        self.wording = PergolaWording(self.game)

    @cached_property
    def strategy(self) -> Strategy[Any, Any]:
        from hedgerow.games.pergola.strategy.strategy import PergolaStrategy

        return PergolaStrategy(self.game)

    @cached_property
    def puzzles(self) -> AnyKit:
        from hedgerow.games.pergola.puzzles.kit import PergolaKit

        return PergolaKit(self.game)

    @cached_property
    def manual(self) -> Manual:
        from hedgerow.games.pergola.help.manual import manual

        return manual(self.game, self.campaign)

    @cached_property
    def lesson(self) -> Lesson:
        from hedgerow.games.pergola.help.lesson import lesson

        return lesson(self.game)

    def score_position(self, document: Document) -> Scored:
        components = self.game.components
        position = validate(document, Position, components)
        warnings = list(located(document, position.warnings(components)))
        return Scored(self.game.scorer.score(position.garden()), warnings)

    def board(self, sight: Sight[Any], before: Board | None) -> Board:
        from hedgerow.games.pergola.board.board import PergolaBoard

        return PergolaBoard(self.wording, sight, before)


def open_box(document: Document) -> Box:
    return PergolaBox(document)
