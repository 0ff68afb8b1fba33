"""Putting a finished solo game into the records, and saying where it leaves the player."""

from datetime import date

from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, listed
from hedgerow.history.campaign import Campaign, Run, runs
from hedgerow.match.match import Match
from hedgerow.storage.records import Played, Records, record_game

_NAMED = 3


def record_match(match: Match[S, M], campaign: Campaign[S] | None) -> list[str]:
    """Safe to repeat. Returns sentences for the result."""
    played = Played(
        id=match.id,
        game=match.game.name,
        score=match.game.total(match.state, 0),
        date=date.today().isoformat(),
        take_back=bool(match.take_backs),
        achievements=campaign.bonuses(match.state) if campaign else {},
    )
    records = record_game(played)
    if records.problem:
        return [records.problem]
    lines = [_against_best(records, played)]
    if campaign:
        run = next(run for run in runs(records.played(played.game), campaign.goal) if played.id in run.games)
        lines[0] += f" {campaign.title}: {campaign_status(run, campaign)}."
        if fresh := [
            f"{title} +{bonus}"
            for title, bonus in played.achievements.items()
            if run.achieved[title] == played.id
        ]:
            if len(fresh) > _NAMED:
                fresh[_NAMED - 1 :] = [f"{len(fresh) - _NAMED + 1} more"]
            lines.append(f"Achieved: {listed(fresh)}.")
    return lines


def _against_best(records: Records, played: Played) -> str:
    best, *others = records.bests(played.game)
    if best.id != played.id:
        return f"Your best is {marked(best)}."
    return f"A new best, after {marked(others[0])}!" if others else "Your first score, and so your best."


def marked(played: Played) -> str:
    return f"{played.score} (with a take-back)" if played.take_back else str(played.score)


def campaign_status(run: Run, campaign: Campaign[S]) -> str:
    games = counted(len(run.games), "game")
    if run.take_back:
        games += " (with a take-back)"
    if run.total >= campaign.goal:
        return f"reached in {games}"
    return f"{run.total} of {campaign.goal} after {games}"
