"""The packed arithmetic against the plain sums that it stands for."""

from hypothesis import given
from hypothesis import strategies as st

from hedgerow.bots.network import SCALE, Network, Weights

UNITS = st.lists(st.integers(-(10**5), 10**5), min_size=4, max_size=4)


@given(UNITS, UNITS, st.lists(st.tuples(st.integers(-(10**6), 10**6), UNITS), min_size=2, max_size=6))
def test_packed_units_give_the_same_answer_as_separate_ones(biases, outputs, inputs):
    features, rows = zip(*inputs, strict=True)
    units = [bias + sum(value * row[unit] for value, row in inputs) for unit, bias in enumerate(biases)]
    passed = [units[0], *(max(0, unit) for unit in units[1:])]
    expected = sum(unit * weight for unit, weight in zip(passed, outputs, strict=True)) / SCALE**2
    network = Network(Weights(biases, {"first": rows[:1], "rest": rows[1:]}, outputs))
    assert (
        network.points(network.share("first", features[:1]) + network.share("rest", features[1:])) == expected
    )
