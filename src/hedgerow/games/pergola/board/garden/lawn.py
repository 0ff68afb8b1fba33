"""The row of words at a garden's foot: whose it is, what is hard to count, and choices with no place."""

from collections.abc import Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import shorten_name, width
from hedgerow.engine.words import possessive
from hedgerow.games.pergola.board.marks import Marks, key_ink
from hedgerow.games.pergola.board.targets import Target, part
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.garden import Garden

_WORDINGS = (
    ("bees on buttercups", "lavender leaves"),
    ("buttercup bees", "lavender leaves"),
    ("bees", "lavender leaves"),
    ("bees on buttercups", ""),
    ("buttercup bees", ""),
)
"""Of the two counts, longest first."""


def write_sign(scene: SceneBuilder, lawn: Rect, owner: str) -> Rect:
    """Returns the rest of the lawn."""
    room, whole = max(16, lawn.width // 3), f" {possessive(owner)} garden "
    text = whole if width(whole) <= room else f" {shorten_name(owner, room - 2)} "
    sign, rest = lawn.split_left(width(text), gap=1)
    scene.spread("sign", sign)
    scene.write(sign.x, sign.y, text, "bold text")
    return rest


def write_counts(
    scene: SceneBuilder, lawn: Rect, tables: Tables, garden: Garden, pergola: Rect, lavender: Rect
) -> None:
    """Each is as near beneath its bed as the other allows."""
    ahead = tables.honey_thresholds[len(garden.pots) :]
    bees, leaves = garden.flowers.on_buttercups, garden.lavender
    for on_cups, noun in _WORDINGS:
        honey = f" next pot: {bees}/{ahead[0]} {on_cups}" if ahead else ""
        sprigs = (
            f" {leaves} {noun if leaves > 1 else noun.replace('leaves', 'leaf')}" if leaves and noun else ""
        )
        # Each keeps room for another digit, so that a preview never moves the other.
        counts = [
            (pergola, honey, "honey pots", max(len(honey), len(f" next pot: 00/0 {on_cups}"))),
            (lavender, sprigs, "lavender", len(f" 00 {noun}") if noun else 0),
        ]
        if sum(room for *_, room in counts) <= lawn.width:
            break
    else:
        return
    right = lawn.right
    counts.sort(key=lambda count: count[0].x)
    while counts:
        bed, text, category, room = counts.pop()
        least = lawn.x + sum(room for *_, room in counts)
        right = x = max(least, min(bed.centred(room, 1).x, right - room))
        if text:
            end = scene.write(x, lawn.y, f"{text} "[:room], "text")
            scene.target(Rect(x, lawn.y, end - x, 1), part(category))


def write_buttons(
    scene: SceneBuilder, lawn: Rect, marks: Marks, choices: Sequence[tuple[Target, str]]
) -> None:
    """At the right of the lawn, and over the garden's foot if one row won't hold them."""
    keys = dict(marks.keys)
    rows: list[list[tuple[Target, str]]] = [[]]
    for target, caption in choices:
        # Without its bracket, a key would read as a count.
        text = f" {keys[target]}) {caption} " if keys.get(target) else f" {caption} "
        if sum(len(each) + 1 for _, each in rows[-1]) + len(text) + 1 > lawn.width:
            rows.append([])
        rows[-1].append((target, text))
    for y, buttons in enumerate(rows, lawn.bottom - len(rows)):
        x = lawn.right - sum(len(text) + 1 for _, text in buttons)
        for target, text in buttons:
            if y >= scene.area.y:
                button = Rect(x, y, len(text), 1)
                scene.fill(button)
                scene.write(x, y, text, key_ink(scene.sizes, target == marks.cursor))
                scene.target(button, target)
            x += len(text) + 1
