"""What the rules of any game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument, IllegalMove
from hedgerow.engine.events import Event
from hedgerow.engine.scores import Score
from hedgerow.engine.words import described, quoted

S = TypeVar("S", bound=Hashable)
M = TypeVar("M", bound=Hashable)

Deal: TypeAlias = Mapping[str, Sequence[str]]
"""Every shuffled pile by name, top first. A save holds this, so it never depends on the shuffle."""


class Listing(NamedTuple):
    """What a menu can say of a game without loading it."""

    name: str
    title: str
    blurb: str
    code_prefix: str


class Game(ABC, Generic[S, M]):
    """The rules, as pure functions of immutable states `S` and moves `M`.

    A *view* is a state in which all that a seat can't see is masked. Every method that takes a state
    takes a view too, so legal moves, refusals and previews need nothing that is hidden.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    code_prefix: ClassVar[str]
    """The letters that its codes begin with. They are released, and no two games' may clash."""
    player_counts: ClassVar[range]
    categories: ClassVar[tuple[str, ...]]
    """The rows of the score pad, in order."""
    has_hands: ClassVar[bool]
    """Whether players keep secrets from each other, and so need a curtain."""
    rules_version: ClassVar[int] = 1

    _last_listed: tuple[S | None, tuple[M, ...]] = (None, ())

    def new(self, players: int, seed: int) -> S:
        return self.start(players, self.deal(players, seed))

    def deal(self, players: int, seed: int) -> Deal:
        self.check_players(players)
        if not isinstance(seed, int | float | str | bytes | None):
            raise BadArgument(f"a seed is a whole number, not {described(seed)}")
        return self.shuffle(players, Chance(seed))

    def check_players(self, players: int) -> None:
        counts = self.player_counts
        if not isinstance(players, int):
            raise BadArgument(f"the number of players is a whole number, not {described(players)}")
        if players not in counts:
            raise BadArgument(f"{self.title} is for {counts[0]} to {counts[-1]} players, not {players}")

    def legal_moves(self, state: S) -> tuple[M, ...]:
        # A caller lists the moves, then `apply` checks one. Listing twice costs a sixth of random play.
        listed_for, moves = self._last_listed
        if listed_for is not state:
            moves = self.list_moves(state)
            self._last_listed = (state, moves)
        return moves

    def apply(self, state: S, move: M) -> S:
        if move not in self.legal_moves(state):
            raise IllegalMove(self.refusal(state, move))
        return self.advance(state, move)

    def refusal(self, state: S, move: M) -> str | None:
        """Why the move can't be made, or None if it can."""
        if move in self.legal_moves(state):
            return None
        if isinstance(move, str):
            return f"{described(move)} is not a move; make one from it with parse_move"
        if self.is_over(state):
            return "the game is over"
        return self.explain(state, move) or f"{quoted(move)} is not a move that can be made now"

    def forced(self, state: S) -> M | None:
        """The move to make for the player, because there is no other."""
        moves = self.legal_moves(state)
        return moves[0] if len(moves) == 1 else None

    def parse_move(self, text: str) -> M:
        """The inverse of `str(move)`. Raises `IllegalMove` for text that names no move."""
        if not isinstance(text, str):
            raise IllegalMove(f"parse_move takes a move's notation as text, not {described(text)}")
        return self.read_move(text)

    def public_move(self, move: M) -> str:
        """The move's notation with any secret left out."""
        return str(move)

    def points_by_kind(self, state: S, seat: int) -> dict[str, int]:
        """A seat's score in parts that mean the same in every game played. By default, the categories."""
        score = self.scores(state)[seat]
        return {category: score.points_for(category) for category in self.categories}

    @abstractmethod
    def shuffle(self, players: int, chance: Chance) -> Deal: ...

    @abstractmethod
    def dealing_data(self) -> object:
        """All about the components that decides what a seed sets up, as JSON values."""

    @abstractmethod
    def start(self, players: int, deal: Deal) -> S:
        """Set up the table. Raises `BadArgument` for a deal that these components can't have given."""

    @abstractmethod
    def read_move(self, text: str) -> M:
        """Parse a move from what is known to be text. See `parse_move`."""

    @abstractmethod
    def list_moves(self, state: S) -> tuple[M, ...]:
        """The one statement of what is legal. It is empty only when the game is over."""

    @abstractmethod
    def explain(self, state: S, move: M) -> str | None:
        """The rule that forbids a move known to be illegal, as a clause with no capital or full stop."""

    @abstractmethod
    def advance(self, state: S, move: M) -> S:
        """`apply` without the check, for a move that came from `legal_moves`."""

    @abstractmethod
    def events(self, state: S, move: M, after: S) -> tuple[Event, ...]: ...

    @abstractmethod
    def to_move(self, state: S) -> int: ...

    @abstractmethod
    def turn(self, state: S) -> int:
        """How many turns have been finished, by all seats together."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def scores(self, state: S) -> tuple[Score, ...]:
        """Each seat's itemised score, were the game to end now."""

    @abstractmethod
    def total(self, state: S, seat: int) -> int:
        """`scores(state)[seat].total`, fast enough for search."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """The seats that win, were the game to end now."""

    @abstractmethod
    def side_by_side(self, ends: Sequence[S]) -> S:
        """Finished solo games as one finished table, with a seat for each."""

    @abstractmethod
    def view(self, state: S, *seats: int) -> S:
        """What these seats may know. With none, what lies open on the table."""

    @abstractmethod
    def redeal(self, view: S, chance: Chance) -> S:
        """A whole state that agrees with the view, its masked pieces dealt from those not in sight."""

    @abstractmethod
    def key(self, state: S) -> Hashable:
        """A key that is equal for states that must play and score alike, so that search can merge them."""


AnyGame: TypeAlias = Game[Any, Any]
