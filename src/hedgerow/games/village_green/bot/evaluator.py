"""What a position is worth to one seat, when its turn is done."""

from hedgerow.bots.network import Network
from hedgerow.games.village_green.bot.features import Features
from hedgerow.games.village_green.bot.survey import Survey
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.scoring import green_cards, village_card_points
from hedgerow.games.village_green.rules.state import Phase, State

LAST_TURN = 2.5
"""The points that a rival is expected to make with a last turn."""
TIE_BREAK = 0.25
"""For having more green cards: too little to outweigh a point."""
VICTORY = 4
"""A sure win is as good as leading by this much more in a game that could still turn."""


class Evaluator:
    """Judges a state by the expected final lead, or the solo score. It is made for one decision."""

    def __init__(self, game: VillageGreen, features: Features, network: Network, view: State) -> None:
        self.game, self.features, self.seat, self._network = game, features, view.seat, network
        self._settled: dict[Survey, tuple[int, int]] = {}
        self._best_rival = max(features.rivals.values(), default=0)
        strongest = [seat for seat, points in features.rivals.items() if points == self._best_rival]
        self._rival_cards = max((green_cards(view.villages[seat]) for seat in strongest), default=0)

    def lead(self, state: State) -> int:
        return self.game.total(state, self.seat) - self._best_rival

    def worth(self, state: State) -> float:
        village = state.villages[self.seat]
        if state.ending:
            return self._final_worth(state)
        features, share = self.features, self._network.share
        survey = features.survey(village)
        card = village_card_points(self.game.components, village)
        if survey not in self._settled:
            shares = share("lines", survey.lines()) + share("spaces", survey.spaces())
            self._settled[survey] = self.lead(state) - card, shares
        lead, shares = self._settled[survey]
        shares += share("greens", survey.greens(village.hand, state.green_row))
        shares += share("awards", features.awards(survey, state)) + share("table", features.table(state))
        return lead + card + self._network.points(shares)

    def _final_worth(self, state: State) -> float:
        """The worth of a state in which the seat will have no more turns."""
        points = self.game.total(state, self.seat)
        if state.solo:
            return points
        waiting = state.phase is not Phase.OVER
        rival = max(
            theirs + LAST_TURN if waiting and seat > self.seat else theirs
            for seat, theirs in self.features.rivals.items()
        )
        ahead_on_cards = green_cards(state.villages[self.seat]) - self._rival_cards
        lead = points - rival + TIE_BREAK * max(-1, min(ahead_on_cards, 1))
        certainty = lead / LAST_TURN if waiting else lead / TIE_BREAK
        return lead + VICTORY * max(-1.0, min(certainty, 1.0))
