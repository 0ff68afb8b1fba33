"""Why the expert likes a plan, in a sentence."""

from collections.abc import Sequence
from functools import reduce

from hedgerow.engine.words import counted, listed, sentence
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.line_values import UNIT
from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.effects import put
from hedgerow.games.village_green.rules.greens import LAWN, Feature, Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOTS, SPACE_NAMES
from hedgerow.games.village_green.rules.legality import placeable
from hedgerow.games.village_green.rules.scoring import ponds, slot_points
from hedgerow.games.village_green.rules.state import COVERING, Phase, State, Village
from hedgerow.games.village_green.wording.awards import short_title
from hedgerow.games.village_green.wording.pieces import green_words

LONGEST_TITLE = 40


def change_of_plan(
    plan: Sequence[moves.Move], course: Sequence[moves.Move], before: State, now: State
) -> str:
    """A sentence on why the advice has changed, if it has.

    `course` is the moves made since the plan was laid, and then the one that is now advised.
    """
    # Only the reasons for these moves speak of a later one.
    if not isinstance(plan[0], moves.TakeGreen | moves.TakeAward | moves.Cover):
        return ""
    if len(course) > len(plan) or course[-1] == plan[len(course) - 1]:
        return ""
    if set(now.green_row) - set(before.green_row) or set(now.award_row) - set(before.award_row):
        return "With a new card in the row, the plan has changed."
    return "On a closer look, the plan has changed."


class Reasons:
    """The reason for a plan's first move. The rest is only an example: a new card may change it."""

    def __init__(self, evaluator: Evaluator, view: State, plan: Sequence[moves.Move]) -> None:
        self._judge, self._view, self._village, self._plan = evaluator, view, view.village, plan
        self._components = evaluator.game.components
        self._survey = evaluator.features.survey(view.village)
        end = reduce(evaluator.game.advance, plan, view)
        village = end.villages[view.seat]
        stuck = view.solo and not placeable(village.greens, village.face_up)
        self._last = bool(end.ending or stuck) or view.turn + 1 == view.turn_limit
        """Whether no green can be placed after this turn, and so there is nothing to foretell."""

    def __str__(self) -> str:
        return sentence(self._clause(self._plan))

    def _clause(self, plan: Sequence[moves.Move]) -> str:
        view, legal = self._view, self._judge.game.legal_moves(self._view)
        match plan:
            case [moves.Place(card, space), *_]:
                return f"it {self._placing(card, space)}"
            case [moves.TakeGreen(taken), moves.Place(card, space), *_] if card is taken:
                return f"placed on {SPACE_NAMES[space]}, it {self._placing(card, space)}"
            case [moves.TakeGreen(taken), then, *_]:
                return self._keeping(taken, then)
            case [moves.TakeAward(award), moves.PlaceAward(slot), *_]:
                return f"on {LINE_NAMES[slot]} it {self._awarding(award, slot)}"
            case [moves.PlaceAward(slot), *_] if view.award:
                return f"there it {self._awarding(view.award, slot)}"
            case [moves.Draw(pile), *_]:
                return f"the deck is a better bet than the row: {self._odds(pile)}"
            case [moves.Refresh(pile), *_]:
                return f"little in the row suits the village, and {self._odds(pile)}"
            case [moves.Cover(), _, moves.Place(card, space), *_]:
                merit = self._placing(card, space, covering=True)
                return f"the {green_words(card)} on {SPACE_NAMES[space]} {merit}"
            case [moves.Cover(), *_]:
                return "a green that is free to go on top of another is the best chance of more points"
            case [moves.Discard(), *_] if not any(isinstance(each, moves.Place) for each in legal):
                return "no card in hand fits anywhere"
            case [moves.Discard(), *_] if self._last:
                return "no card in hand would add to the final score"
            case [moves.Discard(), *_]:
                return "no card in hand is worth a space yet, and this one is the least use to the awards"
            case [moves.Finish(), *_]:
                points = counted(self._judge.game.total(view, view.seat), "point")
                return f"nothing that could still be placed is likely to improve on {points}"
            case [moves.Reorder(), *_]:
                return "the village is empty, so any order of the awards is much like another"
        return "there is nothing left to draw"

    def _placing(self, card: Green, space: int, covering: bool = False) -> str:
        """A cover's sentence also has to name the card, so it says less."""
        before, components, view = self._village, self._components, self._view
        after = before._replace(greens=put(before.greens, space, card))
        changes = [
            (slot_points(components, after, slot) - slot_points(components, before, slot), LINE_NAMES[slot])
            for slot in SLOTS
        ]
        changes.append((components.pond_points * (ponds(after) - ponds(before)), "the pond"))
        if covering:
            changes.append((-components.village_points, "the village card"))
        gains = sorted([change for change in changes if change[0] > 0], reverse=True)
        parts, gain = [f"{points} for {what}" for points, what in gains], sum(points for points, _ in gains)
        merits = []
        if len(parts) == 1:
            merits.append(f"gains {parts[0]}")
        elif parts:
            merits.append(
                f"gains {gain}" if covering or len(parts) > 2 else f"gains {gain} ({', '.join(parts)})"
            )
        elif not self._last and (hope := self._expected_gain(after, brief=covering)):
            merits.append(hope)
        if card.feature is Feature.STRUCTURE and (view.award_row or view.award_deck):
            merits.append("brings an award" if merits else "is a structure, so it brings an award")
        cost = -sum(points for points, _ in changes if points < 0)
        if None in before.greens and None not in after.greens and not (view.solo or view.ending):
            merits.append("makes this round the last")
        if merits:
            return listed(merits) + (f", at a cost of {cost}" if cost else "")
        if cost:
            return f"costs {cost}" + ("" if self._last else " now, for a better chance later")
        if card is LAWN and not self._last:
            return "can be built on later, and meanwhile limits no neighbour"
        return f"{'replaces that card' if before.greens[space] else 'fills a space'} at no cost in points"

    def _expected_gain(self, after: Village, brief: bool) -> str:
        pairs = zip(self._survey.slots, self._judge.features.survey(after).slots, strict=True)
        rise, slot = max((new.expected - old.expected, slot) for slot, (old, new) in enumerate(pairs))
        if rise < UNIT // 4:
            return ""
        award = after.awards[slot]
        if not award:
            return f"readies {LINE_NAMES[slot]} for an award"
        title = short_title(self._components.awards[award])
        goal = "its award" if brief or len(title) > LONGEST_TITLE else title
        return f"builds {LINE_NAMES[slot]} towards {goal}"

    def _keeping(self, taken: Green, then: moves.Move) -> str:
        spaces = self._survey.spaces_for(taken)
        if isinstance(then, moves.Place):
            now = f"the {green_words(then.card)} in hand can go on {SPACE_NAMES[then.space]}"
            spaces = [wish for wish in spaces if wish[1] != then.space]
        else:
            now = "nothing is worth placing"
        if spaces and then != moves.Discard(taken) and not self._last:
            return f"keep it for {SPACE_NAMES[spaces[0][1]]} later; this turn {now}"
        return f"a green must be drawn first, and then {now}"

    def _awarding(self, award: str, slot: int) -> str:
        before, components = self._village, self._components
        points = slot_points(components, before._replace(awards=put(before.awards, slot, award)), slot)
        covered, survey = slot_points(components, before, slot), self._survey.slots[slot]
        expected = round(survey.line.under[award] / UNIT)
        if self._last or expected == points:
            text = f"scores {points}"
        else:
            text = f"scores {points} now and should end near {expected}"
        if not before.awards[slot]:
            return f"{text}, in a slot that was empty"
        if self._last:
            return f"{text}, in place of an award that scores {covered}"
        return f"{text}, in place of an award that should end near {round(survey.expected / UNIT)}"

    def _odds(self, pile: moves.Deck) -> str:
        prospects, village = self._judge.features.prospects, self._village
        if pile is moves.Deck.AWARDS:
            awards = prospects.unseen_awards
            good = sum(map(self._improves, awards))
            verb = "would" if self._last else "should"
            return f"{good} of the {counted(len(awards), 'unseen award')} {verb} add points"
        fitting, unseen = placeable(village.greens, self._view.phase in COVERING), prospects.unseen_greens
        good = sum(gain > 0 for card in unseen for gain, _ in self._survey.spaces_for(card)[:1])
        of = f"of the {counted(len(unseen), 'unseen green')}"
        if good and not self._last:
            return f"{good} {of} would suit a space well"
        return f"{sum(card.flower in fitting for card in unseen)} {of} would fit"

    def _improves(self, award: str) -> bool:
        if not self._last:
            return self._survey.slots_for(award)[0][0] > 0
        village, components = self._village, self._components
        offered = village._replace(awards=(award,) * len(SLOTS))
        # In solo, only a structure's award may cover another.
        covers = not self._view.solo or self._view.phase is Phase.STRUCTURE_DRAW
        slots = [slot for slot in SLOTS if covers or not village.awards[slot]]
        return any(
            slot_points(components, offered, slot) > slot_points(components, village, slot) for slot in slots
        )
