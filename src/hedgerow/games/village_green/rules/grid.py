"""The shape of a village: nine green spaces, and six award slots that each score a line of three.

   a  b  c        slots 0 1 2
1  0  1  2        slot 3
2  3  4  5        slot 4
3  6  7  8        slot 5
"""

SPACES = range(9)
SLOTS = range(6)
SPACE_NAMES = tuple(column + row for row in "123" for column in "abc")
SLOT_NAMES = tuple("abc123")
LINE_NAMES = tuple(f"{'column' if name.isalpha() else 'row'} {name}" for name in SLOT_NAMES)
LINES = tuple(tuple(space for space in SPACES if name in SPACE_NAMES[space]) for name in SLOT_NAMES)

NEIGHBOURS = tuple(
    tuple(other for other in SPACES if abs(other % 3 - space % 3) + abs(other // 3 - space // 3) == 1)
    for space in SPACES
)


def side(space: int, neighbour: int) -> str:
    return {-3: "above", 3: "below", -1: "on its left", 1: "on its right"}[neighbour - space]
