"""A game as the front ends are handed it: its rules and all else that comes in the box."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from hedgerow.drawing.board import Board, Sight
from hedgerow.engine.game import AnyGame
from hedgerow.engine.scores import Score
from hedgerow.engine.wording import Wording
from hedgerow.files.document import Document
from hedgerow.manual.lesson import Lesson
from hedgerow.manual.topics import Manual
from hedgerow.search.strategy import Strategy
from hedgerow.solo.campaign import Campaign
from hedgerow.solo.kit import AnyKit


class Scored(NamedTuple):
    score: Score
    warnings: Sequence[str]
    """Why the position could not have arisen in play, each as `file:line: ...`."""


class Box(Protocol):
    """Parts beyond the rules and their wording are imported when first asked for."""

    @property
    def game(self) -> AnyGame: ...

    @property
    def wording(self) -> Wording[Any, Any]: ...

    @property
    def strategy(self) -> Strategy[Any, Any]: ...

    @property
    def puzzles(self) -> AnyKit: ...

    @property
    def campaign(self) -> Campaign | None: ...

    @property
    def manual(self) -> Manual: ...

    @property
    def lesson(self) -> Lesson:
        """It is written for the built-in components, so ask only a box that holds those."""

    @property
    def components(self) -> Any:
        """The data files as they were read, for a save to carry."""

    def score_position(self, document: Document) -> Scored: ...

    def board(self, sight: Sight[Any], before: Board | None) -> Board:
        """`before` is the same seat's board one move ago, from which the cursor may carry on."""
