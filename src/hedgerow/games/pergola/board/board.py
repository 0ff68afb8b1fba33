"""One position of Pergola, drawn, with a cursor on it."""

from collections.abc import Hashable, Sequence
from copy import copy
from functools import cached_property, partial

from hedgerow.drawing.board import SMALLEST, Board, BoardInput, Flight, Focus, KeyHint, Play, Prompt, Reply
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.art import ART
from hedgerow.games.pergola.board.cursor import Cursor
from hedgerow.games.pergola.board.flights import flights
from hedgerow.games.pergola.board.garden.choices import garden_marks
from hedgerow.games.pergola.board.garden.layout import GardenMarks, lay_out_garden, portrait_sizes
from hedgerow.games.pergola.board.layout import Interest, arrange
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.menus import OFFERED
from hedgerow.games.pergola.board.notes import Notes
from hedgerow.games.pergola.board.panels import lay_out_offers, lay_out_panel
from hedgerow.games.pergola.board.prompt import SCORING_KEY, prompt
from hedgerow.games.pergola.board.rivals import Rival, lay_out_rivals
from hedgerow.games.pergola.board.tally import lay_out_scoring_card, lay_out_tally
from hedgerow.games.pergola.board.targets import TargetKind, is_a, on_panel, panel_of
from hedgerow.games.pergola.board.tools import abreast, acting, coming, lay_out_tools
from hedgerow.games.pergola.rules.moves import End, Fly, Move, Swap, Take
from hedgerow.games.pergola.rules.pieces import Action, Lantern
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.wording import PergolaWording


class PergolaBoard:
    art = ART

    def __init__(
        self, wording: PergolaWording, inputs: BoardInput[State], before: Board[State, Move] | None = None
    ) -> None:
        self.wording, self.game, self.inputs = wording, wording.game, inputs
        self.cursor = Cursor(self.game, inputs)
        self.notes = Notes(self.game, inputs)
        self._scoring = False
        """Whether the card that says what scores lies over the garden."""
        earlier = before if isinstance(before, PergolaBoard) else None
        if earlier and not inputs.active:
            self.cursor.looking_at = earlier.cursor.looking_at
        self._under_way: Action | None = self._action_under_way(earlier)

    def _action_under_way(self, before: "PergolaBoard | None") -> Action | None:
        """From when the tool's items are down to the end of the turn, through all that the action gives."""
        view = self.inputs.view
        if view.taken is None or any(pending.swappable for pending in view.owed[1:]):
            return None
        earlier = before._under_way if before and before.inputs.view.turn == view.turn else None
        action = acting(view)
        if action is Action.FLUTTER and earlier is Action.BIRD and view.owed[-1].flutters == 1:
            return earlier
        return action or earlier or self.game.components.actions[view.taken]

    def press(self, key: str) -> Reply[Move]:
        if self._scoring or key == SCORING_KEY:
            self._scoring = not self._scoring
            return True
        return self.cursor.press(key)

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        if self._scoring:
            self._scoring = not click
            return True
        return self.cursor.point(target, click)

    def under_cursor(self) -> tuple[Move, ...]:
        reply = copy(self.cursor).press("enter")
        return reply.moves if isinstance(reply, Play) else ()

    def suggest(self, move: Move) -> None:
        self._scoring = False
        self.cursor.suggest(move)

    def focus(self) -> Focus:
        return self.notes.on(self.cursor.hovered or self.cursor.target)

    def prompt(self) -> Prompt:
        if self._scoring:
            words = "A list such as 1, 2, 3 gives the points for one, two, and three or more."
            return Prompt([words], [KeyHint("enter", "close")])
        return prompt(self.wording, self.notes, self.cursor, self._preview())

    def flights(self, before: BoardInput[State], move: Move) -> Sequence[Flight]:
        if before.view.seat != self.inputs.seat:
            return ()
        enriching = any(pending.swappable for pending in before.view.owed[1:])
        action, colours = None if enriching else self._under_way, self.game.components.leaf_colours
        return flights(before.view, self.inputs.view, move, action, colours)

    def portrait_sizes(self, sizes: SpriteSizes) -> Sequence[tuple[int, int]]:
        return portrait_sizes(sizes, self.inputs.view.gardens[self.inputs.seat])

    def lay_out_portrait(self, area: Rect, sizes: SpriteSizes) -> Scene:
        marks = GardenMarks(leaf_colours=self.game.components.leaf_colours, counts=False)
        return lay_out_garden(
            area, sizes, self.game.scorer, self.inputs.view.gardens[self.inputs.seat], marks
        )

    def _preview(self) -> State:
        """The table as the cursor's option would leave it."""
        state, option = self.inputs.view, self.cursor.option
        for move in option.moves if option and not option.shut else ():
            if not isinstance(move, Take | End):
                state = self.game.advance(state, move)
        return state

    def _at_action(self) -> State:
        """With the cursor on a tool, the table once its items are down: they may open a lily."""
        view, option = self.inputs.view, self.cursor.option
        take = option.moves[0] if option and option.moves else None
        return self.cursor.outlook.at_action(take) if isinstance(take, Take) else view

    def lay_out(self, area: Rect, sizes: SpriteSizes) -> Scene:
        game, inputs, view = self.game, self.inputs, self.inputs.view
        scene, preview, interest = SceneBuilder(area, sizes), self._preview(), self._interest()
        marks, garden, after = self._marks(preview), view.gardens[inputs.seat], preview.gardens[inputs.seat]
        rows = coming(view, area.width - 2)
        table, foot = area.split_top(area.height - len(rows))
        for y, row in enumerate(rows, foot.y):
            scene.write(foot.x + 1, y, row)
        places = arrange(
            table, len(view.gardens), interest, foreseen=bool(rows), coarse=sizes.grain.width == 1
        )

        actions = game.components.actions
        lay_out_tools(scene, abreast(places.tools, len(actions)), actions, view, marks, self._worths())
        if places.offers:
            ready = self._at_action()
            offers = lay_out_offers(
                places.offers, sizes, game, interest.action, ready, inputs.seat, inputs.points
            )
            # What it lists can't be chosen yet, and flights must still find the action's own sign.
            scene.include(offers._replace(targets=()))
        for action, room in places.boards.items():
            own = marks.only(partial(on_panel, action))
            scene.include(
                lay_out_panel(room, sizes, game, action, view, inputs.seat, own, inputs.points, inputs.names)
            )
        in_garden = garden_marks(self.cursor, marks, self._ready())
        scene.include(lay_out_garden(places.garden, sizes, game.scorer, after, in_garden))
        pointed = marks.cursor if is_a(marks.cursor, TargetKind.PART) else None
        scene.include(lay_out_tally(places.tally, sizes, game.scorer, after, garden, inputs.points, pointed))
        if places.rivals:
            scene.include(lay_out_rivals(places.rivals, sizes, game, self._rivals))
        if self._scoring:
            over = places.garden._replace(width=max(places.garden.width, SMALLEST[0]))
            over = over._replace(height=places.tally.bottom - over.y)
            lay_out_scoring_card(scene, over, game.scorer, garden, inputs.points)
        return scene.done(places.log)

    def _worths(self) -> dict[int, int]:
        options = self.cursor.menu.options if self.cursor.menu and self.inputs.points else ()
        takes = ((move, each.best) for each in options for move in each.moves if isinstance(move, Take))
        return {move.space: best.points for move, best in takes}

    @cached_property
    def _rivals(self) -> tuple[Rival, ...]:
        """With several rivals the garden in front has its place too, so that none shifts."""
        view, names, front, points = self.inputs.view, self.inputs.names, self.inputs.seat, self.inputs.points
        return tuple(
            Rival(seat, names[seat], garden, self.game.total(view, seat) if points else None, seat == front)
            for seat, garden in enumerate(view.gardens)
            if seat != front or len(names) > 2
        )

    def _marks(self, preview: State) -> Marks:
        offer, option, seat = self.cursor.offer, self.cursor.option, self.inputs.seat
        # Where Enter is all there is to press, a key would only hide the piece.
        options = offer.options if offer and offer.options != (option,) else ()
        keys = tuple((each.target, each.label) for each in options if each.target and each.key)
        change = self.game.total(preview, seat) - self.game.total(self.inputs.view, seat)
        flying = option and any(isinstance(move, Fly) for move in option.moves)
        return Marks(
            self.cursor.target, keys, f"{change:+}" if self.inputs.points and change and not flying else ""
        )

    def _interest(self) -> Interest:
        view, target = self.inputs.view, self.cursor.target
        pointed = panel_of(target)
        if is_a(target, TargetKind.TOOL):
            return Interest(self.game.components.actions[target.number - 1], on_tool=True)
        if is_a(target, TargetKind.ACTION):
            pointed = Action(target.name)
            return Interest(pointed, on_tool=pointed is Action.FLUTTER, needed=pointed is not Action.FLUTTER)
        in_garden = target and not pointed
        needed = None if in_garden else pointed or self._under_way
        likely = pointed or self._under_way or acting(view) or Action.JUMP
        return Interest(likely, needed=needed not in (None, Action.FLUTTER))

    def _ready(self) -> tuple[Lantern, ...]:
        view = self.inputs.view
        if self.inputs.seat != view.seat or not view.owed:
            return ()
        if any(isinstance(move, Swap) for move in self.game.legal_moves(view)):
            return (Lantern.SWAP,)
        pending = view.owed[0]
        return (OFFERED[pending.task],) if pending.optional and pending.task in OFFERED else ()
