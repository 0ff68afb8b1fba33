"""A fitted judgement of positions: a neural network with one hidden layer, in whole numbers.

Whole numbers give the same answer on every machine. They also let all the hidden units lie side by
side in one long integer, so that a single multiplication weighs a feature for every unit, and the
share of a group of features is one integer that can be cached and added to the others.
"""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import NamedTuple, Self

SCALE = 1 << 14
"""Weights are stored multiplied by this, and rounded."""

_BITS = 64


class Weights(NamedTuple):
    """Unit 0 is linear. The others pass on only what is above zero."""

    biases: Sequence[int]
    groups: Mapping[str, Sequence[Sequence[int]]]
    """For each feature of each group, its weight in each unit."""
    outputs: Sequence[int]

    @classmethod
    def read(cls, package: str, name: str) -> Self:
        return cls(**json.loads(files(package).joinpath(f"{name}.json").read_text(encoding="utf-8")))


class Network:
    def __init__(self, weights: Weights) -> None:
        units = len(weights.biases)
        self._columns = {group: [_packed(row) for row in rows] for group, rows in weights.groups.items()}
        self._signs = _packed([1 << (_BITS - 1)] * units)
        # Raising every unit by half its range keeps a negative one from borrowing from its neighbour.
        self._start = _packed(weights.biases) + self._signs
        self._layout = Struct(f"<{units}q")
        self._linear, *self._outputs = weights.outputs

    def share(self, group: str, features: Sequence[int]) -> int:
        return sum(map(mul, features, self._columns[group]))

    def points(self, shares: int) -> float:
        """The network's answer, given the sum of every group's share."""
        packed = (self._start + shares) ^ self._signs
        linear, *units = self._layout.unpack(packed.to_bytes(self._layout.size, "little"))
        fired = [unit * weight for unit, weight in zip(units, self._outputs, strict=True) if unit > 0]
        total: int = linear * self._linear + sum(fired)
        return total / (SCALE * SCALE)


def _packed(values: Sequence[int]) -> int:
    return sum(value << (_BITS * unit) for unit, value in enumerate(values))
