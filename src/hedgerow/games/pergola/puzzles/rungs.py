"""The plan of the ladder. `python -m hedgerow.cli.ladder` finds a puzzle for each rung."""

from hedgerow.games.pergola.rules.moves import Drip, Fill, Flutter, Jump, Move, Pair, Swap, Twin
from hedgerow.games.pergola.rules.pieces import Flower
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import State
from hedgerow.puzzles.solver import Rule
from hedgerow.puzzles.support import Level, Rung

EASY, MEDIUM, HARD, MASTER = Level


def grows_flower(state: State, move: Move) -> bool:
    return move == Pair(flower=True)


def flutters_again(state: State, move: Move) -> bool:
    return isinstance(move, Flutter) and state.owed[0].moved is not None


def fills_pot(state: State, move: Move) -> bool:
    return isinstance(move, Fill)


def twins(state: State, move: Move) -> bool:
    return isinstance(move, Twin)


def swaps(state: State, move: Move) -> bool:
    return isinstance(move, Swap)


def goes_again(state: State, move: Move) -> bool:
    return isinstance(move, Jump | Drip) and state.owed[0].optional


def twins_last_insect(state: State, move: Move) -> bool:
    return isinstance(move, Twin) and len(state.owed) == 1


def fills_between_flutters(state: State, move: Move) -> bool:
    return isinstance(move, Fill) and any(pending.moved for pending in state.owed)


def then_leaves_buttercups(state: State, move: Move) -> bool:
    return (
        isinstance(move, Flutter)
        and flutters_again(state, move)
        and move.source.flower in (Flower.SMALL, Flower.LARGE)
        and move.spot.flower is Flower.LAVENDER
    )


def reaches_bottom(state: State, move: Move) -> bool:
    return isinstance(move, Drip) and move.space in BONUSES


def uses_lantern(state: State, move: Move) -> bool:
    return isinstance(move, Twin | Swap) or goes_again(state, move)


def _lesson(title: str, turns: int, rule: Rule[State, Move], lesson: str) -> Rung[State, Move]:
    return Rung(title, EASY, turns, (rule,), lesson, spares=uses_lantern)


RUNGS: tuple[Rung[State, Move], ...] = (
    _lesson("Three's Company", 1, grows_flower, "A lavender flower pays only when three bees fill it."),
    _lesson("Musical Chairs", 1, flutters_again, "One flutter can make room for the next."),
    _lesson("The First Jar", 1, fills_pot, "Enough bees on buttercups fill a honey pot."),
    Rung("Seeing Double", EASY, 1, (twins,), "A twin lantern doubles an insect that you have just gained."),
    Rung("A Change of Plan", EASY, 1, (swaps,), "A swap lantern gives any tool another action."),
    Rung("Stepping Stones", EASY, 1, (goes_again,), "A jump or drip lantern repeats its action."),
    Rung(
        "A String of Lanterns",
        EASY,
        1,
        (goes_again, twins_last_insect),
        "What one lantern brings can set off another.",
    ),
    Rung(
        "A Flying Visit",
        EASY,
        1,
        (fills_between_flutters, then_leaves_buttercups),
        "A pot filled between two flutters stays full when a bee leaves.",
    ),
    _lesson("The Foot of the Falls", 2, reaches_bottom, "A drop at the bottom earns that space's bonus."),
    Rung("The Potting Shed", EASY, 2),
    Rung("April Showers", EASY, 2),
    Rung("The Watering Can", EASY, 2),
    Rung("Biding Time", MEDIUM, 2),
    Rung("The Garden Path", MEDIUM, 2),
    Rung("Dappled Shade", MEDIUM, 2),
    Rung("The Sundial", MEDIUM, 2),
    Rung("A Warm Wall", MEDIUM, 2),
    Rung("The Wheelbarrow", MEDIUM, 2),
    Rung("Midsummer", MEDIUM, 2),
    Rung("The Hammock", MEDIUM, 2),
    Rung("Evening Scent", MEDIUM, 2),
    Rung("The Long View", MEDIUM, 3),
    Rung("A Thorny Question", HARD, 2),
    Rung("Bindweed", HARD, 2),
    Rung("The Dry Spell", HARD, 2),
    Rung("The Knot Garden", HARD, 2),
    Rung("Open Day", HARD, 2),
    Rung("The Yew Maze", HARD, 2),
    Rung("Green Fingers", HARD, 3),
    Rung("The Head Gardener", HARD, 3),
    Rung("The Walled Garden", MASTER, 3),
    Rung("Pleached Limes", MASTER, 3),
    Rung("The Orangery", MASTER, 3),
    Rung("A Moonlit Walk", MASTER, 3),
    Rung("The Ha-Ha", MASTER, 3),
    Rung("The Parterre", MASTER, 3),
    Rung("Late Swarm", MASTER, 3),
    Rung("The Grotto", MASTER, 3),
    Rung("The Grand Design", MASTER, 3),
    Rung("A Life's Work", MASTER, 3),
)
