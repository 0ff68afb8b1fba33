"""Writing a game's code, and reading any code with the components that it was made with."""

from collections.abc import Iterator

from hedgerow.codes import word
from hedgerow.codes.editions import frozen_components
from hedgerow.codes.game import GameCode, pack_game, read_table, unpack_game
from hedgerow.codes.word import LONGEST, BadCode, Code, Kind, edition_of
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.match.match import AnyMatch, Match
from hedgerow.plugin import AnyPlugin, GamePlugin
from hedgerow.sessions.registry import GameRegistry


def game_edition(plugin: GamePlugin[S, M]) -> str:
    """The name of the components, as far as they bear on a whole game. A puzzle's needs no deal."""
    return edition_of([plugin.puzzles.codec.edition_data(), plugin.game.dealing_data()])


def write_code(
    plugin: GamePlugin[S, M],
    match: Match[S, M],
    moves: int | None = None,
    id: str | None = None,
    kind: Kind = Kind.TURN,
) -> str:
    """The code of a match's first `moves` moves, or of all. Raises `BadArgument` if it would be too long."""
    game, number = plugin.game, pack_game(match, len(match.steps) if moves is None else moves, id or match.id)
    text = str(Code(game.name, game.code_prefix, kind, game_edition(plugin), number))
    if len(text) > LONGEST:
        raise BadArgument(f"this game's code would pass {LONGEST:,} characters; use a shorter seed")
    return text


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
