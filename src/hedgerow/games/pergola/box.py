"""Pergola as the front ends are handed it."""

from typing import Any

from hedgerow.box import Scored
from hedgerow.files.document import Document
from hedgerow.files.schema import located, validate
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.schema.position import Position
from hedgerow.games.pergola.schema.tiles import Tiles
from hedgerow.games.pergola.wording import PergolaWording

FOLDER = "tiles"
FILES = ("tools", "actions", "leaves", "pond", "cascade", "scoring")


class PergolaBox:
    def __init__(self, document: Document) -> None:
        self.components: Any = document.data
        self.game = Pergola(validate(document, Tiles).components())
        self.wording = PergolaWording(self.game)

    def score_position(self, document: Document) -> Scored:
        components = self.game.components
        position = validate(document, Position, components)
        warnings = list(located(document, position.warnings(components)))
        return Scored(self.game.scorer.score(position.garden()), warnings)


def open_box(document: Document) -> PergolaBox:
    return PergolaBox(document)
