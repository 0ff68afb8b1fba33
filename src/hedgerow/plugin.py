"""What a game hands to shared code: its rules, and all else that is particular to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from hedgerow.bots.strategy import Strategy
from hedgerow.drawing.board import Board, BoardInput
from hedgerow.drawing.listing import Section
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.scores import Score
from hedgerow.engine.wording import Wording
from hedgerow.files.document import Document
from hedgerow.help.lesson import Lesson
from hedgerow.help.topics import Manual
from hedgerow.history.campaign import Campaign
from hedgerow.pad.support import PadSupport
from hedgerow.puzzles.support import PuzzleSupport


class Scored(NamedTuple):
    score: Score
    warnings: Sequence[str]
    """Why the position could not have arisen in play, each as `file:line: ...`."""
    name: str
    """Whose it is, if the file says."""


class GamePlugin(Protocol[S, M]):
    """All that one game gives the front ends.

    Parts beyond the rules and their wording are imported when first asked for.
    """

    @property
    def game(self) -> Game[S, M]: ...

    @property
    def wording(self) -> Wording[S, M]: ...

    @property
    def strategy(self) -> Strategy[S, M]: ...

    @property
    def puzzles(self) -> PuzzleSupport[S, M]: ...

    @property
    def pad(self) -> PadSupport[S]: ...

    @property
    def campaign(self) -> Campaign[S] | None: ...

    @property
    def unseen(self) -> Callable[[Sequence[S], Sequence[M]], Sequence[Section]] | None:
        """The cards that a seat has yet to see, given its views so far and the moves between them."""

    @property
    def manual(self) -> Manual: ...

    @property
    def lesson(self) -> Lesson[S]:
        """The guided game. It is written for the built-in components, so ask only a plugin with those."""

    @property
    def components(self) -> object:
        """The data files as they were read, for a save to carry."""

    def score_position(self, document: Document) -> Scored: ...

    def board(self, inputs: BoardInput[S], before: Board[S, M] | None) -> Board[S, M]:
        """A seat's board.

        `before` is the same seat's board one move ago, from which the cursor may carry on.
        """


AnyPlugin: TypeAlias = GamePlugin[Any, Any]
"""A game picked by name while the program runs. Whatever is then handed it stays generic."""
