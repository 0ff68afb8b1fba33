"""Reading any code, with the components that it was made with."""

from collections.abc import Iterator

from hedgerow.codes import word
from hedgerow.codes.editions import frozen_components
from hedgerow.codes.game import GameCode, read_table, unpack_game
from hedgerow.codes.word import BadCode, Code, Kind
from hedgerow.match.match import AnyMatch
from hedgerow.plugin import AnyPlugin
from hedgerow.sessions.code_writing import game_edition
from hedgerow.sessions.registry import GameRegistry


def find_code(registry: GameRegistry, text: str) -> Code | GameCode:
    """A puzzle's code or a game's, from a pasted message. Raises `BadCode`."""
    code = word.find_code(text, registry.listings)
    return code if code.kind is Kind.PUZZLE else read_table(code)


def replay_code(
    registry: GameRegistry, code: GameCode, known: AnyPlugin | None = None
) -> tuple[AnyPlugin, AnyMatch]:
    """The game that a code holds. `known` has the components of this copy's save of it. Raises `BadCode`."""
    for plugin in editions(registry, code.game, known):
        if game_edition(plugin) == code.code.edition:
            return plugin, unpack_game(plugin.game, code)
    raise BadCode(
        "this code was made with other components; name the folder that has them with --data, "
        "or upgrade if it came from a newer Hedgerow"
    )


def editions(registry: GameRegistry, game: str, known: AnyPlugin | None = None) -> Iterator[AnyPlugin]:
    """The game with each set of components that a code may name, likeliest first."""
    if known:
        yield known
    yield registry.open(game)
    yield registry.built_in(game)
    for components in frozen_components(game):
        yield registry.load(game, components)
