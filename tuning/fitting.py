"""Fitting a network to the games that it played, by temporal differences."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hedgerow.bots.network import SCALE, Inputs, Weights

UNITS = 48
TRACE = 0.6
"""How far a turn's target looks past the next turn's estimate, towards the real result."""
BATCH = 256
DECAY = 0.03


class Sample(NamedTuple):
    """A position at the end of a turn. The network learns what is added to `points` by the game's end."""

    points: int
    features: Mapping[str, Inputs]
    luck: float = 0.0
    """How much better this turn came out than was foreseen. Leaving it out of targets steadies them."""


class Episode(NamedTuple):
    """One seat's game."""

    samples: list[Sample]
    result: int


class Dataset(NamedTuple):
    """Episodes as arrays, with a row for each sample."""

    features: np.ndarray
    points: np.ndarray
    luck: np.ndarray
    results: np.ndarray
    later: np.ndarray
    """How many samples follow in the same episode."""

    @classmethod
    def of(cls, episodes: Sequence[Episode]) -> "Dataset":
        rows = [
            (sample, episode.result, len(episode.samples) - number)
            for episode in episodes
            for number, sample in enumerate(episode.samples, 1)
        ]
        features = [
            [value for group in seen.features.values() for value in group.values()] for seen, _, _ in rows
        ]
        return cls(
            np.array(features, np.float32),
            np.array([seen.points for seen, _, _ in rows], np.float32),
            np.array([seen.luck for seen, _, _ in rows], np.float32),
            np.array([result for _, result, _ in rows], np.float32),
            np.array([later for _, _, later in rows]),
        )

    @classmethod
    def joined(cls, parts: Sequence["Dataset"]) -> "Dataset":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Learner:
    """The network in floating point, on standardised features, with Adam's running moments."""

    def __init__(self, names: Mapping[str, Iterable[str]], first: Dataset) -> None:
        self.names = names
        self.random = np.random.default_rng(0)
        self.mean = first.features.mean(axis=0)
        self.spread = np.maximum(first.features.std(axis=0), 0.5)
        inputs = len(self.mean)
        hidden = self.random.normal(0, 0.5 / inputs**0.5, (inputs, UNITS)).astype(np.float32)
        biases, outputs = np.zeros(UNITS, np.float32), self.random.normal(0, 0.3, UNITS).astype(np.float32)
        outputs[0] = 4
        biases[0] = (first.results - first.points).mean() / outputs[0]
        self.parameters = [hidden, biases, outputs]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.parameters]
        self.steps = 0

    def fit(self, dataset: Dataset, passes: int, rate: float, decay: float = DECAY) -> float:
        """Returns the typical error that is left, in points."""
        inputs = (dataset.features - self.mean) / self.spread
        for done in range(passes):
            targets = self._targets(dataset, inputs, TRACE if self.steps else 1.0)
            order = self.random.permutation(len(inputs))
            for batch in np.array_split(order, max(1, len(order) // BATCH)):
                self._step(inputs[batch], targets[batch], rate * (1 - done / passes), decay)
        return float(np.std(self._units(inputs) @ self.parameters[2] - targets))

    def weights(self) -> Weights:
        hidden, biases, outputs = (each.astype(np.float64) for each in self.parameters)
        hidden = np.rint(hidden / self.spread[:, None] * SCALE)
        biases = np.rint(biases * SCALE - self.mean @ hidden)
        rows = iter(hidden.astype(int).tolist())
        groups = {group: {name: next(rows) for name in names} for group, names in self.names.items()}
        return Weights(biases.astype(int).tolist(), groups, np.rint(outputs * SCALE).astype(int).tolist())

    def _units(self, inputs: np.ndarray) -> np.ndarray:
        units = inputs @ self.parameters[0] + self.parameters[1]
        units[:, 1:] = np.maximum(units[:, 1:], 0)
        return units

    def _targets(self, dataset: Dataset, inputs: np.ndarray, trace: float) -> np.ndarray:
        estimates = dataset.points + self._units(inputs) @ self.parameters[2]
        returns = dataset.results.copy()
        for later in range(1, dataset.later.max() + 1):
            rows = np.flatnonzero(dataset.later == later)
            returns[rows] = (
                (1 - trace) * estimates[rows + 1] + trace * returns[rows + 1] - dataset.luck[rows + 1]
            )
        return returns - dataset.points

    def _step(self, inputs: np.ndarray, targets: np.ndarray, rate: float, decay: float) -> None:
        units, outputs = self._units(inputs), self.parameters[2]
        errors = (units @ outputs - targets) / len(inputs)
        deltas = np.outer(errors, outputs)
        deltas[:, 1:] *= units[:, 1:] > 0
        self.steps += 1
        gradients = (inputs.T @ deltas, deltas.sum(axis=0), errors @ units)
        for parameter, gradient, (mean, square) in zip(self.parameters, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)
        self.parameters[0][:, 1:] *= 1 - rate * decay * 10
        self.parameters[2][1:] *= 1 - rate * decay


def blank_weights(names: Mapping[str, Iterable[str]]) -> Weights:
    """Weights that expect nothing more, for the first games."""
    return Weights([0], {group: {name: [0] for name in each} for group, each in names.items()}, [0])


def write_weights(weights: Weights, path: Path) -> None:
    """As JSON with a line for each named input."""
    text = json.dumps(weights._asdict(), separators=(",", ":"))
    path.write_text(text.replace("],", "],\n").replace("},", "},\n") + "\n", encoding="utf-8")
