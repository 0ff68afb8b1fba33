"""Cards, moves and events in words."""

from collections.abc import Iterator, Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.words import a_or_an, counted, listed
from hedgerow.games.village_green.award_words import describe
from hedgerow.games.village_green.rules import events as happened
from hedgerow.games.village_green.rules import moves, scoring
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.greens import HIDDEN, Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Ending, Phase, State, Village

ENDINGS = {
    Ending.FULL_VILLAGE: "a village is full",
    Ending.GREEN_DECK: "the green deck has run out",
    Ending.AWARD_DECK: "the award deck has run out",
    Ending.NOBODY_CAN_PLACE: "nobody can place any green that is left",
    Ending.FINISHED: "the village is finished",
    Ending.OUT_OF_TURNS: "the turns have run out",
}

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


def green_words(card: Green) -> str:
    """For example, "red rose with two oaks"."""
    if card.flower is None:
        return "card" if card is HIDDEN else "lawn"
    if card.feature:
        return f"{card.flower} {card.feature}"
    first, *others = card.trees
    if others == [first]:
        return f"{card.flower} with two {first}{'es' if first.endswith('ch') else 's'}"
    return f"{card.flower} with {listed(card.trees) if others else a_or_an(first)}"


class VillageGreenWording:
    def __init__(self, game: VillageGreen) -> None:
        self.game = game
        self.components = game.components

    def title(self, award: str) -> str:
        return "an award" if award == HIDDEN_AWARD else self.components.awards[award].title

    def award(self, award: str) -> str:
        return f"{self.title(award)} ({describe(self.components.awards[award])})"

    def event(self, event: Event) -> str:
        match event:
            case happened.DrewGreen(card=card):
                return f"drew {a_or_an(green_words(card))}"
            case happened.Discarded(card=card):
                return f"discarded {a_or_an(green_words(card))}"
            case happened.DrewAward(award=award):
                return f"drew {self.title(award)}"
            case happened.Placed(_, card, space, under):
                over = f" over the {green_words(under)}" if under else ""
                return f"placed {a_or_an(green_words(card))} on {SPACE_NAMES[space]}{over}"
            case happened.Awarded(_, slot, under):
                return f"put it on {LINE_NAMES[slot]}" + (f" over {self.title(under)}" if under else "")
            case happened.Refreshed(_, pile, cards):
                return f"refreshed the {pile}s (under the deck: {self._in_order(cards)})"
            case happened.NoAwardLeft():
                return "found no award left for it"
            case happened.Did(move=moves.TakeGreen(card)):
                return f"took {a_or_an(green_words(card))}"
            case happened.Did(move=moves.TakeAward(award)):
                return f"took {self.title(award)}"
            case happened.Did(move=moves.Reorder()):
                return "reordered the starting awards"
            case happened.Did(move=moves.Cover()):
                return "turned the village card for Cover"
            case happened.Did(move=moves.Pass()):
                return "had no action and passed"
            case happened.Did(move=moves.Finish()):
                return "finished the village"
        return ""

    def announcement(self, event: Event, names: Sequence[str]) -> str:
        return f"Last round: {ENDINGS[event.cause]}." if isinstance(event, happened.LastRound) else ""

    def move(self, view: State, move: moves.Move) -> str:
        village = view.village
        match move:
            case moves.Draw(pile):
                return f"draw the top card of the {pile} deck"
            case moves.TakeGreen(card):
                return f"take the {green_words(card)}"
            case moves.TakeAward(award):
                return f"take {self.title(award)}"
            case moves.Place(card, space):
                over = f", over the {green_words(under)}" if (under := village.greens[space]) else ""
                return f"place the {green_words(card)} on {SPACE_NAMES[space]}{over}"
            case moves.Discard(card):
                return f"put the {green_words(card)} under the deck"
            case moves.PlaceAward(slot):
                over = f", over {self.title(covered)}" if (covered := village.awards[slot]) else ""
                return f"put the award on {LINE_NAMES[slot]}{over}"
            case moves.Reorder(order):
                return f"reorder the awards: {self._in_order([village.awards[each] or '' for each in order])}"
            case moves.Refresh(pile, order):
                row = view.green_row if pile is moves.Pile.GREENS else view.award_row
                return f"refresh the {pile}s, putting under {self._in_order([row[each] for each in order])}"
            case moves.Cover():
                return "turn the village card to place this turn's green on top of any card"
            case moves.Pass():
                return "pass"
            case moves.Finish():
                return "finish the game"

    def task(self, view: State) -> str:
        return _TASKS[view.step].format(or_discard="" if view.solo else ", or discard one")

    def stage(self, view: State) -> str:
        if view.step is Phase.OVER:
            return "game over"
        if view.turn_limit is not None:
            return f"{counted(view.turn_limit - view.turn, 'turn')} left"
        return f"{'turn' if view.solo else 'round'} {view.turn // len(view.villages) + 1}"

    def notice(self, view: State, names: Sequence[str]) -> str:
        if not view.ending or view.step is Phase.OVER:
            return ""
        waiting = names[view.seat + 1 :]
        return f"Last round: {listed(waiting)} still to play." if waiting else "The last turn of the game."

    def position(self, view: State, names: Sequence[str], points: bool) -> list[str]:
        # The village of the player to move comes last, nearest to the prompt.
        seats = [(view.seat + step) % len(names) for step in range(1, len(names) + 1)]
        lines = [line for seat in seats for line in self._village(view.villages[seat], names[seat], points)]
        lines.append(f"Green row: {'; '.join(map(green_words, view.green_row)) or 'empty'}.")
        lines.append(f"Green deck: {counted(len(view.green_deck), 'card')}.")
        if view.green_deck and HIDDEN not in view.green_deck:
            lines.append(f"  From the top: {self._in_order(view.green_deck)}.")
        lines.append("Award row:" if view.award_row else "Award row: empty.")
        lines += [f"  {self.award(award)}" for award in view.award_row]
        lines.append(f"Award deck: {counted(len(view.award_deck), 'card')}.")
        if HIDDEN_AWARD not in view.award_deck:
            lines += [f"  {number}. {self.award(award)}" for number, award in enumerate(view.award_deck, 1)]
        if view.award:
            lines.append(f"Award to place: {self.award(view.award)}")
        return lines

    def verdict(self, state: State, names: Sequence[str]) -> list[str]:
        totals = [self.game.total(state, seat) for seat in range(len(names))]
        if state.solo:
            return [f"The judges say: {self.components.rating(totals[0])}."]
        lines = [f"The game ended because {ENDINGS[state.ending]}."] if state.ending else []
        tied = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if len(tied) > 1:
            cards = listed(
                [f"{names[seat]} has {scoring.green_cards(state.villages[seat])}" for seat in tied]
            )
            lines.append(f"A tie on points goes to the most green cards: {cards}.")
        return lines

    def _in_order(self, cards: Sequence[Green | str]) -> str:
        return ", then ".join(
            self.title(card) if isinstance(card, str) else green_words(card) for card in cards
        )

    def _village(self, village: Village, name: str, points: bool) -> Iterator[str]:
        worth = f", {counted(scoring.total(self.components, village), 'point')}" if points else ""
        yield f"{name}: {village.name}, village card face {'up' if village.face_up else 'down'}{worth}."
        for spaces in LINES[3:]:
            cards = [(SPACE_NAMES[space], village.greens[space]) for space in spaces]
            yield "  " + "; ".join(f"{at} {green_words(card) if card else 'empty'}" for at, card in cards)
        for slot, award in enumerate(village.awards):
            if award:
                worth = f", now {scoring.slot_points(self.components, village, slot)}" if points else ""
                yield f"  {LINE_NAMES[slot]}: {self.award(award)}{worth}"
        if HIDDEN in village.hand:
            yield f"  hand: {counted(len(village.hand), 'card')}"
        else:
            yield f"  hand: {'; '.join(map(green_words, village.hand))}"
