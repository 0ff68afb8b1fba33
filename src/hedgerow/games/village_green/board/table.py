"""The whole table as a scene: the village, the supply, the rivals and the list of options."""

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.village_green.board.award_cards import is_whole
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.flights import HELD_AWARD
from hedgerow.games.village_green.board.layout import SMALLEST_VILLAGE, STRIP, Layout, plan
from hedgerow.games.village_green.board.options import OptionRow
from hedgerow.games.village_green.board.rivals import put_rivals, seats_shown
from hedgerow.games.village_green.board.supply import GROUPS
from hedgerow.games.village_green.board.supply_cards import SupplyCards
from hedgerow.games.village_green.board.supply_list import SupplyList
from hedgerow.games.village_green.board.targets import AWARDS, CORNER, SupplySpot, VillageCell, Zone
from hedgerow.games.village_green.board.upcoming import Upcoming
from hedgerow.games.village_green.board.village import cell_areas, put_in_play

_OPTIONS = 42
"""The width of the list of options."""
_UPCOMING_AWARDS = 8
"""The rows for a puzzle's award deck, beneath the awards that are on offer."""


def lay_out_table(area: Rect, sizes: SpriteSizes, cursor: Cursor) -> Scene:
    scene, puzzle = SceneBuilder(area, sizes), cursor.supply.open
    upcoming = STRIP + 1 + _UPCOMING_AWARDS if puzzle else 0
    layout = plan(area, bool(seats_shown(cursor.inputs)), upcoming, _rows_to_spare(cursor) if puzzle else 0)
    put_in_play(scene, layout.village, cursor)
    cursor.rows = (_put_cards if layout.green_height else _put_list)(scene, layout, cursor)
    if layout.rivals:
        put_rivals(scene, layout.rivals, cursor.game.components, cursor.inputs)
    _anchor(scene, layout.village, cursor)
    if cursor.option is not None:
        _put_options(scene, layout.village, cursor)
    return scene.done(layout.log)


def _rows_to_spare(cursor: Cursor) -> int:
    """Of the smallest village, whose top row is only tall for the sake of the wordiest awards."""
    across, down = SMALLEST_VILLAGE
    awards = [cursor.game.components.awards[each] for each in cursor.village.awards[:3] if each]
    for rows in range(STRIP, 0, -1):
        top = cell_areas(Rect(0, 0, across, down - rows))[VillageCell(1, 0)]
        if all(is_whole(award, top.width, top.height) for award in awards):
            return rows
    return 0


def _put_list(scene: SceneBuilder, layout: Layout, cursor: Cursor) -> list[list[SupplySpot]]:
    spots = cursor.supply.spots()
    if layout.upcoming:
        strip = Upcoming(scene, cursor)
        held = strip.held(layout.upcoming, cursor.supply.spots(Zone.GREEN_DECK))
        strip.put(layout.upcoming, held)
        spots = [spot for spot in spots if spot not in held]
    SupplyList(scene, cursor).put(layout.supply, spots, [zones[0] for zones in GROUPS])
    return [[spot] for spot in cursor.supply.spots()]


def _put_cards(scene: SceneBuilder, layout: Layout, cursor: Cursor) -> list[list[SupplySpot]]:
    """Returns the cards row by row, for the arrows."""
    cards, supply, rest, rows = SupplyCards(scene, cursor), cursor.supply, layout.supply, []
    for zones in GROUPS[:2]:
        place, rest = rest.split_top(1 + layout.green_height)
        rows.append(cards.put_row(place, zones))
    if later := supply.spots(Zone.GREEN_DECK)[1:]:
        strip = Upcoming(scene, cursor)
        rows_needed = next(
            n for n in range(1, len(later) + 1) if strip.held(rest._replace(height=n), later) == later
        )
        place, rest = rest.split_top(rows_needed)
        strip.put(place, later)
        rows.append(later)
    shown = []
    if layout.award_height:
        place, rest = rest.split_top(1 + layout.award_height)
        shown = cards.put_row(place, AWARDS)
    listed = [spot for spot in supply.spots(*AWARDS) if spot not in shown]
    if listed:
        SupplyList(scene, cursor).put(
            rest, listed, [Zone.AWARD_DECK if layout.award_height else Zone.AWARD_ROW]
        )
    return [row for row in (*rows, shown, *([spot] for spot in listed)) if row]


def _anchor(scene: SceneBuilder, village: Rect, cursor: Cursor) -> None:
    """A drawn card may be played at once, so its flight needs an end even when it is no longer there."""
    at, drawn, so_far = cursor.at, SupplySpot(Zone.HAND, 3), scene.done()
    held = at if cursor.choices.awarding and isinstance(at, VillageCell) else CORNER
    scene.anchor(cell_areas(village)[held], HELD_AWARD)
    if place := so_far.place_of(drawn) or so_far.place_of(SupplySpot(Zone.HAND, 2)):
        scene.anchor(place, drawn)


def _put_options(scene: SceneBuilder, village: Rect, cursor: Cursor) -> None:
    """Over the columns' awards and never the greens, so that a space named by a tip stays in sight."""
    options, first = cursor.options, cell_areas(village)[VillageCell(1, 1)]
    tall, left = min(len(options) + 2, first.y - scene.area.y), min(first.x, village.right - _OPTIONS)
    box = Rect(left, first.y - tall, village.right - left, tall)
    scene.fill(box, "card")
    if framed := tall == len(options) + 2:
        scene.spread("options", box)
    for index, option in enumerate(options):
        row, here = Rect(box.x + 1, box.y + framed + index, box.width - 2, 1), index == cursor.option
        scene.fill(row, "chosen" if here else "card")
        if here:
            scene.put("pointer", Rect(row.x + 1, row.y, 1, 1))
        scene.write(row.x + 3, row.y, option.label)
        scene.write(row.right - 2, row.y, option.key, "accent")
        scene.target(row, OptionRow(index))
