"""A whole garden as one picture. `draw_garden` needs no board around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Span, width
from hedgerow.games.pergola.board import air, arbour, lavender
from hedgerow.games.pergola.board.backdrop import SOIL_ROWS, landscape, plain_backdrop
from hedgerow.games.pergola.board.hollyhocks import can_paint_hollyhocks, draw_hollyhocks
from hedgerow.games.pergola.board.magnolia import can_paint_magnolia, draw_magnolia
from hedgerow.games.pergola.board.picture import MARK, Marks, Picture
from hedgerow.games.pergola.board.targets import Target, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Lantern
from hedgerow.games.pergola.rules.scoring import Scorer

SMALLEST_GARDEN = (54, 12)
_PAINTED_FROM = (90, 16)


@dataclass(frozen=True)
class Dressing:
    """What a board adds to the picture of a garden."""

    points: bool = True
    before: Garden | None = None
    """If the garden is a preview, the one that it would replace. Points that differ stand out."""
    marks: Marks = field(default_factory=Marks)
    captions: Mapping[Target, str] = field(default_factory=dict)
    """A few words for each choice in the garden. One that has no place in the picture becomes a button."""
    ready: Sequence[Lantern] = ()
    """The lanterns that can be used now."""


def draw_garden(
    canvas: Canvas, area: Rect, scorer: Scorer, garden: Garden, dressing: Dressing | None = None
) -> None:
    """In pixel art if the terminal allows and the garden fits, else in glyphs. It needs `SMALLEST_GARDEN`."""
    dressing = dressing or Dressing()
    stage = area.centred(min(area.width, 132), area.height)
    painted = canvas.look.pixels and _can_paint(stage, garden)
    if painted:
        backdrop = landscape(area.width, area.height, canvas.look.theme)
    else:
        backdrop = plain_backdrop(area.width, area.height)
    scene = _Scene(Picture(canvas, area, backdrop), scorer, garden, dressing)
    if painted:
        scene.paint(stage)
        scene.add_buttons(stage.right - 32, stage.bottom - 13)
    else:
        scene.write(area.centred(min(area.width, 84), area.height))
        scene.add_buttons(area.x + 3, area.y + 1)
    scene.picture.finish(dressing.marks)


class _Scene:
    def __init__(self, picture: Picture, scorer: Scorer, garden: Garden, dressing: Dressing) -> None:
        self.picture, self.garden, self.dressing, self.tables = picture, garden, dressing, scorer.tables
        self.points = {line.category: line.points for line in scorer.score(garden).lines}
        before = scorer.score(dressing.before).lines if dressing.before else ()
        self.changes = {line.category: self.points[line.category] - line.points for line in before}

    def label(self, category: str) -> list[Span]:
        name = category.removesuffix(" pots")
        if not self.dressing.points:
            return [(name, "dim")]
        change = self.changes.get(category, 0)
        ink = "bold text" if not change else f"bold underline {'good' if change > 0 else 'bad'}"
        return [(f"{name} ", "dim"), (str(self.points[category]), ink)]

    def write_labels(self, x: int, room: int, y: int, *categories: str) -> None:
        """Side by side, in the middle of the room."""
        labels = [self.label(category) for category in categories]
        needed = sum(map(width, labels))
        gap = 2 if needed + 2 * len(labels) <= room else 1
        x += max(0, (room - needed - gap * (len(labels) - 1)) // 2)
        for category, label in zip(categories, labels, strict=True):
            self.picture.place(part(category), Rect(x, y, width(label), 1))
            x = self.picture.write(x, y, label) + gap

    def bed(self, area: Rect, *categories: str) -> Rect:
        """Let the mouse find the first category anywhere in the bed, and label the soil under it."""
        self.picture.canvas.target(area, part(categories[0]))
        for y, category in enumerate(categories, area.bottom + 1):
            self.write_labels(area.x, area.width, y, category)
        return area

    def honey(self, x: int, room: int, y: int) -> None:
        label = self.label("honey pots")
        meter = arbour.honey_meter(self.tables, self.garden, room - width(label) - 1)
        self.picture.place(part("honey pots"), self.picture.centre(x, room, y, [*meter, (" ", ""), *label]))

    def write(self, area: Rect) -> None:
        """Three beds, with the lavender in front of the pergola."""
        picture, garden = self.picture, self.garden
        lawn = area.bottom - SOIL_ROWS - 1
        picture.write(picture.area.x, lawn, "„" * picture.area.width, "green")
        stalks, tree, frame = _beds(Rect(area.x, area.y + 1, area.width, lawn - area.y - 1), (14, 19, 21))
        draw_hollyhocks(picture, self.bed(stalks, "hollyhocks", "butterflies"), garden, painted=False)
        draw_magnolia(picture, self.bed(tree, "magnolias", "ladybugs"), garden, painted=False)

        rows = min(frame.height + 1, 14)
        posts = Rect(frame.x, lawn + 1 - rows, frame.width, rows - lavender.WRITTEN_ROWS - 1)
        picture.canvas.target(posts, part("buttercups"))
        arbour.write_arbour(picture, posts, garden, self.dressing.ready)
        self.write_labels(posts.x, posts.width, posts.y, "buttercups")
        self.honey(posts.x, posts.width, posts.bottom)
        for y in range(posts.bottom + 1, lawn + 1):
            picture.write(frame.x, y, "║", "brown")
            picture.write(frame.right - 1, y, "║", "brown")
        front = Rect(frame.x + 1, posts.bottom + 1, frame.width - 2, lavender.WRITTEN_ROWS)
        picture.canvas.target(front, part("lavender"))
        lavender.draw_lavender(picture, front, garden, painted=False)
        self.write_labels(frame.x, frame.width, lawn + 1, "lavender", "bees")
        self.write_labels(frame.x, frame.width, lawn + 2, "cascade")

        left = air.write_birdhouse(picture, area.x, area.y, garden) + 1
        self.write_labels(left, 0, area.y, "leaves")
        right = area.right - width(self.label("dragonflies"))
        self.write_labels(right, 0, area.y, "dragonflies")
        air.draw_dragonflies(picture, Rect(right - 5, area.y, 4, 1), garden, painted=False)
        air.draw_loose(picture, Rect(area.x + 19, area.y, area.width - 39, 1), garden, painted=False)

    def paint(self, area: Rect) -> None:
        """Four beds in a row, with the birdhouse over the lavender."""
        picture, garden = self.picture, self.garden
        stalks, tree, frame, border = _painted_beds(area)
        lawn, sky = stalks.bottom, stalks.y - area.y
        draw_hollyhocks(picture, self.bed(stalks, "hollyhocks", "butterflies"), garden, painted=True)
        draw_magnolia(picture, self.bed(tree, "magnolias", "ladybugs"), garden, painted=True)

        picture.canvas.target(frame, part("buttercups"))
        arbour.paint_arbour(picture, frame, garden, self.dressing.ready)
        self.write_labels(frame.x, frame.width, lawn + 1, "buttercups", "bees")
        self.honey(frame.x, frame.width, lawn + 2)

        picture.canvas.target(border, part("lavender"))
        roof = 2 * max(border.y, lawn - lavender.PAINTED_ROWS - 7)
        air.paint_birdhouse(picture, border.right - 8, roof, 2 * lawn, garden)
        lavender.draw_lavender(picture, border, garden, painted=True)
        self.write_labels(border.x, border.width, lawn + 1, "lavender")
        self.write_labels(border.x - 2, border.width + 2, lawn + 2, "leaves", "cascade")

        right = area.right - width(self.label("dragonflies")) - 1
        self.write_labels(right, 0, area.y, "dragonflies")
        air.draw_dragonflies(picture, Rect(right - 33, area.y, 32, sky), garden, painted=True)
        air.draw_loose(picture, Rect(area.x + 1, area.y, area.width - 50, sky), garden, painted=True)

    def add_buttons(self, left: int, y: int) -> None:
        picture, marks, x = self.picture, self.dressing.marks, left
        for target, caption in self.dressing.captions.items():
            if target in picture.places:
                continue
            text = f" {marks.keys.get(target, '')} {caption} "
            if x + len(text) > picture.area.right:
                x, y = left, y + 1
            picture.write(x, y, text, MARK)
            picture.place(target, Rect(x, y, len(text), 1), (x + 1, y))
            x += len(text) + 1


def _painted_beds(area: Rect) -> list[Rect]:
    sky = 3 if area.height > 22 else 2
    return _beds(Rect(area.x, area.y + sky, area.width, area.height - sky - SOIL_ROWS - 1), (23, 35, 31, 19))


def _can_paint(area: Rect, garden: Garden) -> bool:
    if area.width < _PAINTED_FROM[0] or area.height < _PAINTED_FROM[1]:
        return False
    stalks, tree, *_ = _painted_beds(area)
    return can_paint_hollyhocks(stalks, garden) and can_paint_magnolia(tree, garden)


def _beds(area: Rect, shares: Sequence[int]) -> list[Rect]:
    edges = [area.x + area.width * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [Rect(left, area.y, right - left, area.height) for left, right in pairwise(edges)]
