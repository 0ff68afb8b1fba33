"""The command that plays bots against each other."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hedgerow.cli.options import SEED, data_option, game_argument, json_option, registry_for
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import counted, listed, quoted

if TYPE_CHECKING:
    from hedgerow.bots.simulation import SeriesSummary


@click.command(epilog="Example: hedgerow simulate pergola --players bot:expert,bot:greedy --games 20")
@game_argument
@click.option("--players", required=True, metavar="LIST", help="The bots. Their seats rotate.")
@click.option(
    "--games", type=click.IntRange(1), default=100, show_default=True, metavar="N", help="How many."
)
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="N", help="The first game's seed.")
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use, if not one for each core."
)
@data_option
@json_option
def simulate(
    game: str, players: str, games: int, seed: int, jobs: int | None, data: Path | None, as_json: bool
) -> None:
    """Play bots against each other, and report wins and points.

    The bots, weakest first, are bot:random, bot:beginner, bot:greedy, bot:skilled and bot:expert.
    With --data, this tests your own cards or tiles.
    """
    from hedgerow.bots.simulation import by_player, by_seat
    from hedgerow.cli.series import play_series
    from hedgerow.match.seats import BOTS, parse_seats

    seats = parse_seats(players.split(","))
    for seat in seats:
        if not seat.bot:
            bots = listed([f"bot:{bot}" for bot in BOTS], "or")
            raise BadArgument(f"{quoted(seat.name)} is not a bot; use {bots}")
    plugin = registry_for(data).open(game)
    plugin.game.check_players(len(seats))
    playing = play_series(plugin, [seat.bot for seat in seats if seat.bot], seed, games, jobs)
    bar = click.progressbar(playing, games, file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True)
    try:
        with closing(playing), bar:
            series = list(bar)
    except KeyboardInterrupt:
        click.echo(
            f"Stopped before the end of the {counted(games, 'game')}, so there is no result.", err=True
        )
        raise
    names, categories = [seat.entry for seat in seats], plugin.game.categories
    if as_json:
        click.echo(json.dumps(_as_json(seed, names, categories, by_player(series), by_seat(series))))
    else:
        click.echo(f"{plugin.game.title}: {counted(games, 'game')} from seed {seed}. Intervals are 95%.")
        click.echo(_as_text(names, categories, by_player(series), by_seat(series)))


def _as_json(
    seed: int,
    names: Sequence[str],
    categories: Sequence[str],
    players: "list[SeriesSummary]",
    seats: "list[SeriesSummary]",
) -> dict[str, object]:
    def fields(summary: "SeriesSummary") -> dict[str, object]:
        return {
            "win_rate": summary.win_rate,
            "win_interval": summary.win_interval,
            "mean_score": summary.mean_score,
            "score_margin": summary.score_margin,
            "categories": dict(zip(categories, summary.categories, strict=True)),
        }

    return {
        "games": players[0].games,
        "seed": seed,
        "players": [{"name": name, **fields(each)} for name, each in zip(names, players, strict=True)],
        "seats": [{"seat": number, **fields(each)} for number, each in enumerate(seats, 1)],
    }


def _as_text(
    names: Sequence[str],
    categories: Sequence[str],
    players: "list[SeriesSummary]",
    seats: "list[SeriesSummary]",
) -> str:
    points = [
        [category, *(f"{each.categories[index]:.1f}" for each in players)]
        for index, category in enumerate(categories)
    ]
    tables = [_standings("Player", names, players), [["Mean points", *names], *points]]
    if len(seats) > 1:
        tables.append(_standings("Seat", [str(number + 1) for number in range(len(seats))], seats))
    return "\n".join(f"\n{_aligned(rows)}" for rows in tables)


def _standings(heading: str, names: Sequence[str], summaries: "list[SeriesSummary]") -> list[list[str]]:
    rows = [[heading, "Mean score", "Wins", "Interval"]]
    for name, each in zip(names, summaries, strict=True):
        low, high = each.win_interval
        score = f"{each.mean_score:.1f}" + (f" +/- {each.score_margin:.1f}" if each.games > 1 else "")
        rows.append([name, score, f"{each.win_rate:.1%}", f"{low:.1%} to {high:.1%}"])
    # A solo player always wins.
    return rows if len(names) > 1 else [row[:2] for row in rows]


def _aligned(rows: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("   ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
