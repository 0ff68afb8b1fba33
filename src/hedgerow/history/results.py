"""Putting a finished game into the history."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.history.campaign import Campaign
from hedgerow.history.standing import standing
from hedgerow.match.match import Match
from hedgerow.storage.history import import_results, keep
from hedgerow.storage.records import load_records
from hedgerow.storage.result import Entries, Result, SeatResult


def record_result(
    match: Match[S, M], path: Path, campaign: Campaign[S] | None = None, with_box: bool = False
) -> list[str]:
    """Safe to repeat, and never raises. Returns sentences to show: a solo standing, and any problem."""
    result = result_of(match, path, campaign, with_box)
    try:
        keep(Entries(results=(result,)))
    except BadFile as error:
        return [str(error)]
    if not result.solo:
        return list(filter(None, [import_results()]))
    records = load_records()
    played = records.games.get(result.id)
    return list(filter(None, [*(standing(records, played, campaign) if played else []), records.problem]))


def result_of(
    match: Match[S, M], path: Path, campaign: Campaign[S] | None = None, with_box: bool = False
) -> Result:
    """It is dated by its file, so that an old game opened today is not today's."""
    game, winners = match.game, match.game.winners(match.state)
    seats = tuple(
        SeatResult(
            seat.name,
            score.total,
            won=number in winners,
            bot=seat.bot,
            points={
                category: sum(line.points for line in score.lines if line.category == category)
                for category in game.categories
            },
            tips=sum(tip.seat == number for tip in match.tips),
            take_backs=sum(each.seat == number for each in match.take_backs),
        )
        for number, (seat, score) in enumerate(zip(match.seats, game.scores(match.state), strict=True))
    )
    finished = datetime.now()
    with suppress(OSError, ValueError, OverflowError):
        finished = datetime.fromtimestamp(path.stat().st_mtime)
    achievements = campaign.bonuses(match.state) if campaign and len(seats) == 1 else {}
    return Result(match.id, game.name, finished, seats, os.path.realpath(path), with_box, achievements)
