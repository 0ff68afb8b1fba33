"""The words that shared code asks of Pergola."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.wording import Deed, Fold
from hedgerow.engine.words import counted, listed
from hedgerow.games.pergola.rules.events import LastRound
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import (
    END,
    Move,
)
from hedgerow.games.pergola.rules.names import item_name
from hedgerow.games.pergola.rules.outlook import outlook
from hedgerow.games.pergola.rules.pieces import Action
from hedgerow.games.pergola.rules.state import Pending, State, Task
from hedgerow.games.pergola.wording.events import deeds
from hedgerow.games.pergola.wording.moves import best_words, move_words
from hedgerow.games.pergola.wording.position import position_words


class PergolaWording:
    def __init__(self, game: Pergola) -> None:
        self.game = game

    def deeds(self, events: Sequence[Event]) -> list[Deed]:
        return deeds(events)

    def announcement(self, event: Event, names: Sequence[str]) -> str:
        if not isinstance(event, LastRound):
            return ""
        return "The last round begins." if len(names) > 1 else "One turn is left."

    def move(self, view: State, move: Move) -> str:
        return move_words(self.game.components, view, move)

    def prospect(self, view: State, move: Move) -> str:
        best = outlook(self.game, view, True).after(move)
        at_once = self.game.total(self.game.advance(view, move), view.seat) - self.game.total(view, view.seat)
        return best_words(best) if best.points != at_once else ""

    def fold(self, move: Move) -> Fold | None:
        return None

    def task(self, view: State) -> str:
        if view.over:
            return "The game is over."
        if self.game.legal_moves(view) == (END,):
            return "End your turn."
        return _task(view.owed[0])

    def stage(self, view: State) -> str:
        players = len(view.gardens)
        rounds = -(-view.last_turn // players)
        unit, number = "round" if players > 1 else "turn", view.turn // players + 1
        if view.over:
            return "game over"
        return f"last {unit}" if number == rounds else f"{unit} {number} of {rounds}"

    def notice(self, view: State, names: Sequence[str]) -> str:
        left = [names[turn % len(names)] for turn in range(view.turn, view.last_turn)]
        if not 0 < len(left) <= len(names):
            return ""
        return f"Last round: {listed(left)} to play." if len(left) > 1 else "This is the last turn."

    def position(self, view: State, names: Sequence[str], points: bool) -> list[str]:
        return list(position_words(self.game, view, names, points))

    def verdict(self, state: State, names: Sequence[str]) -> list[str]:
        turns = counted(-(-state.turn // len(names)), "turn")
        if len(names) == 1:
            return [f"The garden is finished after {turns}.", "These solo rules are Hedgerow's own."]
        lines = [f"The gardens are finished after {turns} each."]
        if len(self.game.winners(state)) > 1:
            lines.append("Pergola has no tie-break, so the win is shared.")
        return lines


def _task(pending: Pending) -> str:
    items = [item_name(item) for item in pending.items]
    match pending.task:
        case Task.PICK:
            return "Pick a tool."
        case Task.ENRICH | Task.GAIN if len(items) == 1:
            return f"Place the {items[0]}."
        case Task.ENRICH:
            return f"Place the {items[0]} and the {items[1]}."
        case Task.GAIN:
            return f"Gain a {listed(items, 'or')}."
        case Task.PAIR:
            return "Finish the lavender pair."
        case Task.HONEY:
            return "Fill a honey pot."
        case Task.TWIN:
            return f"Your twin lantern offers another {items[0]}."
        case Action.FLUTTER if pending.flutters > 1:
            return "Flutter up to two insects."
        case Action.FLUTTER:
            return f"You may flutter {'another' if pending.moved else 'one'} insect."
        case Action.BIRD:
            return "Take a leaf."
        case Action.JUMP:
            return "Your lantern offers another jump." if pending.optional else "Jump with the frog."
        case Action.DRIP:
            return "Your lantern offers another drip." if pending.optional else "Move a drop down."
