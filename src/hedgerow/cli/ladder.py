"""For maintainers: `python -m hedgerow.cli.ladder` remakes the ladders of data/puzzles and proves them."""

import click

from hedgerow.box import Box
from hedgerow.files.safe import write_atomically
from hedgerow.files.stored import encode
from hedgerow.games import GAMES, open_box
from hedgerow.solo.codes import edition
from hedgerow.solo.ladder import EDITION_FORMAT, edition_path, ladder_path, ladder_text, read_ladder
from hedgerow.solo.rungs import faults, make_ladder


@click.command()
@click.argument("games", nargs=-1, type=click.Choice([game.name for game in GAMES]))
@click.option("--check", is_flag=True, help="Only prove the ladders that are there.")
def main(games: tuple[str, ...], check: bool) -> None:
    """Remake and prove the ladders of GAMES, or of all games."""
    proved = True
    for name in games or [game.name for game in GAMES]:
        box = open_box(name)
        if not check:
            _freeze(box)
            _remake(box)
        proved &= _prove(box)
    raise SystemExit(0 if proved else 1)


def _freeze(box: Box) -> None:
    """An edition is written once and kept for good, since codes in the wild name it."""
    path = edition_path(box.game.name, edition(box.puzzles))
    if not path.exists():
        write_atomically(path, encode({"format": EDITION_FORMAT, "components": box.components}))


def _remake(box: Box) -> None:
    entries = []
    for entry in make_ladder(box.puzzles):
        entries.append(entry)
        click.echo(f"{box.game.name} {len(entries)}: {entry.title}")
    write_atomically(ladder_path(box.game.name), ladder_text(entries).encode())


def _prove(box: Box) -> bool:
    kit, entries = box.puzzles, read_ladder(box.game.name)
    found = [
        f"{entry.title}: {fault}"
        for rung, entry in zip(kit.rungs, entries, strict=True)
        for fault in faults(kit, rung, entry)
    ]
    click.echo("\n".join(found) or f"{box.game.name}: all {len(entries)} puzzles proved", err=bool(found))
    return not found


if __name__ == "__main__":
    main()
