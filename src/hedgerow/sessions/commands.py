"""What a player can ask of a session besides a move, and what the session answers.

The session decides what each command does, asks and costs. A front end only shows the response.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias

from hedgerow.drawing.listing import Section
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.history.campaign import Campaign, Run

if TYPE_CHECKING:
    from hedgerow.puzzles.hints import Explained


@dataclass(frozen=True)
class Refused:
    reason: str


@dataclass(frozen=True)
class Changed:
    """The match has moved on or back."""

    text: str


@dataclass(frozen=True)
class Advice(Generic[M]):
    text: str
    move: M | None = None
    """To be marked on the board."""


@dataclass(frozen=True)
class Confirm(Generic[S, M]):
    """A question, to which anything but a clear yes is no."""

    title: str
    text: str
    yes: str
    no: str
    then: Callable[[], "Response[S, M]"]


@dataclass(frozen=True)
class Search(Generic[S, M]):
    run: Callable[[Progress], Callable[[], "Response[S, M]"]]
    """Changes nothing, so a thread may run it. Call what it returns only if no move was made meanwhile."""
    doing: str = "Thinking"
    """For the player who waits. Two searches of one position with the same words are the same."""


@dataclass(frozen=True)
class WhichMove(Generic[S, M]):
    """The command is about a move: that under the cursor, or one that is typed. It is not made."""

    then: Callable[[Sequence[M]], "Response[S, M]"]


@dataclass(frozen=True)
class ShowSolution(Generic[S, M]):
    steps: Sequence["Explained[S, M]"]


@dataclass(frozen=True)
class ShowCode:
    code: str
    command: str
    """What a friend would type to play it."""


@dataclass(frozen=True)
class ShowMessage:
    """What is to be sent, in a game by codes."""

    about: str
    text: str


@dataclass(frozen=True)
class ShowResult:
    title: str
    text: str
    """To paste in a chat."""


@dataclass(frozen=True)
class ShowAchievements(Generic[S]):
    campaign: Campaign[S]
    run: Run
    view: S


@dataclass(frozen=True)
class ShowUnseen:
    title: str
    sections: Sequence[Section]


class ShowLog:
    pass


Response: TypeAlias = (
    Confirm[S, M]
    | Search[S, M]
    | WhichMove[S, M]
    | Refused
    | Changed
    | Advice[M]
    | ShowSolution[S, M]
    | ShowCode
    | ShowMessage
    | ShowResult
    | ShowAchievements[S]
    | ShowUnseen
    | ShowLog
)


@dataclass(frozen=True)
class Command(Generic[S, M]):
    name: str
    """The word that is typed for it."""
    title: str
    action: Callable[[], Response[S, M]]
    refusal: str = ""
    """Why it can't be done now, if so."""
    label: str = ""
    """What to call it beside its key, if not by its name."""

    def run(self) -> Response[S, M]:
        return Refused(self.refusal) if self.refusal else self.action()
