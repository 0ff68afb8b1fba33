"""What a position is worth to one seat, when its turn is done."""

from collections.abc import Mapping

from hedgerow.bots.network import Network
from hedgerow.games.village_green.bot.features import Survey
from hedgerow.games.village_green.bot.line_values import UNIT, LineValues
from hedgerow.games.village_green.bot.prospects import Prospects
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.legality import Greens
from hedgerow.games.village_green.rules.scoring import green_cards
from hedgerow.games.village_green.rules.state import Phase, State, Village

GROUPS = ("lines", "spaces", "greens", "awards", "table")

LAST_TURN = 2.5
"""The points that a rival is expected to make with a last turn."""
TIE_BREAK = 0.25
"""For having more green cards: too little to outweigh a point."""
VICTORY = 4
"""A sure win is as good as leading by this much more in a game that could still turn."""


class Evaluator:
    """Made for one decision, as it counts the unseen cards once. Worth is the final lead, or solo score."""

    def __init__(
        self, game: VillageGreen, line_values: Mapping[str | None, LineValues], network: Network, view: State
    ) -> None:
        self.game, self.seat, self._network = game, view.seat, network
        self.prospects = Prospects(game.components, line_values, view)
        self._surveys: dict[tuple[Greens, tuple[str | None, ...]], Survey] = {}
        self._settled: dict[Survey, tuple[int, int]] = {}
        self._offers: dict[tuple[Survey, tuple[str, ...]], list[int]] = {}
        self._rivals = {
            seat: game.total(view, seat) for seat in range(len(view.villages)) if seat != self.seat
        }
        self._best_rival = max(self._rivals.values(), default=0)
        strongest = [seat for seat, points in self._rivals.items() if points == self._best_rival]
        self._rival_cards = max((green_cards(view.villages[seat]) for seat in strongest), default=0)
        self._leader, self._race = self._size_up_rivals(view)

    def survey(self, village: Village) -> Survey:
        key = village.greens, village.awards
        if key not in self._surveys:
            self._surveys[key] = Survey(self.prospects, *key)
        return self._surveys[key]

    def lead(self, state: State) -> int:
        return self.game.total(state, self.seat) - self._best_rival

    def worth(self, state: State) -> float:
        village = state.villages[self.seat]
        if state.ending:
            return self._final_worth(state)
        survey, share = self.survey(village), self._network.share
        card = self.game.components.village_points * village.face_up
        if survey not in self._settled:
            shares = share("lines", survey.lines()) + share("spaces", survey.spaces())
            self._settled[survey] = self.lead(state) - card, shares
        lead, shares = self._settled[survey]
        shares += share("greens", survey.greens(village.hand, state.green_row))
        shares += share("awards", self._offer(survey, state)) + share("table", self._table(state))
        return lead + card + self._network.points(shares)

    def features(self, state: State) -> dict[str, list[int]]:
        """All that `worth` gives to the network, for fitting it."""
        village = state.villages[self.seat]
        survey = self.survey(village)
        greens = survey.greens(village.hand, state.green_row)
        groups = (survey.lines(), survey.spaces(), greens, self._offer(survey, state), self._table(state))
        return dict(zip(GROUPS, groups, strict=True))

    def _final_worth(self, state: State) -> float:
        """When the seat will have no more turns."""
        points = self.game.total(state, self.seat)
        if state.solo:
            return points
        waiting = state.phase is not Phase.OVER
        rival = max(
            theirs + LAST_TURN * (waiting and seat > self.seat) for seat, theirs in self._rivals.items()
        )
        ahead_on_cards = green_cards(state.villages[self.seat]) - self._rival_cards
        lead = points - rival + TIE_BREAK * max(-1, min(ahead_on_cards, 1))
        certainty = lead / LAST_TURN if waiting else lead / TIE_BREAK
        return lead + VICTORY * max(-1.0, min(certainty, 1.0))

    def _offer(self, survey: Survey, state: State) -> list[int]:
        key = survey, state.award_row
        if key not in self._offers:
            self._offers[key] = survey.awards(state.award_row)
        return self._offers[key]

    def _table(self, state: State) -> list[int]:
        face_up = state.villages[self.seat].face_up
        if not self._leader:
            return [face_up]
        rounds = 4 * len(state.award_deck) // len(state.villages)
        bare, _, _, covering, *_ = self._offer(self._leader, state)
        return [
            face_up,
            *[min(rounds, most) for most in (4, 8, 14, 24)],
            min(len(state.award_deck), 2),
            min(len(state.green_deck) // len(state.villages), 8),
            bare,
            covering,
            *self._race,
        ]

    def _size_up_rivals(self, view: State) -> tuple[Survey | None, list[int]]:
        """The rival most to be feared, and how near the rivals are to ending the game."""
        if view.solo:
            return None, []
        villages, rivals = view.villages, self._rivals
        seat = max(rivals, key=lambda seat: UNIT * rivals[seat] + self.survey(villages[seat]).promise)
        leader, players = self.survey(villages[seat]), len(villages)
        gaps = min(villages[rival].greens.count(None) for rival in rivals)
        return leader, [
            *[min(gaps, most) for most in (2, 4, 9)],
            leader.promise,
            self._best_rival - rivals[seat],
            sum([slot.hoped for slot in leader.slots if not slot.award]),
            sum([each.par for each in leader.openings]),
            villages[seat].greens.count(None),
            villages[seat].face_up,
            players - 2,
            self.seat == players - 1,
            seat > self.seat,
        ]
