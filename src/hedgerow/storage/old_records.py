"""`records.json`, where the first release kept solo scores and puzzles' stars. It is only ever read."""

from datetime import date, datetime, time
from pathlib import Path

from pydantic import StrictBool, StrictInt

from hedgerow.files.home import data_home
from hedgerow.files.schema import Schema
from hedgerow.files.stored import read_stored, validate_stored
from hedgerow.storage.result import Entries, Mark, Result, SeatResult

FORMAT = 1


class _SoloGame(Schema):
    id: str
    game: str
    score: StrictInt
    date: date
    take_back: StrictBool
    achievements: dict[str, StrictInt]

    def result(self) -> Result:
        seat = SeatResult("", self.score, take_backs=int(self.take_back))
        finished = datetime.combine(self.date, time())
        return Result(self.id, self.game, finished, (seat,), achievements=self.achievements)


class _RecordsFile(Schema):
    format: int
    games: list[_SoloGame]
    puzzles: dict[str, Mark]


def old_records_path() -> Path:
    return data_home() / "records.json"


def read_old_records(path: Path) -> Entries:
    stored = validate_stored(read_stored(path, "a records file", FORMAT), path, _RecordsFile)
    return Entries(results=tuple(game.result() for game in stored.games), puzzles=stored.puzzles)
