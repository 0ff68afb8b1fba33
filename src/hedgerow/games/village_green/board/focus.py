"""What `?` is asked about: the page for the thing under the cursor, and its sums on this board."""

from hedgerow.drawing.board import Focus
from hedgerow.engine.words import listed, sentence
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.targets import CORNER, SupplySpot, VillageCell, Zone
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import award_points
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature, Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SLOTS, SPACE_NAMES
from hedgerow.games.village_green.rules.moves import Discard, Finish, Reorder
from hedgerow.games.village_green.rules.state import COVERING, Village
from hedgerow.games.village_green.wording.awards import arithmetic
from hedgerow.games.village_green.wording.pieces import green_words

_FEATURE_TOPICS = {
    Feature.LAWN: "lawns",
    Feature.POND: "ponds",
    Feature.STRUCTURE: "structures",
    None: "trees",
}
_OPTION_TOPICS: dict[type, str] = {Reorder: "set-up", Finish: "solo", Discard: "discarding"}


def focus(cursor: Cursor) -> Focus:
    at, card, trial, village = cursor.at, cursor.card, cursor.trial, cursor.village
    if cursor.orders or cursor.option is not None:
        move = cursor.orders[0] if cursor.orders else cursor.options[max(cursor.option or 0, 0)].moves[0]
        return Focus(_OPTION_TOPICS.get(type(move), "village-card"))
    if at is None:
        return Focus("turn")
    if at == CORNER:
        return Focus("village-card", [f"This village card is face {'up' if village.face_up else 'down'}."])
    if trial and isinstance(trial.card, str) and at in trial.outcomes:
        card = trial.card
    if isinstance(card, str):
        worth = [_worth(cursor.game.components, village, card)] if cursor.inputs.points else []
        return Focus(f"award:{card}", worth)
    if isinstance(at, SupplySpot):
        if card:
            return Focus(_FEATURE_TOPICS[card.feature], [sentence(green_words(card))])
        return Focus("secrets" if at.zone is Zone.HAND else "drawing")
    if at.space is None:
        return Focus("awards", [f"An award here would score {LINE_NAMES[at.slot or 0]}."])
    topic = _FEATURE_TOPICS[card.feature] if card and cursor.view.phase not in COVERING else "placing"
    return Focus(topic, _about_space(cursor, at.space, card))


def _worth(components: Components, village: Village, award_id: str) -> str:
    if award_id in village.awards:
        slot = village.awards.index(award_id)
        return f"On {LINE_NAMES[slot]}: {arithmetic(components, village, slot)}."
    award = components.awards[award_id]
    worth = [f"{award_points(award, scoring.line(village, slot))} on {LINE_NAMES[slot]}" for slot in SLOTS]
    return f"It would score {listed(worth)}."


def _about_space(cursor: Cursor, space: int, card: Green | None) -> list[str]:
    components, village, trial = cursor.game.components, cursor.village, cursor.trial
    cell = VillageCell.of_space(space)
    lines = [f"{SPACE_NAMES[space]} holds the {green_words(card)}."] if card else []
    if trial and trial.move(cell) and (refusal := trial.refusal(cell)):
        lines.append(sentence(refusal))
    for slot, award in enumerate(village.awards):
        if award and space in LINES[slot] and cursor.inputs.points:
            where, title = LINE_NAMES[slot].capitalize(), components.awards[award].title
            lines.append(f"{where}, {title}: {arithmetic(components, village, slot)}.")
    return lines
