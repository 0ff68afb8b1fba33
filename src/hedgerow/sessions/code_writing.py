"""Writing a game's code and its message. It needs no registry, so any session can use it."""

from hedgerow.codes.game import pack_game
from hedgerow.codes.word import LONGEST, Code, Kind, edition_of
from hedgerow.drawing.text import to_ascii
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.match.match import Match
from hedgerow.plugin import GamePlugin

_SHELL_SIGNS = frozenset('"`$\\;&|<>()!')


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


def message_for(lead: str, code: str) -> str:
    """Words and a command, which may be pasted whole into a shell. `lead` must not begin with a name.

    The lead loses whatever a shell would act on. The quotes hold the code together if it is wrapped.
    """
    inert = "".join(char for char in lead.replace("'", "’") if _SHELL_SIGNS.isdisjoint(to_ascii(char)))
    return f'{inert}\nhedgerow open "{code}"'
