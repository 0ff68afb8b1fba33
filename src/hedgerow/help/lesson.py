"""A guided first game: a fixed deal, and a script of every choice that both players make in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from hedgerow.engine.game import S
from hedgerow.engine.words import YOU

LEARNER, RIVAL = YOU, "Robin"


class Idea(NamedTuple):
    title: str
    words: str
    """At most three rows of 78 cells, and two of 118."""


@dataclass(frozen=True)
class Cue:
    """One choice. A move that the table makes as forced has no cue."""

    move: str
    """In notation. Empty for the learner's last turn, which is played freely."""
    task: str = ""
    keys: str = ""
    """How to do it at the screen. With the task it must fit a row of 118 cells."""
    ideas: Sequence[Idea] = ()
    """To be read first."""


@dataclass(frozen=True)
class Lesson(Generic[S]):
    start: S
    """A game of two. The learner has the second seat and so the last turn, which no script need follow."""
    cues: Sequence[Cue]

    @property
    def ideas(self) -> list[Idea]:
        return [idea for cue in self.cues for idea in cue.ideas]
