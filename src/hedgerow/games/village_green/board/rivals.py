"""The other villages in miniature, each of which keeps its place whoever is on show."""

from enum import IntEnum
from functools import lru_cache
from itertools import product
from math import ceil

from hedgerow.drawing.board import BoardInput, Visit
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, plain, shorten_name, width, wrap
from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.board.faces import coloured
from hedgerow.games.village_green.board.green_cards import feature, flower_name, stand_features, thumbnail
from hedgerow.games.village_green.board.stock import is_fine, is_framed
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.games.village_green.wording.awards import wanted

_NARROWEST = 12
_NAME = 17
"""The room for any flower's name, a small picture of its feature, and a space."""


class _Detail(IntEnum):
    """How much is shown of a rival's greens."""

    COUNT = 0
    BADGES = 1
    FLOWER_NAMES = 2
    NAMES = 3
    PAINTINGS = 4


def seats_shown(inputs: BoardInput[State]) -> list[int]:
    """With more than one rival the seat on show has a place too, or the others would shift."""
    seats = range(len(inputs.names))
    return [seat for seat in seats if len(seats) > 2 or seat != inputs.seat]


def put_rivals(scene: SceneBuilder, area: Rect, components: Components, inputs: BoardInput[State]) -> None:
    seats = seats_shown(inputs)
    for seat, place in zip(seats, _places(area, scene.sizes, len(seats)), strict=True):
        village, name = inputs.view.villages[seat]._replace(hand=()), inputs.names[seat]
        scene.include(
            _miniature(place, scene.sizes, components, village, name, seat == inputs.seat, inputs.points)
        )
        scene.target(place, Visit(seat))


@lru_cache(16)
def _places(area: Rect, sizes: SpriteSizes, count: int) -> list[Rect]:
    """In whichever rows and columns show the most."""

    def tile(abreast: int) -> Rect:
        return Rect(0, 0, area.width // abreast, area.height // ceil(count / abreast))

    def merit(abreast: int) -> tuple[bool, _Detail, int]:
        each = tile(abreast)
        return each.width >= _NARROWEST and each.height > 0, _detail(each, sizes)[0], each.width * each.height

    abreast = max(range(1, count + 1), key=merit)
    each = tile(abreast)
    return [
        each.moved(area.x + n % abreast * each.width, area.y + n // abreast * each.height)
        for n in range(count)
    ]


def _detail(tile: Rect, sizes: SpriteSizes) -> tuple[_Detail, Rect]:
    """The most that a miniature of this size can show, and the room that each green then takes."""
    across, down = (tile.width - 1) // 3, (tile.height - 1) // 3
    if is_fine(sizes) and across >= 4 and down >= 1 and (across < _NAME or down > 1):
        high = max(1, min((tile.height - 2) // 3, across // 3, 3))
        return _Detail.PAINTINGS if across > 4 else _Detail.BADGES, Rect(
            0, 0, min(across, 4 * high + 3), high
        )
    pictures = not is_framed(sizes) and down >= 2
    if pictures and across >= 11:
        return _Detail.PAINTINGS, Rect(0, 0, min(across, 13), 3 if tile.height > 11 else 2)
    if across >= _NAME and down >= 1:
        return _Detail.NAMES if down > 1 else _Detail.FLOWER_NAMES, Rect(0, 0, _NAME, min(down, 2))
    return (
        (_Detail.BADGES, Rect(0, 0, 6, 2)) if pictures and across >= 6 else (_Detail.COUNT, Rect(0, 0, 0, 0))
    )


@lru_cache(32)
def _miniature(
    area: Rect,
    sizes: SpriteSizes,
    components: Components,
    village: Village,
    name: str,
    on_show: bool,
    points: bool,
) -> Scene:
    scene, (detail, each) = SceneBuilder(area, sizes), _detail(area, sizes)
    total = scoring.total(components, village)
    room = area.width - 1 if area.height > 1 else area.width // 2
    scores = [f" {counted(total, 'point')}", f" {total}"] if points else [""]
    score = next((text for text in scores if width(name + text) <= room), scores[-1])
    title = (shorten_name(name, room - len(score)), "bold reverse gold" if on_show else "bold")
    end = scene.write(area.x, area.y, [title, (score, "gold")])
    _, body = area._replace(width=area.width - 1).split_top(1)
    if detail:
        _put_greens(scene, body, village, detail, each)
    beside, below = body.split_left(3 * each.width, 1)[1], body.split_top(3 * each.height)[1]
    rooms = [below, beside] if body.height else [Rect(end + 2, area.y, area.right - end - 2, 1)]
    for line, place in product(_summaries(components, village, counting=not detail), rooms):
        longest = max(map(len, plain(line).split(" ")))
        if longest <= place.width and len(wrap(line, place.width)) <= place.height:
            scene.paragraph(place, line, "dim")
            break
    return scene.done()


def _put_greens(scene: SceneBuilder, body: Rect, village: Village, detail: _Detail, each: Rect) -> None:
    for space, card in enumerate(village.greens):
        place = each.moved(body.x + space % 3 * each.width, body.y + space // 3 * each.height)
        if detail in (_Detail.NAMES, _Detail.FLOWER_NAMES):
            place = place._replace(width=_NAME - 1)
            scene.fill(place, "card" if space % 2 == 0 else "ground")
            end = scene.write(place.x, place.y, [flower_name(card) if card else ("empty", "faint")])
            if card and card.flower and detail is _Detail.NAMES:
                scene.write(place.x, place.y + 1, [feature(card)])
            elif card and card.flower and not is_framed(scene.sizes):
                across = min(place.right - end, 4 if card.trees[1:] else 3)
                stand_features(scene, Box(place.right - across, place.y, across, 1), card)
        elif card:
            thumbnail(scene, place, card, features=detail is _Detail.PAINTINGS)
        else:
            scene.spread("space", Box(place.x, place.y, place.width - 0.3, place.height - 0.1))


def _summaries(components: Components, village: Village, counting: bool) -> list[Line]:
    """How many awards it has and, with room, what they pay for. `counting` adds how many greens."""
    awards = [components.awards[award] for award in village.awards if award]
    things = list(dict.fromkeys(thing.plural for award in awards for thing in wanted(award)))
    greens = counted(sum(map(bool, village.greens)), "green").replace(" ", "\u00a0")
    count = counted(len(awards), "award").replace(" ", "\u00a0")
    texts = [f"{count}, some for {listed(things[:some])}" for some in range(len(things) - 1, 0, -1)]
    texts = [f"{count} for {listed(things)}", f"awards: {', '.join(things)}", *texts] if things else []
    if counting:
        texts = [*(f"{greens}, {text}" for text in (*texts, count)), greens]
    else:
        texts += [f"holds {count}", count]
    return [coloured(text) for text in texts]
