import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hedgerow.engine.chance import Chance
from hedgerow.games import load_plugin, read_components
from hedgerow.games.pergola.puzzles import support as pergola
from hedgerow.games.pergola.rules.pieces import Lantern
from hedgerow.games.village_green.puzzles import support as village
from hedgerow.puzzles.random_play import random_play
from hedgerow.puzzles.solver import OutOfNodes, Solver
from tests.puzzles.plainly import NAMES, edited_data, exhaustive, lines_exceed, position
from tests.support import plugin_of

SEEDS = st.integers(0, 10**6)


def holds_to_exhaustive_search(support, start):
    """The best score, a line to it, both sides of `reaches`, and the bound and key at every node."""
    game, bound, by_key = support.game, support.bound, {}

    def visit(state, best):
        key = bound.key(state)
        if key not in by_key:
            ceiling = bound.ceiling(state)
            assert ceiling is None or ceiling >= best
        assert by_key.setdefault(key, best) == best

    best = exhaustive(game, start, visit)
    assert Solver(game, bound).best(start) == best
    solver = Solver(game, bound)
    assert not solver.reaches(start, best + 1)
    assert solver.reaches(start, best - 2)
    assert solver.best(start) == best
    for move in solver.line(start, best):
        start = game.apply(start, move)
    assert game.is_over(start)
    assert game.total(start, 0) == best


def small(support, seed, turns, limit):
    """The first position from this seed on whose whole tree is small."""
    positions = (position(support, f"{seed}/{attempt}", turns) for attempt in range(1000))
    return next(start for start in positions if not lines_exceed(support.game, start, limit))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=25)
@given(seed=SEEDS)
def test_one_turn(name, seed):
    support = plugin_of(name).puzzles
    holds_to_exhaustive_search(support, small(support, seed, 1, 2500))


@pytest.mark.parametrize("turns", [2, 3])
@settings(max_examples=8)
@given(seed=SEEDS)
def test_longer_village_puzzles(turns, seed):
    support = plugin_of("village-green").puzzles
    holds_to_exhaustive_search(support, small(support, seed, turns, 2500))


@settings(max_examples=5)
@given(seed=SEEDS, played=st.integers(0, 2))
def test_two_turns_of_a_young_garden(seed, played):
    support = plugin_of("pergola").puzzles
    start = pergola.posed(random_play(support.game, Chance(seed), played), 2)
    assume(not lines_exceed(support.game, start, 15_000))
    holds_to_exhaustive_search(support, start)


@settings(max_examples=12)
@given(seed=SEEDS, lanterns=st.lists(st.sampled_from(Lantern), min_size=2, max_size=3))
def test_chains_of_lanterns(seed, lanterns):
    support = plugin_of("pergola").puzzles
    start = pergola.posed(random_play(support.game, Chance(seed), 5), 1)
    garden = start.garden._replace(lanterns=tuple(sorted(lanterns)), lanterns_gained=5)
    start = start._replace(gardens=(garden,))
    assume(not lines_exceed(support.game, start, 6000))
    holds_to_exhaustive_search(support, start)


PERVERSE = {
    "village-green": (
        "cards/setup.yaml",
        ("pond_points: 2", "pond_points: -3"),
        ("village_card_points: 1", "village_card_points: -2"),
    ),
    "pergola": (
        "tiles/scoring.yaml",
        ("butterflies: [1, 2, 2, 3]", "butterflies: [3, -2, 5, 0]"),
        ("ladybugs: [1, 2, 3]", "ladybugs: [2, -1]"),
        ("{small: 2, large: 4, lavender: 8}", "{small: -2, large: 4, lavender: 1}"),
        ("{small: 1, medium: 3, large: 5}", "{small: -1, medium: 3, large: -5}"),
        ("leaf_colour: 1", "leaf_colour: -1"),
        ("[4, 7, 9]", "[1, 2, 3]"),
        ("ladybugs: {points: 1}", "ladybugs: {points: -2}"),
        ("honey: {points: 2}", "honey: {points: 3, per: 2}"),
    ),
}


@pytest.mark.parametrize("name", NAMES)
def test_the_bound_survives_an_owners_perverse_points(name, tmp_path):
    support = load_plugin(name, read_components(name, edited_data(tmp_path, *PERVERSE[name]))).puzzles
    for seed in range(15):
        holds_to_exhaustive_search(support, small(support, seed, 1, 1500))


@pytest.mark.parametrize("seed", range(6))
def test_cutting_the_decks_changes_no_village_puzzle(seed):
    support = plugin_of("village-green").puzzles
    whole = random_play(
        support.game, Chance(seed), 8, lambda _, move: str(move).split()[0] in ("finish", "cover")
    )
    if whole:
        uncut = whole._replace(turn_limit=whole.turn + 2)
        solver = Solver(support.game, support.bound)
        assert solver.best(village.posed(whole, 2)) == Solver(support.game, support.bound).best(uncut)


@pytest.mark.parametrize("seed", range(3))
def test_cutting_the_piles_changes_no_pergola_puzzle(seed):
    support = plugin_of("pergola").puzzles
    whole = random_play(support.game, Chance(seed), 4)
    uncut = whole._replace(last_turn=whole.turn + 2)
    solver = Solver(support.game, support.bound)
    assert solver.best(pergola.posed(whole, 2)) == Solver(support.game, support.bound).best(uncut)


@pytest.mark.parametrize("name", NAMES)
def test_out_of_nodes_gives_no_score(name):
    support = plugin_of(name).puzzles
    solver = Solver(support.game, support.bound, limit=5)
    with pytest.raises(OutOfNodes, match="no score is proved"):
        solver.best(position(support, 1, 2))
    assert solver.nodes == 5


def test_the_pulse_rises_and_can_stop_the_search():
    support, shares = plugin_of("pergola").puzzles, []
    start = position(support, 1, 2)
    solver = Solver(support.game, support.bound, shares.append)
    solver.best(start)
    assert len(shares) == solver.nodes
    assert shares[0] == 0
    assert 0.5 < shares[-1] <= 1

    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Solver(support.game, support.bound, stop).best(start)
