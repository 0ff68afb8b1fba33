"""The commands that read a file or folder and print what they find."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from hedgerow.cli.options import PATH, json_option, registry_for
from hedgerow.engine.errors import BadFile
from hedgerow.engine.words import counted, listed, nearest, quoted, slug
from hedgerow.files.text import printable, reason
from hedgerow.games import GAMES, plugin_module


@click.command()
@click.argument("save", type=PATH)
@json_option
def replay(save: Path, as_json: bool) -> None:
    """Print a saved game's log and scores. Secrets stay hidden until it is over."""
    from hedgerow.match.log import notation
    from hedgerow.plain.report import result

    session = registry_for(None).resume(save)
    match = session.match
    if as_json:
        scores = [score.total for score in match.game.scores(match.state)]
        about = {"game": match.game.name, "players": match.names, "take_backs": len(match.take_backs)}
        click.echo(json.dumps({"over": match.over, "moves": notation(match), "scores": scores, **about}))
        return
    click.echo(f"{match.game.title}: {listed(match.names)}\n")
    for line in (*session.log(), "", *result(session)):
        click.echo(line)


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
def check(folder: Path) -> None:
    """Check a folder of your own components.

    It is laid out like the one that copy-data makes.
    """
    from hedgerow.files.data import find

    registry = registry_for(folder)
    faults = list(_strays(folder))
    report = []
    for game in GAMES:
        module = plugin_module(game.name)
        try:
            registry.open(game.name)
            own = sum(find(folder, module.FOLDER, stem) is not None for stem in module.FILES)
        except BadFile as error:
            faults += error.faults
            continue
        if own:
            report.append(f"{game.title}: no faults in {counted(own, 'file')}.")
    if not faults and not report:
        folders = listed([f"{plugin_module(game.name).FOLDER}/" for game in GAMES], "or")
        faults.append(f"{folder}: there are no component files here; they belong in {folders}")
    if faults:
        raise BadFile(*dict.fromkeys(faults))
    click.echo("\n".join(report))


def _strays(folder: Path) -> Iterator[str]:
    """YAML files that no game would read, since a slip in a name would otherwise pass unseen."""
    from hedgerow.files.data import SUFFIXES, built_in, entries

    homes = {module.FOLDER: module.FILES for module in (plugin_module(game.name) for game in GAMES)}
    wanted = [f"{home}/{stem}.yaml" for home, stems in homes.items() for stem in stems]
    others = {path.name for path in entries(built_in())} - homes.keys()
    for outer in entries(folder):
        if slug(outer.name) in others:
            continue
        for path in entries(outer) if outer.is_dir() else [outer]:
            name = f"{slug(path.parent.name)}/{slug(path.stem)}.yaml"
            is_yaml = path.suffix.lower() in SUFFIXES
            hidden_yaml = path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in SUFFIXES
            if hidden_yaml or (is_yaml and (name not in wanted or path == outer)):
                yield f"{path}:1: no game reads {quoted(path.name)} here; {nearest(name, wanted)}"


@click.command("copy-data", epilog="Then: hedgerow check DIR, and hedgerow --data DIR")
@click.argument("folder", type=PATH, metavar="DIR")
def copy_data(folder: Path) -> None:
    """Copy the built-in components to a new folder, to edit."""
    import shutil
    from tempfile import TemporaryDirectory

    from hedgerow.files.data import built_in

    homes = [plugin_module(game.name).FOLDER for game in GAMES]
    try:
        for home in homes:
            if (folder / home).exists():
                raise BadFile(f"{folder / home}: this exists and won't be overwritten; name a new folder")
        folder.mkdir(parents=True, exist_ok=True)
        # Whole or not at all, so that a second try after a full disk finds nothing in its way.
        with TemporaryDirectory(prefix=".hedgerow-", dir=folder) as draft:
            for home in homes:
                Path(draft, home).mkdir()
                # Contents only: the installed files may be read-only, and the copies are for editing.
                for path in (built_in() / home).iterdir():
                    shutil.copyfile(path, Path(draft, home, path.name))
            for home in homes:
                Path(draft, home).rename(folder / home)
    except OSError as error:
        raise BadFile(f"{folder}: can't be written: {reason(error)}") from None
    click.echo(printable(f"Copied to {folder}. Edit the files, then run: hedgerow check {folder}"))
