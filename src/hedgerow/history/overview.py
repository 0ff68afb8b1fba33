"""What the records say of one game, in words for either front end's menu."""

from datetime import date
from typing import Generic

from hedgerow.drawing.text import shorten
from hedgerow.engine.game import S
from hedgerow.engine.words import counted
from hedgerow.history.calendar import DealCalendar, PuzzleCalendar
from hedgerow.history.campaign import Campaign, Run, runs
from hedgerow.history.standing import campaign_status, marked
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.storage.history import load_history
from hedgerow.storage.result import MOST_STARS, Result

_BESTS = 5
_NAME_ROOM = 5
_AIDED = " aided"


class Overview(Generic[S]):
    def __init__(self, game: str, campaign: Campaign[S] | None, today: date) -> None:
        self.game = game
        self.campaign = campaign
        self.today = today
        self.history = load_history()
        self.puzzles, self.deals = PuzzleCalendar(game, today), DealCalendar(game, today)
        self.ladder = [(entry, self.history.mark(entry.code)) for entry in read_ladder(game)]
        self.runs = runs(self.history.solo(game), campaign.goal) if campaign else [Run()]

    def ladder_note(self) -> str:
        marks = [mark for _, mark in self.ladder]
        solved, stars = sum(mark.solved for mark in marks), sum(mark.stars for mark in marks)
        return f"{solved} of {len(marks)} solved, {stars} of {MOST_STARS * len(marks)} stars"

    def solo_note(self) -> str:
        bests = self.history.bests(self.game)
        return f"best {marked(bests[0].player)} in {counted(len(bests), 'game')}" if bests else "no score yet"

    def bests(self) -> list[str]:
        return [_best(each) for each in self.history.bests(self.game)[:_BESTS]]

    def campaign_notes(self) -> list[str]:
        if not self.campaign:
            return []
        *finished, present = self.runs
        achieved = [each.title in present.achieved for each in self.campaign.achievements]
        notes = [campaign_status(present, self.campaign), f"{sum(achieved)} of {len(achieved)} achievements"]
        if finished:
            quickest = min(finished, key=lambda run: (run.aided, len(run.games)))
            notes.append(f"best: {campaign_status(quickest, self.campaign)}")
        return notes


def _best(result: Result) -> str:
    seat = result.player
    name = shorten(seat.name, _NAME_ROOM if seat.aided else _NAME_ROOM + len(_AIDED))
    return f"{seat.score:3} {result.date} {name}".rstrip() + (_AIDED if seat.aided else "")
