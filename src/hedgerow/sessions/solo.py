"""What a solo game is played against: the best score so far, and the campaign if the game has one."""

from typing import Generic

from hedgerow.engine.game import M, S
from hedgerow.history.campaign import Run, runs
from hedgerow.plugin import GamePlugin
from hedgerow.storage.history import load_history


class SoloGoals(Generic[S]):
    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        history, game = load_history(), plugin.game.name
        self.campaign = plugin.campaign
        self.run = runs(history.solo(game), self.campaign.goal)[-1] if self.campaign else Run()
        self._best = next((played.player.score for played in history.bests(game)), None)

    @property
    def summary(self) -> str:
        parts = [] if self._best is None else [f"best {self._best}"]
        if self.campaign:
            parts.append(f"club {self.run.total}/{self.campaign.goal}")
        return "   ".join(parts)

    def nearest(self, view: S) -> str:
        """Words on the bonuses still to be won: those that are in hand, and the one that is closest."""
        achievements = self.campaign.achievements if self.campaign else ()
        wanted = [each for each in achievements if each.title not in self.run.achieved]
        met = sum(each.bonus for each in wanted if each.met(view))
        parts = [f"Bonuses so far +{met}."] if met else []
        if unmet := [each for each in wanted if not each.met(view)]:
            closest = max(unmet, key=lambda each: each.progress(view).share)
            if (progress := closest.progress(view)).share:
                parts.append(f"{closest.title} +{closest.bonus}: {progress.words}.")
        return " ".join(parts)
