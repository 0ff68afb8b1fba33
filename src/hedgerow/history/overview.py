"""What the records say of one game, in words for either front end's menu."""

from datetime import date
from typing import Generic

from hedgerow.drawing.text import shorten
from hedgerow.engine.game import S
from hedgerow.engine.words import counted
from hedgerow.history.campaign import Campaign, Run, runs
from hedgerow.history.standing import campaign_status, marked
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.puzzles.puzzle import daily_level
from hedgerow.storage.records import MOST_STARS, daily_key, load_records

_BESTS = 5
_NAME_ROOM = 5
_AIDED = " aided"


class Overview(Generic[S]):
    def __init__(self, game: str, campaign: Campaign[S] | None, today: date) -> None:
        self.game = game
        self.campaign = campaign
        self.today = today
        self.records = load_records()
        self.ladder = [(entry, self.records.mark(entry.code)) for entry in read_ladder(game)]
        self.runs = runs(self.records.played(game), campaign.goal) if campaign else [Run()]

    def daily_note(self) -> str:
        mark = self.records.mark(daily_key(self.game, self.today))
        parts = [
            f"solved, {counted(mark.stars, 'star')}" if mark.solved else f"{daily_level(self.today)} today"
        ]
        if streak := self.records.streak(self.game, self.today):
            parts.append(f"{counted(streak, 'day')} running")
        return "; ".join(parts)

    def ladder_note(self) -> str:
        marks = [mark for _, mark in self.ladder]
        solved, stars = sum(mark.solved for mark in marks), sum(mark.stars for mark in marks)
        return f"{solved} of {len(marks)} solved, {stars} of {MOST_STARS * len(marks)} stars"

    def solo_note(self) -> str:
        bests = self.records.bests(self.game)
        return f"best {marked(bests[0])} in {counted(len(bests), 'game')}" if bests else "no score yet"

    def bests(self) -> list[str]:
        bests = self.records.bests(self.game)[:_BESTS]
        names = [shorten(each.name, _NAME_ROOM if each.aided else _NAME_ROOM + len(_AIDED)) for each in bests]
        return [
            f"{each.score:3} {each.date} {name}".rstrip() + (_AIDED if each.aided else "")
            for each, name in zip(bests, names, strict=True)
        ]

    def campaign_notes(self) -> list[str]:
        if not self.campaign:
            return []
        *finished, present = self.runs
        notes = [
            campaign_status(present, self.campaign),
            f"{len(self._achieved())} of {len(self.campaign.achievements)} achievements",
        ]
        if finished:
            quickest = min(finished, key=lambda run: (run.take_back or bool(run.tips), len(run.games)))
            notes.append(f"best: {campaign_status(quickest, self.campaign)}")
        return notes

    def _achieved(self) -> list[str]:
        known = {each.title for each in self.campaign.achievements} if self.campaign else set()
        return [title for title in self.runs[-1].achieved if title in known]
