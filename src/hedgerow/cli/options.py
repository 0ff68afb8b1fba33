"""Arguments that several commands share, and what they lead to."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from hedgerow.engine.errors import BadFile
from hedgerow.games import GAMES, game_name, load_plugin, read_components

if TYPE_CHECKING:
    from hedgerow.sessions.registry import GameRegistry


class _GameName(click.ParamType[str]):
    name = "game"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return game_name(value)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(game.name) for game in GAMES if game.name.startswith(incomplete)]


class _Seed(click.ParamType[int]):
    name = "seed"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> int:
        from hedgerow.match.seats import parse_seed

        return parse_seed(str(value))


SEED = _Seed()
# A file that can't be read is a bad file, not a bad argument, so click is not asked to check.
PATH = click.Path(path_type=Path, readable=False)

game_argument = click.argument("game", type=_GameName())
data_option = click.option(
    "--data", type=PATH, metavar="DIR", help="Your own components. A file missing there is the built-in one."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
plain_option = click.option("--plain", is_flag=True, help="Play by lines, for screen readers and scripts.")
ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Use ASCII characters only.")


def registry_for(data: Path | None) -> "GameRegistry":
    from hedgerow.sessions.registry import GameRegistry

    if data and not data.is_dir():
        raise BadFile(f"{data}: there is no such folder; make one with 'hedgerow copy-data'")
    return GameRegistry(
        GAMES,
        lambda name, components: load_plugin(name, components or read_components(name, data)),
        load_plugin,
    )
