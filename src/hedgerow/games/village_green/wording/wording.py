"""The words that shared code asks of Village Green."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.wording import Deed, Fold
from hedgerow.engine.words import YOU, counted, doing, listed
from hedgerow.games.village_green.rules import events as happened
from hedgerow.games.village_green.rules import moves, scoring
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.outlook import after_placing, best_of, placements
from hedgerow.games.village_green.rules.state import Phase, State
from hedgerow.games.village_green.wording.events import ENDINGS, deeds
from hedgerow.games.village_green.wording.moves import best_words, move_words
from hedgerow.games.village_green.wording.pieces import award_title, award_words
from hedgerow.games.village_green.wording.position import position_words

_TASKS = {
    Phase.OPENING: "Draw a green or an award.",
    Phase.ACTION: "Draw a green or an award.",
    Phase.COVER_DRAW: "Cover: draw a green.",
    Phase.PLACE: "Place a card from your hand{or_discard}.",
    Phase.COVER_PLACE: "Cover: place a card from your hand, on top of another if you wish{or_discard}.",
    Phase.AWARD: "Place the award.",
    Phase.STRUCTURE_DRAW: "The structure brings an award: draw one.",
    Phase.STRUCTURE_AWARD: "Place the structure's award.",
    Phase.OVER: "The game is over.",
}


class VillageGreenWording:
    def __init__(self, game: VillageGreen) -> None:
        self.game = game
        self.components = game.components

    def title(self, award: str) -> str:
        return award_title(self.components, award)

    def award(self, award: str) -> str:
        return award_words(self.components, award)

    def deeds(self, events: Sequence[Event]) -> list[Deed]:
        return deeds(self.components, events)

    def announcement(self, event: Event, names: Sequence[str]) -> str:
        return f"Last round: {ENDINGS[event.cause]}." if isinstance(event, happened.LastRound) else ""

    def move(self, view: State, move: moves.Move) -> str:
        return move_words(self.components, view, move)

    def prospect(self, view: State, move: moves.Move) -> str:
        game = self.game
        match move:
            case moves.TakeGreen(card) | moves.TakeAward(card):
                ready = game.advance(view, move)
                best = best_of(after_placing(game, ready, each) for each in placements(game, ready, card))
                return f"this card: {best_words(best) if best else 'fits nowhere now'}"
            case moves.Place() if (best := after_placing(game, view, move)).award:
                return best_words(best)
        return ""

    def fold(self, move: moves.Move) -> Fold | None:
        if isinstance(move, moves.Refresh):
            cost = counted(self.components.village_points, "point")
            words = f"turn the village card for a new row of {move.deck}s, giving up {cost}"
            return Fold(f"refresh {move.deck}s", words)
        if isinstance(move, moves.Reorder):
            return Fold("reorder", "put the starting awards in another order")
        return None

    def task(self, view: State) -> str:
        return _TASKS[view.phase].format(or_discard="" if view.solo else ", or discard one")

    def stage(self, view: State) -> str:
        if view.phase is Phase.OVER:
            return "game over"
        if view.turn_limit is not None:
            return f"{counted(view.turn_limit - view.turn, 'turn')} left"
        if view.ending:
            return "last round"
        return f"{'turn' if view.solo else 'round'} {view.turn // len(view.villages) + 1}"

    def notice(self, view: State, names: Sequence[str]) -> str:
        if not view.ending or view.phase is Phase.OVER:
            return ""
        waiting = ["you" if name == YOU else name for name in names[view.seat + 1 :]]
        return f"Last round: {listed(waiting)} still to play." if waiting else "The last turn of the game."

    def position(self, view: State, names: Sequence[str], points: bool) -> list[str]:
        return position_words(self.components, view, names, points)

    def verdict(self, state: State, names: Sequence[str]) -> list[str]:
        totals = [self.game.total(state, seat) for seat in range(len(names))]
        if state.solo:
            return [f"The judges say: {self.components.rating(totals[0])}."]
        lines = [f"The game ended because {ENDINGS[state.ending]}."] if state.ending else []
        tied = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if len(tied) > 1:
            cards = listed(
                [
                    f"{doing(names[seat], 'has', 'have')} {scoring.green_cards(state.villages[seat])}"
                    for seat in tied
                ]
            )
            lines.append(f"A tie on points goes to the most green cards: {cards}.")
        return lines
