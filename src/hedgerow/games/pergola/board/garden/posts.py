"""The room between the pergola's posts."""

from collections.abc import Iterable

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.garden.plot import Shape
from hedgerow.games.pergola.board.garden.scale import Scale, whole


def post_width(scale: Scale) -> float:
    return scale.size("pergola-post", 0.25 * scale.unit + 0.6, 12).width


def _margin(scale: Scale) -> int:
    """Cramped pieces stand in front of the posts."""
    return 0 if scale.cramped else whole(post_width(scale))


def with_posts(shapes: Iterable[Shape], scale: Scale) -> list[Shape]:
    return [(across + 2 * _margin(scale), down) for across, down in shapes]


def between_posts(room: Rect, scale: Scale) -> Rect:
    return room.inset(_margin(scale), 0)
