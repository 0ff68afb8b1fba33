"""The three piles of leaves."""

from collections.abc import Iterator, Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.text import Line, Span, shorten
from hedgerow.games.pergola.board.entries import Entry, lay_out_entries
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pieces import item_art, leaf_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.pieces import Leaf
from hedgerow.games.pergola.rules.state import State

_COLOUR_ROOM = 12
_FEW_LEAVES = 3
"""A pile's size is only worth saying when it is about to run out."""


def lay_out_leaves(
    scene: SceneBuilder, state: State, seat: int, colours: tuple[str, ...], marks: Marks
) -> None:
    """Each pile's top. In a puzzle, all that could be reached."""
    entries = []
    for number, pile in enumerate(state.leaves, 1):
        shown = [leaf for leaf in pile[: max(state.last_turn - state.turn, 1)] if leaf.insect]
        entry = Entry(NamedTarget(TargetKind.PILE, str(number)), (), [[[("no leaf", "dim")]]], str(number))
        if len(shown) > 1:
            entry = entry._replace(wordings=list(_pile(shown)))
        elif shown and (top := shown[0]).insect:
            wordings = _top(top, top.colour not in state.gardens[seat].leaves, len(pile))
            pictures = leaf_art(top.colour, colours), item_art(top.insect)
            entry = entry._replace(pictures=pictures, wordings=list(wordings))
        entries.append(entry)
    lay_out_entries(scene, "Leaves for bird flight", entries, marks)


def _top(leaf: Leaf, new: bool, left: int) -> Iterator[Sequence[Line]]:
    colour, gift = shorten(leaf.colour, _COLOUR_ROOM), str(leaf.insect) + " +\u00a0flutter" * leaf.flutter
    count = f", {left}\u00a0left" if left <= _FEW_LEAVES else ""
    for noun, news in ((" leaf", ", a\u00a0new\u00a0colour"), (" leaf", ", new"), ("", ", new"), ("", "")):
        yield [(colour + noun, "bold text"), (news * new, "good"), (count, "dim")], gift
    yield [(colour, "bold text")], gift


def _pile(leaves: Sequence[Leaf]) -> Iterator[Sequence[Line]]:
    """Top first, and as many as there is room for."""
    names = [
        f"{shorten(leaf.colour, _COLOUR_ROOM)} {leaf.insect}{'+flutter' * leaf.flutter}" for leaf in leaves
    ]
    yield [[(name, "text" if beneath else "bold text")] for beneath, name in enumerate(names)]
    for shown in range(len(names), 0, -1):
        rest = [*names[1:shown], *[f"{len(names) - shown}\u00a0more"] * (shown < len(names))]
        line: list[Span] = [(names[0], "bold text"), *((f", {name}", "text") for name in rest)]
        yield [line]
