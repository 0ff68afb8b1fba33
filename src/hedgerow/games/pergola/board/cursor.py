"""Where the cursor is, and what a key or the mouse does from there. Nothing here draws."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from hedgerow.drawing.board import ARROWS, BoardInput, Play, Refuse, Reply
from hedgerow.games.pergola.board.arrows import index_towards, position
from hedgerow.games.pergola.board.menus import Menu, Option, menu_of, menus
from hedgerow.games.pergola.board.notes import tour
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, Target, TargetKind, is_a, spot_at
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import (
    END,
    PASS,
    Drip,
    Fill,
    Flutter,
    Fly,
    Grow,
    Jump,
    Land,
    Move,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.outlook import Outlook, outlook
from hedgerow.games.pergola.rules.pieces import Action, Insect, Pot
from hedgerow.games.pergola.rules.state import State


class Cursor:
    """It is on an option of one of the menus, or else it is only looking round."""

    def __init__(self, game: Pergola, inputs: BoardInput[State]) -> None:
        self.game, self.inputs, self.view = game, inputs, inputs.view
        self.menus = menus(self.outlook, inputs.points) if inputs.active and not self.view.over else []
        self.tab = 0
        """Which menu. One past the last is looking round."""
        self.opened: Option | None = None
        """The first half of a choice in two halves, once it has been made."""
        self.index = self._favourite()
        self.looking_at: Target | None = None
        self.hovered: Target | None = None
        """What the mouse is over, if that is not an option."""

    @property
    def outlook(self) -> Outlook:
        return outlook(self.game, self.view, self.inputs.foresight)

    @property
    def menu(self) -> Menu | None:
        if self.opened:
            return self.opened.then
        return self.menus[self.tab] if self.tab < len(self.menus) else None

    @property
    def offer(self) -> Menu | None:
        """The menu whose keys are marked on the board."""
        return self.menus[self.tab + 1] if self.menu and self.menu.declines else self.menu

    @property
    def option(self) -> Option | None:
        return self.menu.options[self.index] if self.menu else None

    @property
    def target(self) -> Target | None:
        return self.option.target if self.option else self.looking_at

    @property
    def decline(self) -> Move | None:
        """The move that turns down an optional decision."""
        legal = self.game.legal_moves(self.view) if self.menus else ()
        return next(
            (move for move in (PASS, END) if move in legal and (move is PASS or self.view.owed)), None
        )

    @cached_property
    def _tour(self) -> dict[Target, tuple[float, float]]:
        return tour(self.game.components, self.view, self.inputs.seat)

    def _favourite(self) -> int:
        """The option worth most, so that Enter is often all that it takes. A tool is never suggested."""
        options = self.menu.options if self.menu else ()
        open_ones = [index for index, option in enumerate(options) if not option.shut] or [0]
        if not self.inputs.points or self.view.taken is None or not options:
            return open_ones[0]
        return max(open_ones, key=lambda index: options[index].best.rank)

    def _turn_to(self, tab: int) -> None:
        target = self.target
        if is_a(target, TargetKind.TOOL):
            target = NamedTarget(TargetKind.ACTION, self.game.components.actions[target.number - 1])
        self.looking_at = target if target in self._tour else next(iter(self._tour))
        self.tab, self.opened = tab % (len(self.menus) + 1), None
        self.index = self._favourite()

    def press(self, key: str) -> Reply[Move]:
        self.hovered = None
        menu, offer, option = self.menu, self.offer, self.option
        if key in ARROWS:
            self._move(key)
        elif key in ("tab", "shift+tab"):
            self._turn_to(self.tab + (1 if key == "tab" else -1))
        elif key == "escape":
            return self._back()
        elif key == "space" and menu and self.decline:
            return Play((self.decline,))
        elif key == "enter" and self.menus:
            return self._choose(option) if option else self._click_looking()
        elif menu and offer and (chosen := offer.keyed(key)):
            if menu.declines:
                self._turn_to(self.tab + 1)
            self.index = offer.options.index(chosen)
            return self._choose(chosen)
        else:
            return False
        return True

    def _move(self, arrow: str) -> None:
        if self.option and self.option.moves in ((END,), (PASS,)) and self.tab + 1 < len(self.menus):
            self._turn_to(self.tab + 1)
        elif self.menu:
            points = [position(self.game.components, option.target) for option in self.menu.options]
            self.index = index_towards(points, self.index, arrow, columns=isinstance(self.target, Perch))
        elif self.looking_at in self._tour:
            stops = list(self._tour)
            self.looking_at = stops[
                index_towards(list(self._tour.values()), stops.index(self.looking_at), arrow, False)
            ]
        else:
            self.looking_at = next(iter(self._tour))

    def _back(self) -> bool:
        if self.opened:
            self.index, self.opened = self.menus[self.tab].options.index(self.opened), None
        elif self.tab:
            self._turn_to(0)
        else:
            return False
        return True

    def _choose(self, option: Option) -> Reply[Move]:
        if option.shut:
            return self._refusal(self.view, option.moves[0])
        if option.then is None:
            return Play(option.moves)
        self.opened = option
        self.index = self._favourite()
        return True

    def _refusal(self, state: State, move: Move | None) -> Reply[Move]:
        reason = move and self.game.refusal(state, move)
        return Refuse(reason) if reason else True

    def _click_looking(self) -> Reply[Move]:
        """Go back to the game, with the cursor on what was looked at if that is a choice."""
        target = self.looking_at
        self._turn_to(0)
        index = self._find(self.menus[0], target) if target else None
        self.index = self.index if index is None else index
        return True

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        if not isinstance(target, NamedTarget | Perch):
            return False
        if click and self.menus and not self.menu:
            self._turn_to(0)
        if self.menu is None:
            self.looking_at = target
            return True
        if click:
            self._turn_towards(target)
        menu = self.menu
        index = self._find(menu, target)
        if index is None:
            self.hovered = target
            return self._refusal(menu.state, self._attempt(menu, target)) if click else True
        self.index, self.hovered = index, None
        return self._choose(menu.options[index]) if click else True

    def _turn_towards(self, target: Target) -> None:
        """A click may leave a choice half made, or go between the action, its swaps and ending the turn."""
        if self.menu is None or self._find(self.menu, target) is not None:
            return
        if self.opened and self._find(self.menus[self.tab], target) is not None:
            self._back()
        elif self.view.owed and (self.view.owed[0].swappable or self.view.owed[0].optional):
            for tab, menu in enumerate(self.menus):
                if self._find(menu, target) is not None:
                    self._turn_to(tab)

    def _find(self, menu: Menu, target: Target) -> int | None:
        """Any perch stands for all those that are the same to the rules, and an action for its tool."""
        if self.view.taken is None and is_a(target, TargetKind.ACTION):
            target = NamedTarget(
                TargetKind.TOOL, str(self.game.components.actions.index(Action(target.name)) + 1)
            )

        def meaning(place: Target | None) -> object:
            return spot_at(menu.state.garden, place) if isinstance(place, Perch) else place

        return next(
            (n for n, option in enumerate(menu.options) if meaning(option.target) == meaning(target)), None
        )

    def _attempt(self, menu: Menu, target: Target) -> Move | None:
        """The move that a click on something other than an option seems to ask for."""
        match target:
            case Perch(insect, level):
                spot = spot_at(menu.state.garden, target)
                match menu.options[0].moves[-1:]:
                    case (Grow(plant, int(bud)),) if bud and level and insect is Insect.LADYBUG:
                        return Grow(plant, level)
                    case (Land() | Twin() as landing,):
                        return replace(landing, spot=spot)
                    case (Flutter(source),) if self.opened and source.insect is insect:
                        return Flutter(source, spot)
            case NamedTarget(TargetKind.TOOL) if self.view.taken is None:
                return Take(target.number)
            case NamedTarget(TargetKind.ACTION, name):
                return Swap(Action(name))
            case NamedTarget(TargetKind.PILE):
                return Fly(target.number)
            case NamedTarget(TargetKind.LILY, name):
                return Jump(name)
            case NamedTarget(TargetKind.SPACE, name):
                drops, paths = self.view.garden.drops, self.game.components.cascade.paths
                return Drip(max(drops, key=lambda drop: name in paths[drop]), name)
            case NamedTarget(TargetKind.POT, name) if isinstance(menu.options[0].target, NamedTarget):
                return Fill(Pot(name))
        return None

    def suggest(self, move: Move) -> None:
        self.hovered = None
        for tab, menu in enumerate(self.menus):
            for opened in (None, *(option for option in menu.options if option.then)):
                options = opened.then.options if opened and opened.then else menu.options
                for index, option in enumerate(options):
                    if option.moves == (move,):
                        self.tab, self.opened, self.index = tab, opened, index
                        return
        # Declining has no place of its own, nor has an item that goes down with the next choice.
        self.menus.append(menu_of(self.outlook, [move], "tip"))
        self.tab, self.opened, self.index = len(self.menus) - 1, None, 0
