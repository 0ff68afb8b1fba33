"""Why the expert likes a plan, in a sentence."""

from collections.abc import Sequence

from hedgerow.engine.words import counted, listed, sentence
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.line_values import UNIT
from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.effects import put
from hedgerow.games.village_green.rules.greens import LAWN, Feature, Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOTS, SPACE_NAMES
from hedgerow.games.village_green.rules.legality import placeable
from hedgerow.games.village_green.rules.scoring import ponds, slot_points
from hedgerow.games.village_green.rules.state import State, Village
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
    def __init__(self, evaluator: Evaluator, view: State) -> None:
        self._judge, self._view, self._village = evaluator, view, view.village
        self._components = evaluator.game.components
        self._survey = evaluator.features.survey(view.village)

    def of(self, plan: Sequence[moves.Move]) -> str:
        """The reason for the plan's first move. The rest is only an example: a new card may change it."""
        return sentence(self._clause(plan))

    def _clause(self, plan: Sequence[moves.Move]) -> str:
        view = self._view
        match plan:
            case [moves.Place(card, space), *_]:
                return f"it {self._placing(card, space)}"
            case [moves.TakeGreen(taken), moves.Place(card, space), *_] if card is taken:
                return f"on {SPACE_NAMES[space]}, say, it {self._placing(card, space)}"
            case [moves.TakeGreen(taken), then, *_]:
                return self._keeping(taken, then)
            case [moves.TakeAward(award), moves.PlaceAward(slot), *_]:
                return f"on {LINE_NAMES[slot]}, say, it {self._awarding(award, slot)}"
            case [moves.PlaceAward(slot), *_] if view.award:
                return f"there it {self._awarding(view.award, slot)}"
            case [moves.Draw(pile), *_]:
                return f"the deck is a better bet than the row: {self._odds(pile)}"
            case [moves.Refresh(pile), *_]:
                return f"little in the row suits your village, and {self._odds(pile)}"
            case [moves.Cover(), _, moves.Place(card, space), *_]:
                merit = self._placing(card, space, covering=True)
                return f"the {green_words(card)} on {SPACE_NAMES[space]} {merit}"
            case [moves.Cover(), *_]:
                return (
                    "a green from the deck, free to go on top of another, is your best chance of more points"
                )
            case [moves.Discard(card), *_] if not self._survey.spaces_for(card):
                return "it fits nowhere in your village, and no other card is worth a space yet"
            case [moves.Discard(), *_]:
                return "no card in hand is worth a space yet, and this one is the least use to your awards"
            case [moves.Finish(), *_]:
                points = counted(self._judge.game.total(view, view.seat), "point")
                return f"nothing that you could still place is likely to improve on your {points}"
            case [moves.Reorder(), *_]:
                return "your village is empty, so any order of the awards is much like another"
        return "there is nothing left to draw"

    def _placing(self, card: Green, space: int, covering: bool = False) -> str:
        before, components = self._village, self._components
        most = 1 if covering else 2  # a cover's sentence also has to name the card
        after = before._replace(greens=put(before.greens, space, card))
        changes = [
            (slot_points(components, after, slot) - slot_points(components, before, slot), LINE_NAMES[slot])
            for slot in SLOTS
        ]
        changes.append((components.pond_points * (ponds(after) - ponds(before)), "the pond"))
        if covering:
            changes.append((-components.village_points, "the village card"))
        gains = sorted([change for change in changes if change[0] > 0], reverse=True)[:most]
        merits = [f"gains {listed([f'{points} for {what}' for points, what in gains])}"] if gains else []
        if not gains and (gain := self._expected_gain(after, brief=covering)):
            merits.append(gain)
        if card.feature is Feature.STRUCTURE and (self._view.award_row or self._view.award_deck):
            merits.append("brings an award" if merits else "is a structure, so it brings an award")
        if None in before.greens and None not in after.greens and not (self._view.solo or self._view.ending):
            merits.append("ends the game")
        if card is LAWN and not merits:
            return "can be built on later, and meanwhile limits no neighbour"
        if cost := -sum(points for points, _ in changes if points < 0):
            return (
                f"{listed(merits[:most])}, at a cost of {cost}"
                if merits
                else f"costs {cost} now, for a better chance later"
            )
        return listed(merits[: most + 1]) or "fills a space at no cost to your awards"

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
            now = f"your {green_words(then.card)} could go on {SPACE_NAMES[then.space]}"
            spaces = [wish for wish in spaces if wish[1] != then.space]
        else:
            now = "nothing is worth placing"
        if spaces and then != moves.Discard(taken):
            return f"as things stand, it could wait for {SPACE_NAMES[spaces[0][1]]}, while {now}"
        return f"it turns up a new card in the row, and as things stand {now}"

    def _awarding(self, award: str, slot: int) -> str:
        before = self._village
        after = before._replace(awards=put(before.awards, slot, award))
        points, line = slot_points(self._components, after, slot), self._survey.slots[slot].line
        expected = round(line.under[award] / UNIT)
        text = f"scores {points}" + (f" now, and should end near {expected}" if expected != points else "")
        if not before.awards[slot]:
            return f"{text}, and fills an empty slot"
        covered = round(self._survey.slots[slot].expected / UNIT)
        if covered < expected:
            return f"{text}, where the award it covers promises {covered}"
        return f"{text}, and no other slot leaves the village better off"

    def _odds(self, pile: moves.Deck) -> str:
        prospects = self._judge.features.prospects
        if pile is moves.Deck.GREENS:
            fitting = placeable(self._village.greens, False)
            unseen = prospects.unseen_greens
            if not fitting:
                return f"any of {counted(len(unseen), 'unseen green')} may come up"
            good = sum(gain > 0 for card in unseen for gain, _ in self._survey.spaces_for(card)[:1])
            if good:
                return f"{good} of the {len(unseen)} unseen greens would suit a space well"
            return f"{sum(card.flower in fitting for card in unseen)} of the {len(unseen)} unseen greens fit"
        awards = prospects.unseen_awards
        good = sum(self._survey.slots_for(award)[0][0] > 0 for award in awards)
        return f"{good} of the {len(awards)} unseen awards would improve a line"
