"""The pages on how a game goes, from set-up to the winner."""

from hedgerow.engine.words import counted
from hedgerow.games.village_green.help import examples
from hedgerow.games.village_green.rules.components import (
    HAND,
    PLAYER_COUNTS,
    ROW,
    STARTING_AWARDS,
    Components,
)
from hedgerow.games.village_green.rules.grid import SLOTS, SPACES
from hedgerow.games.village_green.rules.state import Village
from hedgerow.help.blocks import Heading, bullets, grid, mistake, ruling, steps, text
from hedgerow.help.topics import Topic


def overview(components: Components) -> Topic:
    return Topic(
        "overview",
        "The game in brief",
        "Lay out the village green that the judges like best.",
        "summary, rules, how to play, introduction, aim, goal, basics, learn",
        [
            text(
                "You fill a 3 by 3 grid with *greens*: flowers, trees, ponds and lawns. *Awards* along the "
                "top and side each score their own column or row. On your [turn](turn), do one of these:"
            ),
            bullets(
                "*Draw a green,* then [place](placing) or [discard](discarding) any card in your hand. A "
                "flower must share colour or type with *every* flower beside it.",
                "*Draw an award,* and choose a [slot](awards) for it.",
            ),
            text(
                "A [structure](structures) brings an award with it. A [pond](ponds) scores "
                f"{components.pond_points}. A [lawn](lawns) fits beside anything, and can be built over. "
                "Your [village card](village-card) has a power to use once."
            ),
            text("A full village or an empty deck brings the [end](end). The highest [score](scoring) wins."),
        ],
    )


def set_up(components: Components) -> Topic:
    awards = tuple(components.awards)[:STARTING_AWARDS]
    slots = (*awards, *[None] * (len(SLOTS) - len(awards)))
    village = Village(components.villages[0], (None,) * len(SPACES), slots, hand=())
    return Topic(
        "set-up",
        "Setting up",
        f"For {PLAYER_COUNTS[0]} to {PLAYER_COUNTS[-1]} players. Each starts with {STARTING_AWARDS} awards "
        f"and {HAND} greens.",
        "setup, how many players, start, begin, deal, remove cards, players, first player, who starts, goes "
        "first, reorder, starting awards",
        [
            text("Shuffle the greens and the awards as two decks, and put some of each away unseen:"),
            grid(
                ("Players", "Greens out", "Awards out"),
                [(players, *components.removed[players]) for players in PLAYER_COUNTS],
            ),
            steps(
                f"Beside each deck, lay {ROW} of its cards face up. These are the two *rows*.",
                "Take a village card each. It goes face up in the top left corner of your village.",
                f"Give everyone {STARTING_AWARDS} awards, face up, in a line to the right of that card.",
                f"Give everyone a hand of {HAND} greens, to keep [secret](secrets).",
                "The last person to have watered a plant goes first, or you can draw lots.",
            ),
            examples.village_figure(
                components, village, "A village at the start. Columns are a, b and c, and rows 1, 2 and 3."
            ),
            ruling(
                "You may shuffle your starting awards between their three slots. Do it once, as the very "
                "first thing in your first turn."
            ),
        ],
    )


def turn() -> Topic:
    return Topic(
        "turn",
        "A turn",
        "Take one action: a green or an award.",
        "actions, action, order of play, pass, skip, round",
        [
            Heading("The green action"),
            steps(
                "[Draw](drawing) a green into your hand.",
                "Pick any card in your hand, new or old. [Place](placing) it or [discard](discarding) it.",
                "If you placed a [structure](structures), draw and place an award too.",
            ),
            Heading("The award action"),
            steps("[Draw](drawing) an award.", "Put it in any of your six [slots](awards), empty or not."),
            text("Before either action you may use your [village card](village-card), once in the game."),
            ruling("You can't choose an action that has no card left to draw. If neither has one, you pass."),
        ],
    )


def drawing() -> Topic:
    return Topic(
        "drawing",
        "Drawing a card",
        "Take a face-up card, or the top of the deck unseen.",
        "draw, take, deck, refill, replace, market, display, blind, face up row",
        [
            text(
                f"Greens and awards each have a deck, and a row of {ROW} face-up cards. When you take from "
                "a row, the deck fills the gap straight away, so you see the new card before you place "
                "anything."
            ),
            text(
                "A green joins your hand. An award is never held: it goes into your village this turn. "
                "When a deck's last card leaves it, the [end](end) is near."
            ),
            ruling(
                "If the deck is empty when a card is taken, that gap stays for good, even if a discard "
                "reaches the deck later."
            ),
        ],
    )


def placing() -> Topic:
    return Topic(
        "placing",
        "Placing a green",
        "Match every neighbour, by colour or by type.",
        "place, empty space, match, matching, neighbour, adjacent, adjacency, diagonal, orthogonal, touch, "
        "next to, beside, fit, legal, one neighbour, all neighbours, every neighbour, match one, match all, "
        "match both, same colour, placement",
        [
            mistake(
                "One matching neighbour is not enough. A flower has to match *all* the flowers above, below, "
                "left and right of it."
            ),
            bullets(
                "Two [flowers](flowers) match if they have the same colour, the same type, or both. You may "
                "match one neighbour by colour and another by type.",
                "Diagonal cards don't count. Nor do trees, ponds, structures or empty spaces.",
                "Use any empty space, even one far from your other cards, or build over a [lawn](lawns).",
                "Cards never move once placed. Only your [village card](village-card) lets you cover a "
                "flower.",
            ),
            Heading("An example"),
            *examples.matching_example(),
        ],
    )


def discarding() -> Topic:
    return Topic(
        "discarding",
        "Discarding",
        "You may always discard instead of placing, except solo.",
        "discard, stuck, cannot place, must place, must I place, forced, throw away, nothing "
        "fits, only when stuck",
        [
            mistake(
                "You don't have to be stuck to discard. After drawing a green you may discard even though a "
                "card in your hand would fit."
            ),
            text(
                "Choose any card of your hand, the new one included, and slide it face down under the green "
                "deck. That ends your turn. It is a way to wait for a better card without spoiling a space."
            ),
            text("Awards can't be discarded, and the [solo game](solo) has no discarding at all."),
        ],
    )


def village_card(components: Components) -> Topic:
    return Topic(
        "village-card",
        "The village card",
        "Turn it over, once a game, to Refresh or to Cover.",
        "village, refresh, cover, flip, power, powers, special, face down, cover a flower, replace a flower",
        [
            text(
                f"Left face up, it is worth {counted(components.village_points, 'point')} at the end. Or, "
                "before your action, turn it face down for one of two powers."
            ),
            Heading("Refresh"),
            text(
                "Pick the green row or the award row. Its cards go under their deck, in any order you like, "
                f"and {ROW} new ones are turned up. Your turn then goes on as usual."
            ),
            Heading("Cover"),
            text(
                "Draw a green. This once, your card may go on top of any green. It must still "
                "[match its neighbours](placing), but not the card beneath, which stops counting. A "
                "[structure](structures) brings its award as usual."
            ),
            text(
                "If the draw changes your mind, you can still place normally or discard. The power is spent."
            ),
            ruling("You can Cover only if there is a green to draw and your village has a flower card."),
            ruling(
                "A row that is short can be refreshed, deck or no deck, and comes back the same length. An "
                "empty row can't. Everyone sees the order in which the cards go under."
            ),
        ],
    )


def scoring(components: Components) -> Topic:
    village = examples.example_village(components)
    return Topic(
        "scoring",
        "Scoring",
        "Add up your awards, your ponds and your village card.",
        "score, points, total, count, example, final score",
        [
            bullets(
                "Each [award](awards) scores the three spaces of its column or row. It can score below zero.",
                f"Every [pond](ponds) on show adds {components.pond_points}.",
                f"An unused [village card](village-card) adds {components.village_points}.",
            ),
            text("Covered cards and the cards in your hand count for nothing. For ties, see [the end](end)."),
            Heading("An example"),
            examples.village_figure(components, village, "Ann's village, and how it scores:"),
            examples.score_pad(components, village),
        ],
    )


def end() -> Topic:
    return Topic(
        "end",
        "The end",
        "A full village or an empty deck starts the last round.",
        "ending, game over, game end, last round, last turn, trigger, tie, tied, tie-break, tiebreak, "
        "tiebreaker, win, winner, who wins, deck runs out, empty deck, full village, nobody can place",
        [
            text("The last round is set off by either of these:"),
            bullets(
                f"A village has a card on all {len(SPACES)} green spaces. Lawns count, and awards are not "
                "needed.",
                "Either face-down deck runs out.",
            ),
            text(
                "Finish that round, stopping just before the first player, so that everyone has had the "
                "same number of turns. The game also stops at once if none of the greens that are left can "
                "be placed by anyone."
            ),
            Heading("Who wins"),
            text(
                "The highest [score](scoring). In a *tie*, the player with more green cards showing wins. "
                "If that is level too, they share the win."
            ),
            ruling(
                "Once a deck has been emptied the last round goes ahead, even if someone then discards to "
                "it. A Refresh can never empty a deck."
            ),
            ruling(
                "Whether anyone can place is checked after every turn, in the last round too. Every green "
                "in the deck, the row and all hands is tried in every village, and an unused village card "
                "counts as a way to cover."
            ),
            ruling("Nothing stops a table from discarding for ever. The bots won't."),
        ],
    )


def solo(components: Components) -> Topic:
    starts = [rating.least for rating in components.ratings]
    bands = [_band(least, above) for least, above in zip(starts, [*starts[1:], None], strict=True)]
    return Topic(
        "solo",
        "Playing solo",
        "No discarding, and you play until you choose to stop.",
        "solitaire, alone, one player, single player, rating, finish, solo discard, puzzle, puzzles",
        [
            bullets(
                "When you draw a green you *must* place a card.",
                "The award action can only fill an empty slot. To cover an award, place a "
                "[structure](structures).",
                "You stop when you can't place any more, or don't want to. If your "
                "[village card](village-card) is unused, you can still turn it then to keep going.",
            ),
            grid(
                ("Score", "The judges say"),
                zip(bands, [each.title for each in components.ratings], strict=True),
            ),
            ruling(
                "The printed ratings skip the score just under the second band. We count it in the lowest."
            ),
            ruling(
                "A full village or an empty deck doesn't end a solo game. You may finish before any action "
                "or after a Refresh, but not in the middle of a Cover. With no other move, the game "
                "finishes itself."
            ),
            ruling(
                "You can't draw yourself into a corner. To take a face-up green, it or a card in your hand "
                "must fit. To draw from the deck, a card in your hand must fit. Cover likewise needs a card "
                "in your hand or the row that it would let you place."
            ),
            Heading("Puzzles"),
            text(
                "A puzzle is a few turns of a solo game with the decks face up, and a target score that is "
                "known to be the best. They are Hedgerow's own, under *Solo and puzzles* in the menu."
            ),
        ],
    )


def _band(least: int | None, above: int | None) -> str:
    if above is None:
        return "any" if least is None else f"{least} or more"
    return f"up to {above - 1}" if least is None else f"{least} to {above - 1}"


def secrets() -> Topic:
    return Topic(
        "secrets",
        "Hands and secrets",
        f"Only you see your hand of {HAND} greens.",
        "hand, cards in hand, hidden, secret, curtain, hand size, hand limit, open hands, privacy",
        [
            text(
                "Villages and rows are open to all. Hands and decks are not. You draw one green and play "
                "one, so your hand is the same size after every turn."
            ),
            text(
                "When two or more people share the keyboard, a *curtain* hides every hand between turns. "
                "Press Space once the others are looking away. To do without it, choose open hands when you "
                "set up."
            ),
            ruling("Nobody sees what you discard. The log just calls it a card."),
        ],
    )
