"""The whole table, and what is still owed in the present turn."""

from enum import StrEnum
from typing import NamedTuple

from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.pieces import Action, Item, Leaf, Pile, Stack, Tool


class Task(StrEnum):
    """A decision other than one of the four actions."""

    PICK = "pick"
    ENRICH = "enrich"
    PAIR = "pair"
    GAIN = "gain"
    HONEY = "honey"
    TWIN = "twin"


class Pending(NamedTuple):
    task: Task | Action
    items: tuple[Item, ...] = ()
    """The tool's items that are still to be placed, or the insects of which one is to be gained."""
    optional: bool = False
    """An optional jump or drip is one that a lantern offers."""
    swappable: bool = False
    flutters: int = 0
    moved: Spot | None = None
    """Where the insect is that has just fluttered, and so may not again."""


PICKING = (Pending(Task.PICK),)


class State(NamedTuple):
    gardens: tuple[Garden, ...]
    row: tuple[Tool | None, ...]
    """The action spaces, left to right. The tool being used stays there until clean-up."""
    tools: Pile[Tool]
    leaves: tuple[Pile[Leaf], ...]
    stacks: tuple[Stack, ...]
    last_turn: int
    """The game is over when this many turns have been finished."""
    turn: int = 0
    taken: int | None = None
    """The index in the row of the tool being used."""
    owed: tuple[Pending, ...] = PICKING
    """The next decision first. With none, the turn only waits to be ended."""
    gone: tuple[Tool | Leaf, ...] = ()
    """What has been seen and has left the table, and so can't be among the masked pieces."""

    @property
    def seat(self) -> int:
        return self.turn % len(self.gardens)

    @property
    def garden(self) -> Garden:
        """The garden of the seat to move."""
        return self.gardens[self.turn % len(self.gardens)]

    @property
    def over(self) -> bool:
        return self.turn >= self.last_turn

    def stack_on(self, lily: str) -> Stack | None:
        """The lily's dragonflies, or None if it never had any or has none left."""
        for stack in self.stacks:
            if stack.lily == lily and stack.dragonflies:
                return stack
        return None
