"""The network's inputs: the survey of the seat's own village, and the race to the end of the game."""

from collections.abc import Mapping

from hedgerow.bots.network import Inputs
from hedgerow.games.village_green.bot.line_values import UNIT, LineValues
from hedgerow.games.village_green.bot.prospects import Prospects
from hedgerow.games.village_green.bot.survey import Survey
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.legality import Greens
from hedgerow.games.village_green.rules.state import State, Village


class Features:
    """The network's inputs. Made for one decision, as it counts the unseen cards once."""

    def __init__(
        self,
        game: VillageGreen,
        line_values: Mapping[str | None, LineValues],
        view: State,
        prospects: Prospects | None = None,
    ) -> None:
        """`prospects` from earlier in the game may stand in for a new count."""
        self.seat = view.seat
        self.prospects = prospects or Prospects(game.components, line_values, view)
        self.rivals = {
            seat: game.total(view, seat) for seat in range(len(view.villages)) if seat != self.seat
        }
        """The points of each other seat."""
        self._surveys: dict[tuple[Greens, tuple[str | None, ...]], Survey] = {}
        self._offers: dict[tuple[Survey, tuple[str, ...]], Inputs] = {}
        self._leader, self._race = self._size_up_rivals(view)

    def of(self, state: State) -> dict[str, Inputs]:
        """Every group of inputs."""
        village = state.villages[self.seat]
        survey = self.survey(village)
        return {
            "lines": survey.lines(),
            "spaces": survey.spaces(),
            "greens": survey.greens(village.hand, state.green_row),
            "awards": self.awards(survey, state),
            "table": self.table(state),
        }

    def survey(self, village: Village) -> Survey:
        key = village.greens, village.awards
        if key not in self._surveys:
            self._surveys[key] = Survey(self.prospects, *key)
        return self._surveys[key]

    def awards(self, survey: Survey, state: State) -> Inputs:
        key = survey, state.award_row
        if key not in self._offers:
            self._offers[key] = survey.awards(state.award_row)
        return self._offers[key]

    def table(self, state: State) -> Inputs:
        face_up = state.villages[self.seat].face_up
        if not self._leader:
            return {"face_up": face_up}
        quarter_rounds = 4 * len(state.award_deck) // len(state.villages)
        offer = self.awards(self._leader, state)
        return {
            "face_up": face_up,
            "award_quarter_rounds_up_to_4": min(quarter_rounds, 4),
            "award_quarter_rounds_up_to_8": min(quarter_rounds, 8),
            "award_quarter_rounds_up_to_14": min(quarter_rounds, 14),
            "award_quarter_rounds_up_to_24": min(quarter_rounds, 24),
            "awards_left_up_to_2": min(len(state.award_deck), 2),
            "green_rounds_up_to_8": min(len(state.green_deck) // len(state.villages), 8),
            "leader_bare_slot_gain": offer["bare_slot_gain_1"],
            "leader_covering_gain": offer["covering_gain_1"],
            **self._race,
        }

    def _size_up_rivals(self, view: State) -> tuple[Survey | None, Inputs]:
        """The rival most to be feared, and how near the rivals are to ending the game."""
        if view.solo:
            return None, {}
        villages, rivals = view.villages, self.rivals
        seat = max(rivals, key=lambda seat: UNIT * rivals[seat] + self.survey(villages[seat]).promise)
        leader, players = self.survey(villages[seat]), len(villages)
        gaps = min(villages[rival].greens.count(None) for rival in rivals)
        return leader, {
            **{f"fewest_rival_gaps_up_to_{most}": min(gaps, most) for most in (2, 4, 9)},
            "leader_promise": leader.promise,
            "leader_behind_best_rival": max(rivals.values()) - rivals[seat],
            "leader_bare_slot_par": sum([slot.expected for slot in leader.slots if not slot.award]),
            "leader_space_par": sum([each.par for each in leader.openings]),
            "leader_gaps": villages[seat].greens.count(None),
            "leader_face_up": villages[seat].face_up,
            "players_beyond_two": players - 2,
            "plays_last": self.seat == players - 1,
            "leader_plays_later": seat > self.seat,
        }
