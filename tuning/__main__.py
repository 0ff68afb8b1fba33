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

from tuning.fitting import Learner, Lessons, blank_weights, write_weights
from tuning.pergola import PergolaSchool
from tuning.village_green import VillageSchool

GAMES = Path(__file__).parent.parent / "src/hedgerow/games"


class Course(NamedTuple):
    school: Callable[[], PergolaSchool | VillageSchool]
    rounds: int
    games: int
    """In each round."""
    forgotten: float
    """The share of the rounds so far, from the first, that were played too badly to learn from."""
    closing_decay: float
    """How hard a last, longer study shrinks the weights. The noisier the games, the more that helps."""


COURSES = {
    "pergola": Course(PergolaSchool, 36, 480, 0.35, 0.01),
    "village-green": Course(
        lambda: VillageSchool("table", (2, 2, 3, 2, 2, 4, 2, 2, 3, 2, 2, 5)), 14, 360, 0.25, 0.1
    ),
    "village-green-solo": Course(lambda: VillageSchool("solo", (1,)), 15, 450, 0.25, 0.05),
}

FIRST_SEED = 10**9
"""Far above the seeds on which strength is measured."""


@click.command()
@click.argument("name", type=click.Choice(list(COURSES)))
def tune(name: str) -> None:
    """Fit one expert's weights from nothing."""
    make_school, rounds, games, forgotten, closing_decay = COURSES[name]
    school = make_school()
    weights, learner, past = blank_weights(school.groups), None, []
    for done in range(rounds):
        first = FIRST_SEED + done * games
        records = school.play(weights, range(first, first + games))
        past.append(Lessons.of(records))
        sizes = {group: len(values) for group, values in records[0].sightings[0].features.items()}
        learner = learner or Learner(sizes, past[0])
        lessons = Lessons.joined(past[int(len(past) * forgotten) :])
        error = learner.study(lessons, passes=10, rate=0.003)
        if done == rounds - 1:
            error = learner.study(lessons, passes=30, rate=0.003, decay=closing_decay)
        weights = learner.weights()
        write_weights(weights, GAMES / school.file)
        mean = fmean(record.result for record in records)
        click.echo(f"round {done + 1}: mean {mean:.1f}, error {error:.2f}, {time.process_time():.0f} s")


tune()
