"""The packed arithmetic against the plain sums that it stands for, and the check on the inputs' names."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hedgerow.bots.network import SCALE, Network, Weights, WrongInputs, numbered
from hedgerow.games import load_plugin
from hedgerow.games.pergola.bot.features import Features
from hedgerow.games.village_green.bot.survey import Survey
from tests.bots.support import bot_move

UNITS = st.lists(st.integers(-(10**5), 10**5), min_size=4, max_size=4)

WEIGHTS = Weights([0], {"garden": {"bees": [1], "pots": [2]}, "clock": {"turns": [3]}}, [1])
NAMES = {"garden": ["bees", "pots"], "clock": ["turns"]}
WRONG = [
    (["bees", "pots", "frogs"], "there is no weight for frogs"),
    (["bees"], "there is no value for pots"),
    (["bees", "jars"], "there is no weight for jars; there is no value for pots"),
    (["pots", "bees"], "pots comes where bees should"),
]


@given(UNITS, UNITS, st.lists(st.tuples(st.integers(-(10**6), 10**6), UNITS), min_size=2, max_size=6))
def test_packed_units_give_the_same_answer_as_separate_ones(biases, outputs, inputs):
    values, rows = zip(*inputs, strict=True)
    units = [bias + sum(value * row[unit] for value, row in inputs) for unit, bias in enumerate(biases)]
    passed = [units[0], *(max(0, unit) for unit in units[1:])]
    expected = sum(unit * weight for unit, weight in zip(passed, outputs, strict=True)) / SCALE**2
    groups = {"first": numbered("a", values[:1]), "rest": numbered("b", values[1:])}
    weights = Weights(biases, {"first": numbered("a", rows[:1]), "rest": numbered("b", rows[1:])}, outputs)
    network = Network(weights, groups)
    assert network.points(sum(network.share(group, named) for group, named in groups.items())) == expected


@pytest.mark.parametrize(("names", "fault"), WRONG)
def test_wrong_inputs_are_refused_on_loading(names, fault):
    with pytest.raises(WrongInputs, match=f"'garden' inputs don't match its weights: {fault}$"):
        Network(WEIGHTS, NAMES | {"garden": names})


@pytest.mark.parametrize(("names", "fault"), WRONG)
def test_wrong_inputs_are_refused_after_loading_too(names, fault):
    network = Network(WEIGHTS, NAMES)
    with pytest.raises(WrongInputs, match=f"{fault}$"):
        network.share("garden", dict.fromkeys(names, 1))


@pytest.mark.parametrize(
    ("groups", "fault"),
    [(NAMES | {"pond": []}, "no weight for pond"), ({"garden": NAMES["garden"]}, "no value for clock")],
)
def test_a_missing_or_extra_group_is_refused(groups, fault):
    with pytest.raises(WrongInputs, match=f"groups don't match .* {fault}$"):
        Network(WEIGHTS, groups)


@pytest.mark.parametrize(
    ("name", "owner", "group"), [("pergola", Features, "clock"), ("village-green", Survey, "spaces")]
)
def test_an_expert_with_an_unfitted_input_does_not_play(name, owner, group, monkeypatch):
    fitted = getattr(owner, group)
    monkeypatch.setattr(owner, group, lambda *arguments: {**fitted(*arguments), "weather": 1})
    plugin = load_plugin(name)
    with pytest.raises(WrongInputs, match=f"'{group}' inputs .* no weight for weather"):
        bot_move(plugin, "expert", plugin.game.new(2, 1))
