"""All that lies on the table, in words."""

from collections.abc import Iterator, Sequence

from hedgerow.engine.words import counted
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SPACE_NAMES
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.games.village_green.wording.pieces import award_words, green_words, in_order


def position_words(components: Components, view: State, names: Sequence[str], points: bool) -> list[str]:
    # The village of the player to move comes last, nearest to the prompt.
    seats = [(view.seat + step) % len(names) for step in range(1, len(names) + 1)]
    lines = [
        line for seat in seats for line in _village(components, view.villages[seat], names[seat], points)
    ]
    lines.append(f"Green row: {'; '.join(map(green_words, view.green_row)) or 'empty'}.")
    lines.append(f"Green deck: {counted(len(view.green_deck), 'card')}.")
    if view.green_deck and HIDDEN not in view.green_deck:
        lines.append(f"  From the top: {in_order(components, view.green_deck)}.")
    lines.append("Award row:" if view.award_row else "Award row: empty.")
    lines += [f"  {award_words(components, award)}" for award in view.award_row]
    lines.append(f"Award deck: {counted(len(view.award_deck), 'card')}.")
    if HIDDEN_AWARD not in view.award_deck:
        # Numbers would be taken for those of the moves.
        lines += [
            f"  {'Then' if place else 'On top'}: {award_words(components, award)}"
            for place, award in enumerate(view.award_deck)
        ]
    if view.award:
        lines.append(f"Award to place: {award_words(components, view.award)}")
    return lines


def _village(components: Components, village: Village, name: str, points: bool) -> Iterator[str]:
    worth = f", {counted(scoring.total(components, village), 'point')}" if points else ""
    yield f"{name}: {village.name}, village card face {'up' if village.face_up else 'down'}{worth}."
    for spaces in LINES[3:]:
        cards = [(SPACE_NAMES[space], village.greens[space]) for space in spaces]
        yield "  " + "; ".join(f"{at} {green_words(card) if card else 'empty'}" for at, card in cards)
    for slot, award in enumerate(village.awards):
        if award:
            worth = f", now {scoring.slot_points(components, village, slot)}" if points else ""
            yield f"  {LINE_NAMES[slot]}: {award_words(components, award)}{worth}"
    if HIDDEN in village.hand:
        yield f"  hand: {counted(len(village.hand), 'card')}"
    else:
        yield f"  hand: {'; '.join(map(green_words, village.hand))}"
