"""Positions built by hand."""

from hedgerow.games.village_green.rules.greens import parse_green
from hedgerow.games.village_green.rules.state import Phase, State, Village
from tests.support import plugin_of

PLUGIN = plugin_of("village-green")
GAME = PLUGIN.game


def cards(text):
    return tuple(parse_green(card) for card in text.split(",") if card.strip())


def village(hand="red rose pond, lawn, yellow lilac structure", awards=(), face_up=True, **spaces):
    """Spaces are named, as in b2="lawn"."""
    names = [column + row for row in "123" for column in "abc"]
    greens = tuple(parse_green(spaces[name]) if name in spaces else None for name in names)
    return Village("Market Foxby", greens, (*awards, *[None] * 6)[:6], cards(hand), face_up)


def filled(card="red rose pond", but=(), **others):
    spaces = {column + row: card for row in "123" for column in "abc" if column + row not in but}
    return village(**(spaces | others))


def table(
    *villages,
    row="purple petunia oak, red lilac pond, yellow rose pond",
    deck="red petunia birch, purple rose pond, lawn, yellow petunia pond",
    award_row=("ponds", "lawns", "trees"),
    award_deck=("forestry", "structures", "red-roses", "consistency"),
    phase=Phase.ACTION,
    **fields,
):
    villages = villages or (village(), village())
    return State(
        villages, cards(row), cards(deck), tuple(award_row), tuple(award_deck), phase=phase, **fields
    )


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, GAME.parse_move(move))
    return state


def legal(state, starting=""):
    return {text for move in GAME.legal_moves(state) if (text := str(move)).startswith(starting)}


def refusal(state, move):
    return GAME.refusal(state, GAME.parse_move(move))
