"""Where a finished solo game leaves the player, in words."""

from hedgerow.engine.game import S
from hedgerow.engine.words import counted, listed
from hedgerow.history.campaign import Campaign, Run, runs
from hedgerow.storage.history import History
from hedgerow.storage.result import Result, SeatResult

_NAMED = 3


def standing(history: History, played: Result, campaign: Campaign[S] | None) -> list[str]:
    lines = [_against_best(history.bests(played.game), played)]
    if campaign:
        run = next(run for run in runs(history.solo(played.game), campaign.goal) if played.id in run.games)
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


def _against_best(bests: list[Result], result: Result) -> str:
    played, (best, *others) = result.player, (each.player for each in bests)
    if bests[0].id != result.id:
        whose = "Your best" if best.name.casefold() in ("", played.name.casefold()) else f"{best.name}'s best"
        return f"{whose}{' unaided' if played.aided and not best.aided else ''} is {marked(best)}."
    if played.aided:
        return "There is no unaided best yet."
    if not others:
        return "Your first score, and so your best."
    if others[0].aided:
        return "Your first unaided score, and so your best."
    return f"A new best, after {others[0].score}!"


def marked(played: SeatResult) -> str:
    had = [*(["tips"] if played.tips else []), *(["a take-back"] if played.take_backs else [])]
    return f"{played.score} (with {listed(had)})" if had else str(played.score)


def campaign_status(run: Run, campaign: Campaign[S]) -> str:
    games = counted(len(run.games), "game") + (" (aided)" if run.aided else "")
    if run.total >= campaign.goal:
        return f"reached in {games}"
    return f"{run.total} of {campaign.goal} after {games}"
