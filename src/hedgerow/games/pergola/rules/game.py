"""Pergola as a `Game`."""

from collections.abc import Hashable, Sequence

from hedgerow.engine.chance import Chance
from hedgerow.engine.events import Event
from hedgerow.engine.game import Deal, Game
from hedgerow.engine.scores import Score
from hedgerow.games.pergola.rules import dealing, effects, events, legality, moves, refusals
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.moves import End, Fly, Move
from hedgerow.games.pergola.rules.scoring import CATEGORIES, Scorer
from hedgerow.games.pergola.rules.state import State, Task


class Pergola(Game[State, Move]):
    name = "pergola"
    title = "Pergola"
    code_prefix = "p"
    player_counts = range(1, 5)
    categories = CATEGORIES
    has_hands = False

    def __init__(self, components: Components) -> None:
        self.components = components
        self.scorer = Scorer(components.tables)

    def __reduce__(self) -> tuple[object, ...]:
        # The scorer's caches can't be sent to another process.
        return Pergola, (self.components,)

    def shuffle(self, players: int, chance: Chance) -> Deal:
        return dealing.shuffle(self.components, players, chance)

    def dealing_data(self) -> object:
        box = self.components
        tools = {kind: list(map(str, tools)) for kind, tools in box.tools.items()}
        stacks = [box.pond.dragonfly_lilies, dict(box.pond.stacks)]
        return [tools, dict(box.tool_order), list(map(str, box.leaves)), stacks]

    def start(self, players: int, deal: Deal) -> State:
        self.check_players(players)
        return dealing.start(self.components, players, deal)

    def read_move(self, text: str) -> Move:
        return moves.parse_move(text)

    def list_moves(self, state: State) -> tuple[Move, ...]:
        return legality.legal_moves(self.components, state)

    def explain(self, state: State, move: Move) -> str | None:
        return refusals.explain(self.components, state, move) if isinstance(move, Move) else None

    def forced(self, state: State) -> Move | None:
        """The only move, or a tool's item with one place if order can't matter. Never a move that reveals."""
        legal = self.legal_moves(state)
        if len(legal) == 1:
            move = legal[0]
            return None if isinstance(move, End) or (isinstance(move, Fly) and move.pile) else move
        if not legal or state.owed[0].task is not Task.ENRICH:
            return None
        garden, items = state.garden, state.owed[0].items
        if len(items) == 1 or legality.order_matters(garden, *items):
            return None
        choices = (legality.placements(garden, item) for item in items)
        return next((places[0] for places in choices if len(places) == 1), None)

    def advance(self, state: State, move: Move) -> State:
        return effects.advance(self.components, state, move)

    def events(self, state: State, move: Move, after: State) -> tuple[Event, ...]:
        return tuple(events.events(state, move, after))

    def to_move(self, state: State) -> int:
        return state.seat

    def turn(self, state: State) -> int:
        return state.turn

    def is_over(self, state: State) -> bool:
        return state.turn >= state.last_turn

    def scores(self, state: State) -> tuple[Score, ...]:
        return tuple(map(self.scorer.score, state.gardens))

    def total(self, state: State, seat: int) -> int:
        return self.scorer.total(state.gardens[seat])

    def winners(self, state: State) -> tuple[int, ...]:
        totals = [self.scorer.total(garden) for garden in state.gardens]
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    def side_by_side(self, ends: Sequence[State]) -> State:
        turns = sum(end.turn for end in ends)
        return ends[0]._replace(gardens=tuple(end.garden for end in ends), turn=turns, last_turn=turns)

    def view(self, state: State, *seats: int) -> State:
        return dealing.masked(state)

    def redeal(self, view: State, chance: Chance) -> State:
        return dealing.redeal(self.components, view, chance)

    def key(self, state: State) -> Hashable:
        # All but each garden's arrangement and the pieces that are gone: the last field of each.
        return (*[garden[:-1] for garden in state.gardens], state[1:-1])
