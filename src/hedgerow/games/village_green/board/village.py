"""A 4x4 village: by itself, or with the card being tried."""

from typing import NamedTuple

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Finish, MarkKind, Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span
from hedgerow.games.village_green.board.award_cards import Footers, award_card, score_footers
from hedgerow.games.village_green.board.cards import vacancy, view_of, village_card
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.green_cards import green_card
from hedgerow.games.village_green.board.stock import badge, lay
from hedgerow.games.village_green.board.targets import CELLS, CORNER, SPACE_KEYS, VillageCell
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.moves import Reorder
from hedgerow.games.village_green.rules.state import Village


def cell_areas(area: Rect) -> dict[VillageCell, Rect]:
    """The awards have words to hold, so the top row is the tallest and the left column the widest."""
    across, down = (area.width - 3) // 4, max(4, min(area.height // 4, (area.height - 8) // 3))
    xs = [area.x, *(area.right - n * across for n in (3, 2, 1, 0))]
    ys = [area.y, *(area.bottom - n * down for n in (3, 2, 1, 0))]
    gap = int(down >= 8)
    return {
        cell: Rect(xs[x], ys[y], xs[x + 1] - xs[x] - gap * (across > 20), ys[y + 1] - ys[y] - gap)
        for cell in CELLS
        for x, y in [(cell.column, cell.row)]
    }


def put_village(
    scene: SceneBuilder, area: Rect, components: Components, village: Village, owner: str, points: bool = True
) -> None:
    """A village by itself, with no cursor."""
    cards = VillageCards(scene.sizes, components, village, village, owner, points)
    for cell, rect in cell_areas(area).items():
        scene.include(cards.card(rect, cell))
        scene.anchor(rect, cell)


def put_in_play(scene: SceneBuilder, area: Rect, cursor: Cursor) -> None:
    inputs, trial, game = cursor.inputs, cursor.trial, cursor.game
    now = shown = cursor.village
    tried = cursor.at if trial and cursor.at in trial.outcomes else None
    reordering = bool(cursor.orders) and isinstance(cursor.orders[0], Reorder)
    if trial and isinstance(tried, VillageCell):
        shown = trial.outcomes[tried].villages[inputs.seat]
    elif reordering:
        now = shown = game.advance(cursor.view, cursor.orders[0]).village
    cards = VillageCards(scene.sizes, game.components, now, shown, inputs.names[inputs.seat], inputs.points)
    for cell, rect in cell_areas(area).items():
        here = (cell.row == 0 and cell != CORNER) if reordering else cell == cursor.at and not cursor.orders
        if cell == tried:
            card = cards.card(rect, cell, finish=Finish.PREVIEW)
        elif trial and trial.move(cell):
            key = SPACE_KEYS[cell.space] if cursor.choices.placing and cell.space is not None else ""
            card = cards.card(rect, cell, cards.verdict(cell, trial.changes.get(cell)), key)
        else:
            card = cards.card(rect, cell)
        lay(scene, card, MarkKind.CURSOR if here else None)
        scene.target(rect, cell)
        if cell == cursor.marked:
            scene.put("tip", Rect(rect.right - 1, rect.y, 1, 1))


class VillageCards(NamedTuple):
    sizes: SpriteSizes
    components: Components
    now: Village
    shown: Village
    """As it would be with the card that is being tried."""
    owner: str
    points: bool

    def verdict(self, cell: VillageCell, change: int | None) -> Span | None:
        """Whether the card being tried may go on the cell, and what it would bring."""
        empty = cell.card(self.shown) is None
        if change is None:
            return ("no match", "dim") if empty else None
        worth = f" {change:+}" if change and self.points else ""
        return (f"{'fits' if empty else 'cover'}{worth}", "bold bad" if worth and change < 0 else "bold good")

    def card(
        self,
        area: Rect,
        cell: VillageCell,
        verdict: Span | None = None,
        key: str = "",
        finish: Finish = Finish.SOLID,
    ) -> Scene:
        sizes, village, card = self.sizes, self.shown, cell.card(self.shown)
        if cell == CORNER:
            view, worth = view_of(self.components, village), self.components.village_points
            return village_card(
                area, sizes, view, village.name, self.owner, village.face_up, worth if self.points else None
            )
        if card is None and cell.space is not None:
            return vacancy(area, sizes, "space", SPACE_NAMES[cell.space], verdict or ("", ""), key)
        slot = cell.slot or 0
        if card is None:
            return vacancy(area, sizes, "slot", LINE_NAMES[slot], verdict or ("no award", "dim"))
        if isinstance(card, str):
            award, line = self.components.awards[card], scoring.line(village, slot)
            tint = "mist" if cell.row % 2 else "lavender"
            return award_card(area, sizes, award, self._footers(slot, verdict), line, tint, finish)
        note, pond = None, self.components.pond_points
        if verdict:
            note = (f"[{key}] {verdict[0]}" if key else verdict[0], verdict[1])
        elif card.feature is Feature.POND and self.points:
            note = badge(pond, f" {pond:+} ")
        return green_card(area, sizes, card, note, finish)

    def _footers(self, slot: int, verdict: Span | None) -> Footers:
        if not self.points:
            return ((verdict,),) if verdict else ()
        before, after = (scoring.slot_points(self.components, each, slot) for each in (self.now, self.shown))
        plain = score_footers(after)
        if verdict:
            return (*((*each, (" ", ""), verdict) for each in plain[:-1]), (verdict,), *plain)
        if before != after and self.now.awards[slot] is not None:
            change = ((f"{before} → ", "dim"), badge(after, f" {after} "))
            return (change, (badge(after, f"→{after}"),), *plain)
        return plain
