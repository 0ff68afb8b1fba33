"""A village alone: as it lies on the table, or where room is narrow with its awards listed beneath."""

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Finish
from hedgerow.drawing.text import width
from hedgerow.games.village_green.board.cards import view_of
from hedgerow.games.village_green.board.stock import badge, is_fine
from hedgerow.games.village_green.board.targets import CORNER, VillageCell
from hedgerow.games.village_green.board.village import VillageCards, put_village
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOTS, SPACES
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.awards import titles

SIZES = ((38, 19), (55, 18), (68, 24), (76, 28), (88, 32))
_LINE_NAME = 1 + max(map(len, LINE_NAMES))


def put_portrait(
    scene: SceneBuilder, components: Components, village: Village, owner: str, points: bool
) -> None:
    area = scene.area
    if area.width >= SIZES[1][0]:
        whole = area.centred(min(area.width, 4 * area.height), min(area.height, area.width // 2))
        put_village(scene, whole, components, village, owner, points)
        return
    cards = VillageCards(scene.sizes, components, village, village, owner, points)
    down = min((area.height - len(SLOTS) - 1) // 3, 6)
    whole = area.centred(area.width, min(area.height, 3 * down + len(SLOTS) + 1 + is_fine(scene.sizes)))
    head, rest = whole.split_top(whole.height - 3 * down - len(SLOTS))
    _put_heading(scene, head._replace(width=head.width - 1), cards)
    for space in SPACES:
        cell = VillageCell.of_space(space)
        left, right = (rest.x + rest.width * column // 3 for column in (cell.column - 1, cell.column))
        place = Rect(left, rest.y + (cell.row - 1) * down, right - left, down)
        scene.include(cards.card(place, cell))
        scene.anchor(place, cell)
    for slot in SLOTS:
        _put_award(scene, Rect(rest.x, rest.y + 3 * down + slot, rest.width - 1, 1), cards, slot)


def _put_heading(scene: SceneBuilder, area: Rect, cards: VillageCards) -> None:
    """The village card. Whatever shows a portrait this narrow names its owner."""
    village, worth, y = cards.shown, cards.components.village_points, area.bottom - 1
    if village.face_up:
        scene.spread("slip", area, "cream")
    else:
        scene.fill(area, "card")
    left = area.x + 1
    if is_fine(scene.sizes):
        view = Box(area.x, area.y, 4 * area.height, area.height)
        finish = Finish.SOLID if village.face_up else Finish.SPENT
        scene.spread(view_of(cards.components, village), view, finish=finish)
        left = view.cells.right + 1
    state = ("face down ", "dim") if not village.face_up else badge(worth, f" {worth:+} " * cards.points)
    right = scene.write_right(area.right, y, [state])
    scene.write(left, y, village.name * (width(village.name) < right - left))
    scene.anchor(area, CORNER)


def _put_award(scene: SceneBuilder, row: Rect, cards: VillageCards, slot: int) -> None:
    scene.anchor(row, VillageCell.of_slot(slot))
    award = cards.shown.awards[slot]
    if award:
        scene.spread("slip", row, "mist" if slot % 2 else "lavender")
    scene.write(row.x, row.y, LINE_NAMES[slot], "dim")
    left, right = row.x + _LINE_NAME, row.right
    if award is None:
        scene.write(left, row.y, "no award", "dim")
        return
    if cards.points:
        worth = scoring.slot_points(cards.components, cards.shown, slot)
        right = scene.write_right(right, row.y, [badge(worth, f"{worth:>2} ")])
    names = titles(cards.components.awards[award])
    scene.write(left, row.y, next((each for each in names if width(each) <= right - left), "an award"))
