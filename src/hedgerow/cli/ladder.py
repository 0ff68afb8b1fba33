"""For maintainers: `python -m hedgerow.cli.ladder` remakes the ladders of data/puzzles and proves them."""

import click

from hedgerow.codes.editions import freeze, frozen_components
from hedgerow.engine.game import M, S
from hedgerow.files.safe import write_atomically
from hedgerow.games import GAMES, load_plugin
from hedgerow.plugin import GamePlugin
from hedgerow.puzzles.ladder import ladder_path, ladder_text, read_ladder
from hedgerow.puzzles.rungs import faults, make_ladder
from hedgerow.sessions.code_writing import game_edition


@click.command()
@click.argument("games", nargs=-1, type=click.Choice([game.name for game in GAMES]))
@click.option("--check", is_flag=True, help="Only prove the ladders that are there.")
def main(games: tuple[str, ...], check: bool) -> None:
    """Remake and prove the ladders of GAMES, or of all games."""
    proved = True
    for name in games or [game.name for game in GAMES]:
        plugin = load_plugin(name)
        if not check:
            _freeze(plugin)
            _remake(plugin)
        proved &= _prove(plugin)
    raise SystemExit(0 if proved else 1)


def _freeze(plugin: GamePlugin[S, M]) -> None:
    name, today = plugin.game.name, game_edition(plugin)
    if all(game_edition(load_plugin(name, frozen)) != today for frozen in frozen_components(name)):
        freeze(name, today, plugin.components)


def _remake(plugin: GamePlugin[S, M]) -> None:
    entries = []
    for entry in make_ladder(plugin.puzzles):
        entries.append(entry)
        click.echo(f"{plugin.game.name} {len(entries)}: {entry.title}")
    write_atomically(ladder_path(plugin.game.name), ladder_text(entries).encode())


def _prove(plugin: GamePlugin[S, M]) -> bool:
    support, entries = plugin.puzzles, read_ladder(plugin.game.name)
    found = [
        f"{entry.title}: {fault}"
        for rung, entry in zip(support.rungs, entries, strict=True)
        for fault in faults(support, rung, entry)
    ]
    click.echo("\n".join(found) or f"{plugin.game.name}: all {len(entries)} puzzles proved", err=bool(found))
    return not found


if __name__ == "__main__":
    main()
