"""Arguments that several commands share, and what they lead to."""

import os
import sys
from collections.abc import Callable
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.words import listed
from hedgerow.games import GAMES, game_name, load_plugin, plugin_module, read_components
from hedgerow.storage.peek import GRAPHICS

if TYPE_CHECKING:
    from hedgerow.files.document import Document
    from hedgerow.plugin import AnyPlugin
    from hedgerow.sessions.registry import GameRegistry


class _GameName(click.ParamType[str]):
    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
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
date_option = click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="As --daily, for that day."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
_plain_option = click.option("--plain", is_flag=True, help="Play by lines, for screen readers and scripts.")
ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Use ASCII characters only.")
_graphics_option = click.option(
    "--graphics",
    type=click.Choice(GRAPHICS, case_sensitive=False),
    expose_value=False,
    callback=lambda ctx, _, value: value and ctx.meta.update(graphics=value),
    help="How the screen shows pictures. With auto, the terminal is asked.",
)
"""Only `run_screen` wants it, so it is kept in the context and not passed to the command."""


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """The flags of every command that can open the screen."""
    return _plain_option(ascii_option(_graphics_option(data_option(command))))


def day_asked(day: datetime | None) -> date:
    """The day of --date, or else today."""
    today = date.today()
    # A friend in another time zone may have reached tomorrow.
    if day and day.date() > today + timedelta(1):
        raise BadArgument(f"{day.date()} is still to come; choose a day up to {today}")
    return day.date() if day else today


def registry_for(data: Path | None) -> "GameRegistry":
    """The games, with the player's own components if there are any.

    `data` wins over the folder that Settings remembers, which is read only when a game is opened.
    """
    from hedgerow.sessions.registry import GameRegistry

    def load(name: str, components: "Document | None") -> "AnyPlugin":
        if components or data:
            return load_plugin(name, components or read_components(name, data))
        return _load_remembered(name)

    if data:
        _require_folder(data)
    return GameRegistry(GAMES, load, load_plugin, _check_components, data)


def _load_remembered(name: str) -> "AnyPlugin":
    from hedgerow.files.home import settings_path
    from hedgerow.storage.settings import load_settings, settings_problem

    # The file may name a folder of components, so the built-in ones must not stand in unannounced.
    if problem := settings_problem():
        print(problem, file=sys.stderr)
    if not (remembered := load_settings().data):
        return load_plugin(name)
    try:
        _require_folder(Path(remembered))
        return load_plugin(name, read_components(name, Path(remembered)))
    except BadFile as error:
        way_out = (
            "Your own components can't be used. Mend their folder, or change or clear it in Settings "
            f"(it is 'data' in {settings_path()})."
        )
        raise BadFile(way_out, *error.faults) from None


def _check_components(folder: Path) -> None:
    from hedgerow.files.data import find

    _require_folder(folder)
    modules = [plugin_module(game.name) for game in GAMES]
    if not any(find(folder, module.FOLDER, stem) for module in modules for stem in module.FILES):
        homes = listed([f"{module.FOLDER}/" for module in modules], "or")
        raise BadFile(f"{folder}: there are no component files here; they belong in {homes}")
    for game in GAMES:
        load_plugin(game.name, read_components(game.name, folder))


def _require_folder(path: Path) -> None:
    if not os.path.isdir(path):
        raise BadFile(f"{path}: there is no such folder; make one with 'hedgerow copy-data'")
