"""Village Green as the puzzle maker is handed it."""

from hedgerow.engine.chance import Chance
from hedgerow.games.village_green.puzzles import hints
from hedgerow.games.village_green.puzzles.bound import VillageGreenBound, within_reach
from hedgerow.games.village_green.puzzles.codec import VillageGreenCodec
from hedgerow.games.village_green.puzzles.rungs import RUNGS, turns_village_card
from hedgerow.games.village_green.rules.components import HAND, ROW
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.legality import placeable
from hedgerow.games.village_green.rules.moves import Finish, Move
from hedgerow.games.village_green.rules.state import Phase, State
from hedgerow.games.village_green.wording.wording import VillageGreenWording
from hedgerow.puzzles.random_play import random_play
from hedgerow.puzzles.support import Level

_TURNS = {Level.EASY: 2, Level.MEDIUM: 2, Level.HARD: 3, Level.MASTER: 4}
_TURNS_PLAYED = {
    Level.EASY: range(5, 10),
    Level.MEDIUM: range(5, 10),
    Level.HARD: range(7, 11),
    Level.MASTER: range(6, 9),
}
_LONGEST_FACE_UP = 2
"""A refresh brings three more cards of each deck within reach, and all must fit on a small screen."""


class VillageGreenPuzzles:
    rungs = RUNGS

    def __init__(self, words: VillageGreenWording) -> None:
        self.words = words
        self.game = words.game
        self.bound = VillageGreenBound(words.components)
        self.codec = VillageGreenCodec(words.components)

    def turns(self, level: Level) -> int:
        return _TURNS[level]

    def position(self, chance: Chance, level: Level, turns: int) -> State | None:
        narrow = level in (Level.HARD, Level.MASTER)
        face_up = not narrow and turns <= _LONGEST_FACE_UP and chance.fraction() < 0.4
        played = chance.choice(_TURNS_PLAYED[level])
        turned_at = None if face_up else chance.choice(range(1, played))

        def shunned(state: State, move: Move) -> bool:
            due = state.turn == turned_at and state.village.face_up
            return isinstance(move, Finish) or turns_village_card(state, move) != due

        state = random_play(self.game, chance, played, shunned)
        if state and narrow:
            state = _stacked(state, chance)
        if state and level is Level.MASTER:
            state = _with_one_structure(state)
        return posed(state, turns) if state and placeable(state.village.greens, covering=False) else None

    def aim(self, state: State, move: Move, end: State) -> str:
        return hints.aim(move)

    def piece_hint(self, state: State, move: Move) -> str:
        return hints.piece_hint(self.words, state, move)


def _stacked(state: State, chance: Chance) -> State | None:
    """The unplayed greens dealt again, with those that fit on top and none in hand. None if too many fit.

    A first card from the hand goes with any draw, which makes too many first turns for a hard puzzle.
    Play could still have led here, by taking each card of the village from the row as it was placed.
    """
    village, fitting = state.village, placeable(state.village.greens, covering=False)
    cards = chance.shuffled((*village.hand, *state.green_row, *state.green_deck))
    cards.sort(key=lambda card: card.flower not in fitting)
    supply, hand = tuple(cards[:-HAND]), tuple(cards[-HAND:])
    if any(card.flower in fitting for card in hand):
        return None
    return state._replace(
        villages=(village._replace(hand=hand),), green_row=supply[:ROW], green_deck=supply[ROW:]
    )


def _with_one_structure(state: State) -> State:
    """Of the structures that fit, one lies second in the deck, and the rest at the bottom.

    Each brings a choice of award and slot, and four turns with several are too many to search. One that
    must be dug for is what the early turns then have to prepare for.
    """
    fitting, supply = placeable(state.village.greens, covering=False), state.green_row + state.green_deck
    structures = [card for card in supply if card.feature is Feature.STRUCTURE and card.flower in fitting]
    others = [card for card in supply if card not in structures]
    cards = (*others[: ROW + 1], *structures[:1], *others[ROW + 1 :], *structures[1:])
    return state._replace(green_row=cards[:ROW], green_deck=cards[ROW:])


def posed(state: State, turns: int) -> State:
    """The position with its turns counted afresh, and without the cards that can't be reached in them."""
    reach = within_reach(turns, state.village.face_up)
    return State(
        state.villages,
        state.green_row,
        state.green_deck[:reach],
        state.award_row,
        state.award_deck[:reach],
        phase=Phase.ACTION,
        turn_limit=turns,
    )
