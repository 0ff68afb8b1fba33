"""Where things lie as the arrows see them, and the way the arrows go between them."""

from collections.abc import Sequence

from hedgerow.drawing.board import ARROWS
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, Target, TargetKind
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.pieces import FLOWERS, Action, Insect, Pot


def position(components: Components, target: Target | None) -> tuple[float, float]:
    """Roughly where a target lies among its kind, as the arrows see it."""
    match target:
        case Perch(insect, level, flower, order, space):
            bed = (Insect.BUTTERFLY, Insect.LADYBUG, Insect.BEE).index(insect)
            if flower:
                return bed + FLOWERS.index(flower) + order / 100, -space
            return bed, -(level or 1000)
        case NamedTarget(TargetKind.LILY, name):
            return components.pond.lilies[name].column, components.pond.lilies[name].row
        case NamedTarget(TargetKind.SPACE, name):
            for y, row in enumerate(components.cascade.rows):
                if name in row:
                    return row.index(name) - (len(row) - 1) / 2, y
        case NamedTarget(TargetKind.TOOL):
            return target.number, 0
        case NamedTarget(TargetKind.PILE):
            return 0, target.number
        case NamedTarget(TargetKind.ACTION, name):
            return components.actions.index(Action(name)), 0
        case NamedTarget(TargetKind.POT, name):
            return list(Pot).index(Pot(name)), 0
        case NamedTarget(TargetKind.PAIR, name):
            return name != "flower", 0
    return 0, 0


def rank(components: Components, target: Target | None) -> tuple[float, float]:
    x, y = position(components, target)
    return (x, -y) if isinstance(target, Perch) else (y, x)


def index_towards(points: Sequence[tuple[float, float]], index: int, arrow: str, columns: bool) -> int:
    """The point that an arrow leads to. The points lie in rows, or in columns, and both ways wrap round."""
    along, across = ARROWS[arrow][::-1] if columns else ARROWS[arrow]
    cells = [point if columns else point[::-1] for point in points]
    lane, place = cells[index]
    lanes = sorted({cell[0] for cell in cells})
    mates = sorted((n for n, cell in enumerate(cells) if cell[0] == lane), key=lambda n: cells[n][1])
    # With nowhere to go one way, the arrow goes the other. Right is up a column.
    if len(lanes) == 1:
        along = along or (-across if columns else across)
    if along and len(mates) > 1:
        return mates[(mates.index(index) + along) % len(mates)]
    lane = lanes[(lanes.index(lane) + (across or along)) % len(lanes)]
    return min((n for n, cell in enumerate(cells) if cell[0] == lane), key=lambda n: abs(cells[n][1] - place))
