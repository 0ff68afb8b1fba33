"""Village Green as a `Game`."""

from collections.abc import Hashable, Sequence
from operator import attrgetter

from hedgerow.engine.chance import Chance
from hedgerow.engine.events import Event
from hedgerow.engine.game import Deal, Game
from hedgerow.engine.scores import Score
from hedgerow.games.village_green.rules import dealing, effects, events, legality, moves, refusals, scoring
from hedgerow.games.village_green.rules.components import PLAYER_COUNTS, Components
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.moves import Discard, Move
from hedgerow.games.village_green.rules.state import Phase, State

_NAME = attrgetter("name")


class VillageGreen(Game[State, Move]):
    name = "village-green"
    title = "Village Green"
    code_prefix = "vg"
    player_counts = PLAYER_COUNTS
    categories = scoring.CATEGORIES
    has_hands = True

    read_move = staticmethod(moves.parse_move)
    list_moves = staticmethod(legality.legal_moves)
    explain = staticmethod(refusals.explain)
    advance = staticmethod(effects.advance)

    def __init__(self, components: Components) -> None:
        self.components = components

    def shuffle(self, players: int, chance: Chance) -> Deal:
        return dealing.shuffle(self.components, players, chance)

    def dealing_data(self) -> object:
        box = self.components
        return [[card.name for card in box.greens], list(box.awards), box.villages, dict(box.removed)]

    def start(self, players: int, deal: Deal) -> State:
        return dealing.start(self.components, players, deal)

    def public_move(self, move: Move) -> str:
        return str(Discard(HIDDEN) if isinstance(move, Discard) else move)

    def events(self, state: State, move: Move, after: State) -> tuple[Event, ...]:
        return tuple(events.events(state, move, after))

    def to_move(self, state: State) -> int:
        return state.seat

    def turn(self, state: State) -> int:
        return state.turn

    def is_over(self, state: State) -> bool:
        return state.phase is Phase.OVER

    def scores(self, state: State) -> tuple[Score, ...]:
        return tuple(scoring.score(self.components, village) for village in state.villages)

    def points_by_kind(self, state: State, seat: int) -> dict[str, int]:
        return scoring.points_by_kind(self.components, state.villages[seat])

    def total(self, state: State, seat: int) -> int:
        return scoring.total(self.components, state.villages[seat])

    def winners(self, state: State) -> tuple[int, ...]:
        ranks = [(scoring.total(self.components, each), scoring.green_cards(each)) for each in state.villages]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def side_by_side(self, ends: Sequence[State]) -> State:
        return ends[0]._replace(villages=tuple(end.village for end in ends), ending=None)

    def view(self, state: State, *seats: int) -> State:
        return dealing.view(state, seats)

    def redeal(self, view: State, chance: Chance) -> State:
        return dealing.redeal(self.components, view, chance)

    def key(self, state: State) -> Hashable:
        """A key for search, without covered cards or the order of a hand or a row."""
        return (
            *[(v.greens, v.awards, v.face_up, *sorted(v.hand, key=_NAME)) for v in state.villages],
            tuple(sorted(state.green_row, key=_NAME)),
            tuple(sorted(state.award_row)),
            state.green_deck,
            state.award_deck,
            state.turn,
            state.phase,
            state.award,
            state.ending,
            state.turn_limit,
        )
