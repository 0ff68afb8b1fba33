"""The components in use, sorted and counted for the pages' tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from hedgerow.engine.words import counted, listed
from hedgerow.games.pergola.rules.components import Components, Pond
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import action_name
from hedgerow.games.pergola.rules.pieces import Bonus, Item, Pot
from hedgerow.games.pergola.rules.scoring import COUNTED


def action_names(components: Components) -> list[str]:
    return [action_name(action) for action in components.actions]


def copies_on_tools(components: Components, item: Item) -> int:
    return sum(tool.items.count(item) for pile in components.tools.values() for tool in pile)


def leaf_faces(components: Components, colour: str) -> Iterator[str]:
    for leaf, copies in Counter(components.leaves).items():
        if leaf.colour == colour:
            face = f"{leaf.insect} + flutter" if leaf.flutter else str(leaf.insect)
            yield f"{face} (×{copies})" if copies > 1 else face


def runs(table: Sequence[int], beyond: str = "more") -> Iterator[tuple[str, int]]:
    """A table whose last entry holds for all beyond, with each run of equal entries as one row."""
    for points, run in groupby(enumerate(table, 1), key=lambda entry: entry[1]):
        numbers = [number for number, _ in run]
        first, last = numbers[0], numbers[-1]
        if last == len(table):
            yield f"{first} or {beyond}", points
        else:
            yield (f"{first} to {last}" if last > first else str(first)), points


def in_words(table: Sequence[int], beyond: str = "higher") -> str:
    return "; ".join(f"{span}: {counted(points, 'point')}" for span, points in runs(table, beyond))


def needs(pond: Pond) -> str:
    """How many plants a dragonfly needs: one number, unless the stacks differ."""
    return listed([str(need) for need in sorted(set(pond.needs.values()))], "or")


def six_sided(pond: Pond) -> bool:
    """Whether rows nest, so that a lily touches two in the next row, neither of them straight below."""
    return any(
        abs(lily.column - pond.lilies[name].column) == 1 and lily.row != pond.lilies[name].row
        for lily in pond.lilies.values()
        for name in lily.neighbours
    )


def rate(game: Pergola, prize: Pot | Bonus) -> str:
    (points, per), (one, many) = game.scorer.rates[prize], COUNTED[prize]
    return f"{points} for each {one}" if per == 1 else f"{points} for every {per} {many}"
