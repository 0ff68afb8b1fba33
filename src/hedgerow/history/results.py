"""Putting a finished game into the history."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from hedgerow.engine.game import M, S
from hedgerow.files.home import stored_path
from hedgerow.history.campaign import Campaign
from hedgerow.history.standing import standing
from hedgerow.match.match import Match
from hedgerow.storage.history import editing, load_history, record
from hedgerow.storage.result import Result, SeatResult


def record_result(match: Match[S, M], path: Path, campaign: Campaign[S] | None = None) -> list[str]:
    """Safe to repeat, and never raises. Returns sentences to show: a solo standing, and any problem."""
    result = result_of(match, path, campaign)
    if problem := record([result]):
        return [problem]
    history = load_history()
    played = history.results.get(result.id)
    lines = standing(history, played, campaign) if played and played.solo else []
    return [*lines, history.problem] if history.problem else lines


def record_pad(match: Match[S, M], path: Path, day: date | None) -> None:
    """Replace the pad's earlier result, whose date stays unless a day is given. Raises `BadFile`."""
    result = result_of(match, path, with_box=True)
    with editing() as history:
        if known := history.results.get(result.id):
            result = replace(result, finished=known.finished, corrections=known.corrections + 1)
            result = known.updated(result)
        history.put(on_day(result, day))


def on_day(result: Result, day: date | None) -> Result:
    return replace(result, finished=datetime.combine(day, result.finished.time())) if day else result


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
            kinds={}
            if tuple(kinds := game.points_by_kind(match.state, number)) == game.categories
            else kinds,
        )
        for number, (seat, score) in enumerate(zip(match.seats, game.scores(match.state), strict=True))
    )
    finished = datetime.now()
    with suppress(OSError, ValueError, OverflowError):
        finished = datetime.fromtimestamp(path.stat().st_mtime)
    achievements = campaign.bonuses(match.state) if campaign and len(seats) == 1 else {}
    return Result(
        match.id, game.name, finished, seats, stored_path(path), with_box, achievements, daily=match.daily
    )
