"""Play, fit, and play again with the new weights. Each round rewrites the weights in the source tree."""

import os
import time
from pathlib import Path
from statistics import fmean

# The matrices are so small that threads only get in each other's way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import click

from tuning.fitting import Learner, Lessons, blank_weights, write_weights
from tuning.pergola import PergolaSchool

GAMES = Path(__file__).parent.parent / "src/hedgerow/games"
SCHOOLS = {"pergola": PergolaSchool}

FIRST_SEED = 10**9
"""Far above the seeds on which strength is measured."""


@click.command()
@click.argument("name", type=click.Choice(list(SCHOOLS)))
@click.option("--rounds", default=30, show_default=True)
@click.option("--games", default=200, show_default=True, help="Games in each round.")
def tune(name: str, rounds: int, games: int) -> None:
    """Fit one expert's weights from nothing."""
    school = SCHOOLS[name]()
    weights, learner, past = blank_weights(school.groups), None, []
    for done in range(rounds):
        first = FIRST_SEED + done * games
        records = school.play(weights, range(first, first + games))
        past.append(Lessons.of(records))
        sizes = {group: len(values) for group, values in records[0].sightings[0].features.items()}
        learner = learner or Learner(sizes, past[0])
        # The earliest games were played too badly to go on learning from.
        error = learner.study(Lessons.joined(past[len(past) // 4 :]), passes=10, rate=0.003)
        weights = learner.weights()
        write_weights(weights, GAMES / school.file)
        mean = fmean(record.result for record in records)
        click.echo(f"round {done + 1}: mean {mean:.1f}, error {error:.2f}, {time.process_time():.0f} s")


tune()
