"""The registry. A game's package is imported only when that game is asked for."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import AnyGame, Listing
from hedgerow.engine.words import described, listed, nearest, quoted, slug

if TYPE_CHECKING:
    from hedgerow.files.document import Document
    from hedgerow.plugin import AnyPlugin


class PluginModule(Protocol):
    """What each game's `plugin.py` holds."""

    FOLDER: str
    """Its folder under data/."""
    FILES: tuple[str, ...]
    """The stems of the files there."""

    def load_plugin(self, document: "Document") -> "AnyPlugin": ...


GAMES = (
    Listing(
        "village-green", "Village Green", "Lay flowers, trees and ponds to win awards. 1 to 5 players.", "vg"
    ),
    Listing("pergola", "Pergola", "Grow a garden that bees and butterflies love. 1 to 4 players.", "p"),
)


def game_name(text: str) -> str:
    names = [listing.name for listing in GAMES]
    if not isinstance(text, str):
        raise BadArgument(
            f"a game's name is {listed([quoted(name) for name in names], 'or')}, not {described(text)}"
        )
    if slug(text) not in names:
        raise BadArgument(f"unknown game {quoted(text)}; {nearest(slug(text), names)}")
    return slug(text)


def plugin_module(name: str) -> PluginModule:
    return cast(PluginModule, import_module(f"hedgerow.games.{game_name(name).replace('-', '_')}.plugin"))


def read_components(name: str, data: Path | None = None) -> "Document":
    from hedgerow.files.data import read_data

    module = plugin_module(name)
    return read_data(module.FOLDER, module.FILES, data)


def load_plugin(name: str, components: "Document | None" = None) -> "AnyPlugin":
    """The game, with the built-in components unless others are given."""
    return plugin_module(name).load_plugin(components or read_components(name))


def load_game(name: str, data: str | PathLike[str] | None = None) -> AnyGame:
    """The rules of "village-green" or "pergola". Files in `data` stand in for the built-in components."""
    if not isinstance(data, str | PathLike | None):
        raise BadArgument(f"data is the path of a folder, not {described(data)}")
    return load_plugin(name, read_components(name, None if data is None else Path(data))).game
