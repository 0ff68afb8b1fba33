"""A fitted judgement of positions: a neural network with one hidden layer, in whole numbers.

Whole numbers give the same answer on every machine. They also let all the hidden units lie side by
side in one long integer, so that a single multiplication weighs an input for every unit, and the
share of a group of inputs is one integer that can be cached and added to the others.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import NamedTuple, Self, TypeAlias

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.words import listed

SCALE = 1 << 14
"""Weights are stored multiplied by this, and rounded."""

_BITS = 64
_HALF = 1 << (_BITS - 1)


Inputs: TypeAlias = Mapping[str, int]
"""One group of the network's inputs, by name, in a fixed order."""


class WrongInputs(HedgerowError):
    """The network is given other inputs than those that its weights were fitted to."""


class Weights(NamedTuple):
    """A network's fitted numbers. Unit 0 is linear. The others pass on only what is above zero."""

    biases: Sequence[int]
    groups: Mapping[str, Mapping[str, Sequence[int]]]
    """For each named input of each group, its weight in each unit."""
    outputs: Sequence[int]

    @classmethod
    def read(cls, package: str, name: str) -> Self:
        return cls(**json.loads(files(package).joinpath(f"{name}.json").read_text(encoding="utf-8")))


class Network:
    def __init__(self, weights: Weights, inputs: Mapping[str, Iterable[str]]) -> None:
        """`inputs` has the names that each group will be given. They must be those of the weights."""
        self._names = {group: tuple(rows) for group, rows in weights.groups.items()}
        _check("groups", tuple(inputs), tuple(self._names))
        for group, names in inputs.items():
            _check(f"'{group}' inputs", tuple(names), self._names[group])
        units = len(weights.biases)
        self._columns = {group: [*map(_packed, rows.values())] for group, rows in weights.groups.items()}
        self._halves = _packed([_HALF] * units)
        # Raising every unit by half its range keeps a negative one from borrowing from its neighbour.
        self._start = _packed(weights.biases) + self._halves
        self._layout = Struct(f"<{units}q")
        self._linear, *self._outputs = weights.outputs

    def share(self, group: str, inputs: Inputs) -> int:
        if tuple(inputs) != self._names[group]:
            _check(f"'{group}' inputs", tuple(inputs), self._names[group])
        return sum(map(mul, inputs.values(), self._columns[group]))

    def points(self, shares: int) -> float:
        """The network's answer, given the sum of every group's share."""
        raised = self._start + shares
        linear = (raised & (2 * _HALF - 1)) - _HALF
        # A raised unit has its top bit set unless it is negative, so those bits give a mask for the rest.
        tops = raised & self._halves
        fired = raised & (tops - (tops >> (_BITS - 1)))
        units = self._layout.unpack(fired.to_bytes(self._layout.size, "little"))
        total: int = linear * self._linear + sum(map(mul, units[1:], self._outputs))
        return total / (SCALE * SCALE)


def numbered(name: str, values: Sequence[int], first: int = 1) -> dict[str, int]:
    """A run of like inputs, as `name_1`, `name_2` and so on."""
    return dict(zip(_numbered_names(name, first, len(values)), values, strict=True))


@cache
def _numbered_names(name: str, first: int, count: int) -> tuple[str, ...]:
    return tuple(f"{name}_{number}" for number in range(first, first + count))


def _check(what: str, given: tuple[str, ...], fitted: tuple[str, ...]) -> None:
    if given == fitted:
        return
    faults = []
    if extra := [name for name in given if name not in fitted]:
        faults.append(f"there is no weight for {listed(extra)}")
    if missing := [name for name in fitted if name not in given]:
        faults.append(f"there is no value for {listed(missing)}")
    if not faults:
        name, wanted = next(pair for pair in zip(given, fitted, strict=True) if pair[0] != pair[1])
        faults.append(f"{name} comes where {wanted} should")
    raise WrongInputs(f"the network's {what} don't match its weights: {'; '.join(faults)}")


def _packed(values: Sequence[int]) -> int:
    return sum(value << (_BITS * unit) for unit, value in enumerate(values))
