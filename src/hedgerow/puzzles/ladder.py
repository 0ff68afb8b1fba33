"""The ladders of data/puzzles."""

import json
from functools import cache
from pathlib import Path
from typing import Annotated

from hedgerow.codes.word import LONGEST
from hedgerow.engine.game import M, S
from hedgerow.files.data import built_in
from hedgerow.files.document import read_built_in
from hedgerow.files.schema import Schema, one_of, short_text, validate, whole_number
from hedgerow.puzzles.codes import decode, read_code
from hedgerow.puzzles.puzzle import Puzzle
from hedgerow.puzzles.support import TURNS, Level, PuzzleSupport


class LadderEntry(Schema):
    title: Annotated[str, short_text(30)]
    lesson: Annotated[str, short_text(78)] = ""
    level: Annotated[Level, one_of({level.value: level for level in Level}, "level")]
    turns: Annotated[int, whole_number(TURNS[0], TURNS[-1])]
    best: Annotated[int, whole_number(-9999, 9999)]
    code: Annotated[str, short_text(LONGEST)]
    solution: tuple[str, ...]

    def puzzle(self, support: PuzzleSupport[S, M]) -> Puzzle[S, M]:
        """The rung's puzzle, with its target taken on trust. The ladder's command and the tests prove it."""
        code = read_code(self.code, [support.game])
        moves = tuple(map(support.game.parse_move, self.solution))
        return Puzzle(code, decode(support, code), self.turns, self.best, moves)


class _Ladder(Schema):
    puzzles: tuple[LadderEntry, ...]


def ladder_path(game: str) -> Path:
    return built_in() / "puzzles" / f"{game}.yaml"


@cache
def read_ladder(game: str) -> tuple[LadderEntry, ...]:
    return validate(read_built_in(ladder_path(game)), _Ladder).puzzles


def ladder_text(entries: list[LadderEntry]) -> str:
    lines = ["# Made and proved by `python -m hedgerow.cli.ladder`. Don't edit it by hand.", "puzzles:"]
    for entry in entries:
        # JSON's values are YAML's too.
        fields = entry.model_dump(mode="json", exclude_defaults=True)
        rows = [f"{key}: {json.dumps(value)}" for key, value in fields.items()]
        lines += [f"  - {rows[0]}", *(f"    {row}" for row in rows[1:])]
    return "\n".join(lines) + "\n"
