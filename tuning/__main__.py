"""Play, fit, and play again with the new weights. Each round rewrites the weights in the source tree."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

# The matrices are so small that threads only get in each other's way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import click

from tuning.fitting import Dataset, Learner, blank_weights, write_weights
from tuning.pergola import PergolaSelfPlay
from tuning.village_green import VillageGreenSelfPlay

GAMES = Path(__file__).parent.parent / "src/hedgerow/games"


class Schedule(NamedTuple):
    self_play: Callable[[], PergolaSelfPlay | VillageGreenSelfPlay]
    rounds: int
    games: int
    """In each round."""
    forgotten: float
    """The share of the rounds so far, from the first, that were played too badly to learn from."""
    closing_decay: float
    """How hard a last, longer fit shrinks the weights. The noisier the games, the more that helps."""


SCHEDULES = {
    "pergola": Schedule(PergolaSelfPlay, 36, 480, 0.35, 0.01),
    "village-green": Schedule(
        lambda: VillageGreenSelfPlay("table", (2, 2, 3, 2, 2, 4, 2, 2, 3, 2, 2, 5)), 14, 360, 0.25, 0.1
    ),
    "village-green-solo": Schedule(lambda: VillageGreenSelfPlay("solo", (1,)), 15, 450, 0.25, 0.05),
}

FIRST_SEED = 10**9
"""Far above the seeds on which strength is measured."""


@click.command()
@click.argument("name", type=click.Choice(list(SCHEDULES)))
def tune(name: str) -> None:
    """Fit one expert's weights from nothing."""
    make_self_play, rounds, games, forgotten, closing_decay = SCHEDULES[name]
    self_play = make_self_play()
    weights, learner, past = blank_weights(self_play.inputs), None, []
    for done in range(rounds):
        first = FIRST_SEED + done * games
        episodes = self_play.play(weights, range(first, first + games))
        past.append(Dataset.of(episodes))
        learner = learner or Learner(self_play.inputs, past[0])
        dataset = Dataset.joined(past[int(len(past) * forgotten) :])
        error = learner.fit(dataset, passes=10, rate=0.003)
        if done == rounds - 1:
            error = learner.fit(dataset, passes=30, rate=0.003, decay=closing_decay)
        weights = learner.weights()
        write_weights(weights, GAMES / self_play.file)
        mean = fmean(episode.result for episode in episodes)
        click.echo(f"round {done + 1}: mean {mean:.1f}, error {error:.2f}, {time.process_time():.0f} s")


tune()
