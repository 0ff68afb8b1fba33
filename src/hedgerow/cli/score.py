"""Scoring villages and gardens that are typed in files."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from hedgerow.cli.options import PATH, data_option, json_option, registry_for
from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.words import listed, slug
from hedgerow.files.text import printable
from hedgerow.games import GAMES, game_name

if TYPE_CHECKING:
    from hedgerow.files.document import Document
    from hedgerow.plugin import AnyPlugin, Scored

EXAMPLES = """\b
Example: hedgerow score ann.yaml ben.yaml, where ann.yaml holds
  game: village-green
  name: Ann
  village: face up
  column_awards: [Rosie Redford Award, empty, Excellence in Ponds]
  row_awards: [empty, Excellence in Lawns, empty]
  greens:
    - [red rose 2 birches, red petunia oak, red lilac pond]
    - [red rose structure, lawn, empty]
    - [empty, empty, empty]

\b
or, for a garden,
  game: pergola
  name: Ann
  hollyhocks: {red: 3, yellow: 2, blue: 1}
  butterflies: [1, 2]
  magnolias: [1, 2, 2]
  leaves: 5 in 3 colours

docs/village-green.md and docs/pergola.md list every key. 'hedgerow pad GAME' needs no files.
"""


class _File(NamedTuple):
    path: Path
    document: "Document"
    scored: "Scored"


@click.command(epilog=EXAMPLES)
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@json_option
@data_option
def score(files: tuple[Path, ...], as_json: bool, data: Path | None) -> None:
    """Score villages or gardens that are typed in YAML files.

    Several files of one game are set side by side, with the winner.
    """
    from hedgerow.files.document import read_document

    registry = registry_for(data)
    faults: dict[str, None] = {}
    tables: dict[str, list[_File]] = {}
    for path in files:
        try:
            document = read_document(path)
            game = _game_of(document)
            scored = registry.open(game).score_position(document)
        except BadFile as error:
            faults |= dict.fromkeys(error.faults)
            continue
        for warning in scored.warnings:
            click.echo(printable(f"{warning} (warning: scored anyway)"), err=True)
        if as_json:
            lines = [{"label": line.label, "points": line.points} for line in scored.score.lines]
            named = {"name": scored.name} if scored.name else {}
            click.echo(json.dumps({"total": scored.score.total, "lines": lines, **named}))
        else:
            tables.setdefault(game, []).append(_File(path, document, scored))
    reports = [
        "\n".join(_report(registry.open(game), table, len(files) > 1, whole=not faults))
        for game, table in tables.items()
    ]
    if reports:
        click.echo(printable("\n\n".join(reports)))
    if faults:
        raise BadFile(*faults)


def _game_of(document: "Document") -> str:
    choices = listed([f"'game: {game.name}'" for game in GAMES], "or")
    keys = document.data if isinstance(document.data, dict) else {}
    if not isinstance(keys.get("game"), str):
        names = [game.name for game in GAMES]
        key = next((key for key, value in keys.items() if slug(str(value)) in names), "game")
        raise BadFile(f"{document.where((key,))}: the file doesn't name its game; write {choices}")
    try:
        return game_name(keys["game"])
    except BadArgument as error:
        raise BadFile(f"{document.where(('game',))}: {error}") from None


def _report(plugin: "AnyPlugin", table: Sequence[_File], among_others: bool, whole: bool) -> Iterator[str]:
    from hedgerow.plain.report import itemised, outcome, side_by_side
    from hedgerow.sessions.pad import typed_game

    if len(table) == 1:
        path, _, scored = table[0]
        if scored.name or among_others:
            yield scored.name or str(path)
        yield from itemised(scored.score)
        return
    session = typed_game(plugin, _names(table), plugin.pad.finished([each.document for each in table]))
    yield from side_by_side(session)
    yield outcome(session) if whole else "There is no result until every file can be scored."


def _names(table: Sequence[_File]) -> list[str]:
    """A distinct name for each player.

    A file with no `name` goes by its own. Namesakes are told apart by their files.
    """
    names = [each.scored.name or each.path.stem for each in table]
    times = Counter(names)
    return [
        name if times[name] == 1 else f"{name} ({each.path})" if each.scored.name else str(each.path)
        for name, each in zip(names, table, strict=True)
    ]
