"""A puzzle's position as a code. docs/codes.md gives the format, which may only ever be added to."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hedgerow.codes.packing import Packer, Unpacker
from hedgerow.codes.word import BadCode, Code, Kind, Titled, edition_of, find_code
from hedgerow.engine.game import M, S
from hedgerow.puzzles.support import PuzzleSupport

T = TypeVar("T")


def edition(support: PuzzleSupport[S, M]) -> str:
    return edition_of(support.codec.edition_data())


def encode(support: PuzzleSupport[S, M], state: S) -> Code:
    choices, packer = iter(support.codec.choices(state)), Packer()

    def pick(options: Sequence[T]) -> T:
        index = options.index(next(choices))
        packer.below(len(options), index)
        return options[index]

    support.codec.build(pick)
    game = support.game
    return Code(game.name, game.code_prefix, Kind.PUZZLE, edition(support), packer.number)


def decode(support: PuzzleSupport[S, M], code: Code) -> S:
    if (code.game, code.edition) != (support.game.name, edition(support)):
        raise BadCode("this code was made with other components; name the folder that has them with --data")
    unpacker = Unpacker(code.number)

    def pick(options: Sequence[T]) -> T:
        if not options:
            raise BadCode("this code is not a puzzle: it has more pieces than the box")
        return unpacker.choice(options)

    state = support.codec.build(pick)
    if unpacker.rest:
        raise BadCode("this code is not a puzzle: it holds more than a position")
    if support.game.forced(state) is not None:
        raise BadCode("this code is not a puzzle: it begins with nothing to decide")
    return state


def read_code(text: str, games: Iterable[Titled]) -> Code:
    """The puzzle's code in some text. Raises `BadCode`."""
    return find_code(text, games, [Kind.PUZZLE])
