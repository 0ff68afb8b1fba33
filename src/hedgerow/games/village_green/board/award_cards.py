"""An award on a card: its title, what it wants, a picture of that, and what it scores."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Finish, Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, spans, width, wrap
from hedgerow.engine.words import counted
from hedgerow.games.village_green.board.faces import Brevity, Face, coloured, face
from hedgerow.games.village_green.board.stock import badge, caption, face_of, is_fine, is_framed, printable
from hedgerow.games.village_green.rules.awards import Award, CardLine, Thing
from hedgerow.games.village_green.rules.greens import Colour, Kind, Tree
from hedgerow.games.village_green.wording.awards import label, titles, wanted

Footers: TypeAlias = tuple[tuple[Span, ...], ...]
"""Ways to say what a card scores, the fullest first."""

_CORNER = 3
"""The least room for the score, where it must share a row."""
_MOST_EMBLEMS = 3
_EMBLEMS: Mapping[str, Sequence[tuple[str, str]]] = {
    **{f"{colour} {kind}": [(f"{kind}-badge", colour), (kind, colour)] for colour in Colour for kind in Kind},
    **{f"{colour} flower": [("flower-badge", colour)] for colour in Colour},
    **{kind: [(f"{kind}-badge", "any")] for kind in Kind},
    **{tree: [(tree, "")] for tree in (*Tree, "tree")},
    "lawn": [("icon-lawn", "")],
    "pond": [("pond", "")],
    "pond or empty space": [("pond", "")],
    "structure": [("structure-1", "")],
    "green card": [("icon-card", "")],
    "pair of like trees": [("oak", "")] * 2,
    "trio of like trees": [("oak", "")] * 3,
    "tree species": [(tree, "") for tree in Tree],
    "colour": [("flower-badge", colour) for colour in Colour],
    "flower type": [(f"{kind}-badge", "any") for kind in Kind],
}


class _Setting(NamedTuple):
    title: Face
    rule: Face
    footer: bool
    """Whether the score has a row to itself."""


def score_footers(points: int) -> Footers:
    texts = (f" {counted(points, 'point')} ", counted(points, "point"), f" {points} ", str(points))
    return tuple((badge(points, text),) for text in texts)


def is_whole(award: Award, across: int, down: int) -> bool:
    """Whether a card of this size can say all that the award wants."""
    return any(_settings(award, across, down, None))


@lru_cache(512)
def award_card(
    area: Rect,
    sizes: SpriteSizes,
    award: Award,
    footers: Footers = (),
    line: CardLine | None = None,
    tint: str = "lavender",
    finish: Finish = Finish.SOLID,
) -> Scene:
    """`line` is the row or column that it lies on."""
    scene = SceneBuilder(area, sizes)
    setting = next(_settings(award, area.width, area.height, line), None) or _named(award, area)
    spare = area.width - max(map(width, (*setting.title[1:], *setting.rule)))
    tight = is_framed(sizes) and (spare < 5 or not setting.footer)
    scene.spread("card-corners" if tight else "card", face_of(area, 0), tint)
    scene.spread("title-band", face_of(area._replace(height=len(setting.title)), 0), finish=finish)
    if not setting.title:
        # With no title to begin it, a card would run on from the one above.
        x = area.x if spare > 1 else area.right - 1
        scene.spread("spine", Box(x, area.y, 0.6, area.height - (setting.footer or 0.5)), finish=finish)
    if setting.footer:
        _set_roomy(scene, award, setting, footers, finish)
    else:
        _set_crowded(scene, setting, footers)
    return scene.done()


def _set_roomy(
    scene: SceneBuilder, award: Award, setting: _Setting, footers: Footers, finish: Finish
) -> None:
    area, (title, rule, _) = scene.area, setting
    for y, row in enumerate(title, area.y):
        caption(scene, area, y, row, _title_ink(scene))
    _, body = (
        printable(area, scene.sizes)
        ._replace(height=area.height - 1)
        .split_top(len(title) or (is_framed(scene.sizes) and len(rule) + 1 < area.height))
    )
    across = max(map(width, rule))
    text = _illustrate(scene, body, award, (across, len(rule)), finish).centred(across, len(rule))
    left = max(text.x, area.x + (not title and across < area.width - 1))
    for y, row in enumerate(rule, text.y):
        _write_row(scene, left, y, row, y == area.y)
    caption(scene, area, area.bottom - 1, _fitting(footers, area.width - 2))


def _set_crowded(scene: SceneBuilder, setting: _Setting, footers: Footers) -> None:
    """The score shares a row: if it can, one where it won't be read as a part of the rule."""
    area, (title, rule, _) = scene.area, setting
    rows = [*title, *rule]
    order = [*range(len(title))[-1:], *reversed(range(len(title), len(rows)))]
    shared = next(n for gap in (1, 0) for n in order if width(rows[n]) + gap + _CORNER < area.width)
    x = area.x + (max(width(rows[shared]) + _CORNER, *map(width, rows)) < area.width - 1)
    for n, row in enumerate(rows):
        _write_row(scene, x, area.y + n, spans(row, _title_ink(scene) if n < len(title) else ""), n != shared)
    end = x + width(rows[shared])
    room = area.right - 1 - end
    score = spans(_fitting(footers, max(room - 1, _CORNER)))
    # Blanks keep a frame's line from being read as a minus.
    scene.write(end, area.y + shared, [(" " * (room - width(score)), ""), *score])


def _write_row(scene: SceneBuilder, x: int, y: int, row: Line, padded: bool) -> None:
    """`padded` sets it off from a frame that it may lie on."""
    edge = padded and is_framed(scene.sizes) and x + width(row) < scene.area.right - 1
    scene.write(x, y, [*spans(row), (" " * edge, "")])


def _title_ink(scene: SceneBuilder) -> str:
    return "bold gold" if is_framed(scene.sizes) else "bold"


def _fitting(footers: Footers, room: int) -> Line:
    return next((each for each in footers if width(each) <= room), "")


def _settings(award: Award, across: int, down: int, line: CardLine | None) -> Iterator[_Setting]:
    """Best first. The rule is always whole, and the title is left out only when nothing else will do."""
    own, rooms = [coloured(row) for row in label(award)], (across - 2, across - 1)
    brevities = (Brevity.FULL, Brevity.SHORT), (Brevity.BARE,)
    for names, footer, allowed in product((titles(award), [""]), (True, False), brevities):
        for title, brevity, room in product(names, allowed, rooms):
            if (heading := _title_rows(title, room)) is None:
                continue
            rows = down - len(heading) - footer
            made = face(award, room, rows, line, brevity)
            for rule in filter(None, (own, made) if down <= 6 else (made, own * (brevity is Brevity.BARE))):
                corner = footer or min(map(width, [*heading[-1:], *rule])) + _CORNER <= room
                if len(rule) <= rows and max(map(width, rule)) <= room and corner:
                    yield _Setting(heading, rule, footer)


def _title_rows(title: str, room: int) -> Face | None:
    """None if a word of it would have to be broken."""
    if not title:
        return []
    return wrap(title, room) if max(map(width, title.split())) <= room else None


def _named(award: Award, area: Rect) -> _Setting:
    """For an owner's award that is too long for its card. A part of its rule would mislead."""
    headings = (_title_rows(title, area.width - 2) for title in titles(award))
    heading = next((rows for rows in headings if rows and len(rows) <= area.height - 2), [])
    return _Setting(heading, [[("long rule", "dim")]], True)


def _illustrate(scene: SceneBuilder, body: Rect, award: Award, rule: tuple[int, int], finish: Finish) -> Rect:
    """Pictures of what it wants, above the rule or beside it. Returns the room that is left for the rule."""
    (across, down), sizes = rule, scene.sizes
    pictures = _emblems(wanted(award))
    # A flower's badge can stand alone, but one thing of several would mislead.
    least = [picture for picture in pictures if picture[0] not in tuple(Kind)]
    spare = body.height - down
    above, under = body.split_top(min(spare - (spare > 4), 6))
    beside, after = body.split_left(min(body.width - across - 2, 8))
    for room, rest, shown in (
        (above.inset(1, 0), under, least if is_framed(sizes) else pictures),
        (beside.split_left(1)[1], after, least),
    ):
        if (
            room.height >= 2
            and room.width >= 3 * len(shown)
            and _put_abreast(scene, Box(*room), shown, finish)
        ):
            return rest
    return body


def _emblems(things: Sequence[Thing]) -> Sequence[tuple[str, str]]:
    pictures = [picture for thing in things for picture in _EMBLEMS.get(thing.name, ())]
    if len(pictures) > _MOST_EMBLEMS:
        pictures = list(dict.fromkeys(pictures))[:_MOST_EMBLEMS]
    return pictures or [("rosette", "")]


def _put_abreast(scene: SceneBuilder, room: Box, pictures: Sequence[tuple[str, str]], finish: Finish) -> bool:
    """All of them, or none."""
    fine, gap = is_fine(scene.sizes), (len(pictures) > 1) / 4
    if fine:
        room = room.inset(0, 0.15)
    each = min(room.width / len(pictures), 2 * room.height + 2)
    if not all(scene.sizes.fit(name, each - 2 * gap, room.height) for name, _ in pictures):
        return False
    if not fine:
        # With no outlines, what is white or yellow would be lost on the card.
        scene.spread("meadow", room, finish=finish)
    left = room.middle.x - each * len(pictures) / 2
    for index, (name, tint) in enumerate(pictures):
        place = Box(left + index * each, room.y, each, room.height).inset(gap, 0)
        scene.put(name, place, tint=tint, finish=finish)
    return True
