"""A table's names and scores on one line."""

from collections.abc import Container, Sequence

from hedgerow.drawing.text import Span, shorten, width
from hedgerow.files.text import printable


def score_list(
    names: Sequence[str], scores: Sequence[int], room: int, winners: Container[int] = ()
) -> list[Span]:
    """Names and scores on one line. `scores` may be empty. Long names give way before scores do."""
    endings = [f" {score}" for score in scores] or [""] * len(names)
    for_names = room - len(", ".join(endings))
    longest = max(map(width, names), default=0)
    while longest > 1 and sum(min(width(name), longest) for name in names) > for_names:
        longest -= 1
    parts: list[Span] = []
    for place, (name, ending) in enumerate(zip(names, endings, strict=True)):
        parts += [
            (shorten(printable(name), longest) + ending, "gold" if place in winners else ""),
            (", ", "dim"),
        ]
    return parts[:-1]
