"""Measures where the expert's points come from, for the history. Each file that it writes has its command."""

import json
import time
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import click

from hedgerow.bots.simulation import play_out
from hedgerow.games import GAMES, load_plugin

FOLDER = Path(__file__).parent.parent / "src/hedgerow/history/expert"
FIRST_SEED = 3 * 10**9


@click.command()
@click.argument("name", type=click.Choice([listing.name for listing in GAMES]))
@click.argument("counts", nargs=-1, required=True, type=click.IntRange(2))
def measure(name: str, counts: tuple[int, ...]) -> None:
    """Rewrite one game's figures. COUNTS are the games to play solo, with two experts, and so on."""
    plugin, tables = load_plugin(name), {}
    for players, count in enumerate(counts, 1):
        ends = [
            play_out(plugin.game, plugin.strategy, ["expert"] * players, FIRST_SEED + number)
            for number in range(count)
        ]
        games = [[plugin.game.points_by_kind(end, seat) for seat in range(players)] for end in ends]
        # The seats at one table are not independent, so each game is one sample.
        samples = {kind: [fmean(seat[kind] for seat in seats) for seats in games] for kind in games[0][0]}
        tables[players] = {
            "games": count,
            "means": {kind: round(fmean(each), 2) for kind, each in samples.items()},
            "errors": {kind: round(stdev(each) / sqrt(count), 2) for kind, each in samples.items()},
        }
        command = f"python -m tuning.expert_figures {name} {' '.join(map(str, counts[:players]))}"
        text = json.dumps({"command": command, "tables": tables}, indent=1)
        (FOLDER / f"{name}.json").write_text(text + "\n")
        click.echo(f"{players} players, {time.process_time():.0f} s")


if __name__ == "__main__":
    measure()
