"""What the cursor's choices add to the picture of a garden."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from hedgerow.games.pergola.board.cursor import Cursor
from hedgerow.games.pergola.board.garden.layout import GardenMarks
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.menus import Menu
from hedgerow.games.pergola.board.targets import Perch, TargetKind, is_a, on_tools, panel_of
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.moves import End, Flutter, Move, Take
from hedgerow.games.pergola.rules.pieces import Lantern


def garden_marks(cursor: Cursor, marks: Marks, ready: tuple[Lantern, ...]) -> GardenMarks:
    """`marks` may be those of the whole table."""
    inputs, options = cursor.inputs, cursor.offer.options if cursor.offer else ()
    return GardenMarks(
        owner=inputs.names[inputs.seat],
        leaf_colours=cursor.game.components.leaf_colours,
        marks=marks.only(lambda target: not on_tools(target) and not panel_of(target)),
        captions=tuple(
            (option.target, option.caption)
            for option in options
            if isinstance(option.target, Perch) or is_a(option.target, TargetKind.PAIR)
        ),
        ready=ready,
        before=inputs.view.gardens[inputs.seat],
        outcomes=_outcomes(cursor),
    )


@lru_cache(1)
def _outcomes(cursor: Cursor) -> tuple[Garden, ...]:
    gardens = []
    for moves in _plays(cursor.menus):
        state = cursor.view
        # A flutter needs no new room, and the others have no preview.
        for move in (move for move in moves if not isinstance(move, Flutter | Take | End)):
            state = cursor.game.advance(state, move)
        gardens.append(state.gardens[cursor.inputs.seat])
    return tuple(dict.fromkeys(gardens))


def _plays(menus: Iterable[Menu]) -> Iterator[tuple[Move, ...]]:
    for option in (option for menu in menus for option in menu.options if not option.shut):
        yield from _plays([option.then]) if option.then else [option.moves]
