"""One position of Pergola, drawn, with a cursor on it."""

from collections.abc import Hashable, Sequence

from hedgerow.drawing.board import Board, Flight, Focus, Prompt, Reply, Sight, is_roomy
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.palette import Look
from hedgerow.games.pergola.board import layout
from hedgerow.games.pergola.board.cursor import Cursor
from hedgerow.games.pergola.board.flights import flights
from hedgerow.games.pergola.board.garden import SMALLEST_GARDEN, Dressing, draw_garden
from hedgerow.games.pergola.board.notes import Notes
from hedgerow.games.pergola.board.panels import draw_panel
from hedgerow.games.pergola.board.picture import Marks
from hedgerow.games.pergola.board.prompt import prompt
from hedgerow.games.pergola.board.rivals import draw_rivals
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from hedgerow.games.pergola.board.tools import acting, coming, draw_tools
from hedgerow.games.pergola.rules.moves import Drip, End, Fly, Jump, Move, Swap, Take, Twin
from hedgerow.games.pergola.rules.pieces import Action, Lantern
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.wording import PergolaWording

_BOARDS = {TargetKind.PILE: Action.BIRD, TargetKind.LILY: Action.JUMP, TargetKind.SPACE: Action.DRIP}
_LANTERNS: dict[type[Move], Lantern] = {Twin: Lantern.TWIN, Swap: Lantern.SWAP}
_ENCORES: dict[type[Move], Lantern] = {Jump: Lantern.JUMP, Drip: Lantern.DRIP}


class PergolaBoard:
    def __init__(
        self, wording: PergolaWording, sight: Sight[State], before: Board[State, Move] | None = None
    ) -> None:
        self.wording, self.game, self.sight = wording, wording.game, sight
        self.cursor = Cursor(self.game, sight)
        self.notes = Notes(self.game, sight)
        self._panel = Action.JUMP
        """The action whose board is on show when there is room for only one."""
        if isinstance(before, PergolaBoard):
            self._panel = before._panel
            if not sight.active:
                self.cursor.looking_at = before.cursor.looking_at
        self._panel = acting(sight.view) or self._panel

    def press(self, key: str) -> Reply[Move]:
        return self.cursor.press(key)

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        return self.cursor.point(target, click)

    def suggest(self, move: Move) -> None:
        self.cursor.suggest(move)

    def focus(self) -> Focus:
        return self.notes.on(self.cursor.hovered or self.cursor.target)

    def prompt(self) -> Prompt:
        return prompt(self.wording, self.notes, self.cursor, self._preview())

    def flights(self, before: Sight[State], move: Move) -> Sequence[Flight]:
        return flights(before.view, self.sight.view, move) if before.view.seat == self.sight.seat else ()

    def portrait_sizes(self, look: Look) -> Sequence[tuple[int, int]]:
        return SMALLEST_GARDEN, (78, 15), (100, 22)

    def paint_portrait(self, canvas: Canvas, area: Rect) -> None:
        garden = self.sight.view.gardens[self.sight.seat]
        draw_garden(canvas, area, self.game.scorer, garden, Dressing(self.sight.points))

    def _preview(self) -> State:
        """The table as the cursor's option would leave it."""
        state, option = self.sight.view, self.cursor.option
        for move in option.moves if option and not option.shut else ():
            if not isinstance(move, Take | End):
                state = self.game.advance(state, move)
        return state

    def paint(self, canvas: Canvas, area: Rect) -> Rect | None:
        game, sight, actions = self.game, self.sight, self.game.components.actions
        view, preview, menu = sight.view, self._preview(), self.cursor.menu
        options = menu.options if menu else ()
        marks = self._marks(preview)
        rows = coming(view, area.width - 2)
        area = area._replace(height=area.height - len(rows))
        for y, row in enumerate(rows, area.bottom):
            canvas.write(area.x + 1, y, row)
        if is_roomy(canvas):
            places = layout.roomy(area, actions, canvas.look.pixels)
        else:
            places = layout.compact(area, actions, self._follow_cursor())

        takes = [(option.moves[0], option.worth) for option in options if option.moves and sight.points]
        worths = {move.space: worth for move, worth in takes if isinstance(move, Take)}
        draw_tools(canvas, places.cards, view, marks, worths)
        for action, panel in places.panels.items():
            # A leaf stays on its pile until it is really taken.
            shown = view if action is Action.BIRD else preview
            draw_panel(canvas, panel, game, action, shown, sight.seat, marks, sight.points)
        captions = {
            option.target: option.caption
            for option in options
            if isinstance(option.target, Perch) or (option.target and option.target.kind is TargetKind.PAIR)
        }
        dressing = Dressing(sight.points, view.gardens[sight.seat], marks, captions, self._ready())
        draw_garden(canvas, places.garden, game.scorer, preview.gardens[sight.seat], dressing)
        return draw_rivals(canvas, places.side, game, sight) if places.side else None

    def _marks(self, preview: State) -> Marks:
        menu, option, seat = self.cursor.menu, self.cursor.option, self.sight.seat
        keys = {
            option.target: option.key
            for option in (menu.options if menu else ())
            if option.target and option.key
        }
        change = self.game.total(preview, seat) - self.game.total(self.sight.view, seat)
        tagged = (
            self.sight.points
            and change
            and option
            and not any(isinstance(move, Fly) for move in option.moves)
        )
        return Marks(self.cursor.target, keys, f"{change:+}" if tagged else "")

    def _follow_cursor(self) -> Action:
        match target := self.cursor.target:
            case NamedTarget(TargetKind.TOOL):
                self._panel = self.game.components.actions[target.number - 1]
            case NamedTarget(TargetKind.ACTION, name):
                self._panel = Action(name)
            case NamedTarget(kind) if kind in _BOARDS:
                self._panel = _BOARDS[kind]
        return self._panel

    def _ready(self) -> list[Lantern]:
        view = self.sight.view
        if self.sight.seat != view.seat or not view.owed:
            return []
        uses = {**_LANTERNS, **_ENCORES} if view.owed[0].optional else _LANTERNS
        kinds = {type(move) for move in self.game.legal_moves(view)}
        return [lantern for kind, lantern in uses.items() if kind in kinds]
