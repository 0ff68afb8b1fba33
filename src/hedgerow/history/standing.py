"""Where a finished solo game leaves the player, in words."""

from hedgerow.engine.game import S
from hedgerow.engine.words import counted, listed
from hedgerow.history.campaign import Campaign, Run, runs
from hedgerow.storage.records import Played, Records

_NAMED = 3


def standing(records: Records, played: Played, campaign: Campaign[S] | None) -> list[str]:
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
        whose = "Your best" if best.name.casefold() in ("", played.name.casefold()) else f"{best.name}'s best"
        return f"{whose}{' unaided' if played.aided and not best.aided else ''} is {marked(best)}."
    if played.aided:
        return "There is no unaided best yet."
    if not others:
        return "Your first score, and so your best."
    if others[0].aided:
        return "Your first unaided score, and so your best."
    return f"A new best, after {others[0].score}!"


def marked(played: Played) -> str:
    had = [*(["tips"] if played.tips else []), *(["a take-back"] if played.take_back else [])]
    return f"{played.score} (with {listed(had)})" if had else str(played.score)


def campaign_status(run: Run, campaign: Campaign[S]) -> str:
    games = counted(len(run.games), "game") + (" (aided)" if run.tips or run.take_back else "")
    if run.total >= campaign.goal:
        return f"reached in {games}"
    return f"{run.total} of {campaign.goal} after {games}"
