"""The legal moves as places for the cursor."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from hedgerow.games.pergola.board.arrows import rank
from hedgerow.games.pergola.board.targets import (
    NamedTarget,
    Perch,
    Target,
    TargetKind,
    arrival,
    departure,
    part,
)
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.legality import placements
from hedgerow.games.pergola.rules.moves import (
    END,
    PASS,
    Drip,
    End,
    Fill,
    Flutter,
    Fly,
    Grow,
    Hang,
    Jump,
    Land,
    Move,
    Pair,
    Pass,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.names import item_name, label_of, space_name
from hedgerow.games.pergola.rules.outlook import Best, Outlook
from hedgerow.games.pergola.rules.pieces import (
    BUDS,
    BUTTERCUPS,
    HOLLYHOCKS,
    Action,
    Insect,
    Item,
    Lantern,
)
from hedgerow.games.pergola.rules.state import State, Task
from hedgerow.games.pergola.wording.moves import best_words
from hedgerow.games.pergola.wording.pieces import spot_name

_DIGITS = "1234567890"
_NOTHING = Best()
OFFERED = {Task.TWIN: Lantern.TWIN, Action.JUMP: Lantern.JUMP, Action.DRIP: Lantern.DRIP}
"""The lantern that each of these costs, when it is optional."""


@dataclass(frozen=True)
class Option:
    target: Target | None
    moves: tuple[Move, ...] = ()
    best: Best = _NOTHING
    """What the moves and the rest of the turn can bring."""
    then: "Menu | None" = None
    """In place of moves: the second half of the choice."""
    caption: str = ""
    key: str = ""
    shut: bool = False
    """The cursor may rest here, but the move is refused."""

    @property
    def label(self) -> str:
        """The key that is shown: a lily's or a pool's own name, and otherwise the digit."""
        match self.target:
            case NamedTarget(TargetKind.LILY | TargetKind.SPACE, name) if len(name) == 1:
                return label_of(name)
        return self.key


@dataclass(frozen=True)
class Menu:
    name: str
    """What Tab calls it."""
    state: State
    """Where the choice is made, after any move that all the options begin with."""
    options: tuple[Option, ...]
    task: str = ""
    """What is asked, if the state doesn't say."""
    declines: bool = False
    """Its one option turns down the next menu, whose keys still work from here."""
    aside: str = ""
    """A word on what choosing here would pass up."""

    @property
    def best(self) -> Best:
        return max((option.best for option in self.options if not option.shut), key=attrgetter("rank"))

    def keyed(self, key: str) -> Option | None:
        named = (option for option in self.options if option.label == key.upper())
        return next(named, None) or next((option for option in self.options if option.key == key), None)


def menus(ahead: Outlook, points: bool) -> list[Menu]:
    """Between them they hold every legal move but `pass`, and `end` while there is better to do."""
    state, compared = ahead.view, points and ahead.whole
    legal = ahead.game.legal_moves(state)
    if state.owed and state.owed[0].task is Task.ENRICH:
        # A plant or a lantern usually goes first, since the insect may want it.
        items = sorted(dict.fromkeys(state.owed[0].items), key=lambda item: isinstance(item, Insect))
        first, *others = [_item_menu(ahead, item) for item in items]
        return [_beside(first, others[0], compared), *others] if others else [first]
    moves = [move for move in legal if not isinstance(move, Swap | Pass | End)]
    found = [menu_of(ahead, moves or [END], "play")]
    if moves and (declining := _declining(ahead, found[0], points)):
        found = [
            declining,
            replace(found[0], name="flutter" if isinstance(moves[0], Flutter) else "use lantern"),
        ]
    if swaps := [move for move in legal if isinstance(move, Swap)]:
        return _with_swap(found, menu_of(ahead, swaps, "swap lantern"), compared)
    return found


def _beside(menu: Menu, following: Menu, points: bool) -> Menu:
    """The menu, with a word on the next one if that can score more."""
    if points and following.best.points > menu.best.points:
        return replace(menu, aside=f"Tab, {following.name}: {best_words(following.best)}.")
    return menu


def _with_swap(found: list[Menu], swap: Menu, points: bool) -> list[Menu]:
    """A swap that gains points comes first where Enter would otherwise end the turn."""
    first, swap = found[0], replace(swap, task="Swap for another action.")
    if first.options[0].moves != (END,):
        return [_beside(first, swap, points), swap]
    if points and swap.best.points > 0:
        ending = replace(first, name="end turn", task="Keep your swap lantern, and end the turn.")
        return [replace(swap, task="No flutter gains points, but your swap lantern can."), ending, *found[1:]]
    task = "Neither a flutter nor a swap gains points." if points else "Your swap lantern can be used now."
    return [replace(first, task=task), *found[1:], swap]


def _declining(ahead: Outlook, offer: Menu, points: bool) -> Menu | None:
    """Enter alone should never throw away points or a lantern."""
    state = ahead.view
    pending, legal = state.owed[0], ahead.game.legal_moves(state)
    if not pending.optional:
        return None
    move = PASS if PASS in legal else END
    without, when = ahead.after(move), "this turn" if ahead.whole else "by itself"
    if points and offer.best.rank >= without.rank:
        return None
    if pending.task is Action.FLUTTER:
        if not points:
            return None
        task = f"No flutter gains points {when}."
    elif not points:
        task = f"Your {OFFERED[pending.task]} lantern can be used now."
    elif offer.best.points < without.points:
        task = f"Your {OFFERED[pending.task]} lantern can gain more later this turn."
    else:
        task = f"Your {OFFERED[pending.task]} lantern would add no points {when}."
    name = "end turn" if move is END else "keep lantern"
    return Menu(name, state, (Option(None, (move,), without),), task, True)


def _item_menu(ahead: Outlook, item: Item) -> Menu:
    """An item with just one place goes down together with the choice that follows it."""
    moves, name = placements(ahead.view.garden, item), f"{item} first"
    after = ahead.game.advance(ahead.view, moves[0])
    if len(moves) > 1 or isinstance(item, Insect) or after.owed[0].task not in (Task.ENRICH, Task.PAIR):
        return replace(menu_of(ahead, moves, name), task=f"Place the {item_name(item)}.")
    return menu_of(ahead, ahead.game.legal_moves(after), name, moves[0])


def menu_of(ahead: Outlook, moves: Sequence[Move], name: str, lead: Move | None = None) -> Menu:
    """Each option is `lead`, if there is one, and then one of `moves`."""
    game = ahead.game
    state, before = (game.advance(ahead.view, lead), (lead,)) if lead else (ahead.view, ())
    options = [
        Option(target_of(state, move), (*before, move), ahead.after(*before, move), caption=_caption(move))
        for move in moves
    ]
    if isinstance(moves[0], Flutter):
        options = _by_insect(game.components, state, options)
    elif isinstance(moves[0], Drip):
        options = _by_space(game.components, state, options)
    elif isinstance(moves[0], Jump):
        options += _shut_lilies(game.components, state, moves)
    return Menu(name, state, _keyed(game.components, options))


def _by_insect(components: Components, state: State, flutters: Sequence[Option]) -> list[Option]:
    """First the insect, and then, if it has a choice, where it goes."""
    sources: dict[Spot, list[Option]] = {}
    for option in flutters:
        (move,) = option.moves
        assert isinstance(move, Flutter)
        sources.setdefault(move.source, []).append(option)
    return [
        _opening(
            Option(departure(state.garden, source), caption=_whence(source)),
            Menu("play", state, _keyed(components, options), f"Choose where the {source.insect} goes."),
        )
        for source, options in sources.items()
    ]


def _whence(spot: Spot) -> str:
    return f"loose {spot.insect}" if spot.loose else f"{spot.insect} from {spot_name(spot)}"


def _by_space(components: Components, state: State, drips: Sequence[Option]) -> list[Option]:
    """First the space, and then, if both can reach it, which drop goes."""
    spaces: dict[Target | None, list[Option]] = {}
    for option in drips:
        (move,) = option.moves
        assert isinstance(move, Drip)
        spaces.setdefault(option.target, []).append(
            replace(option, target=NamedTarget(TargetKind.SPACE, move.source or ""))
        )
    return [
        _opening(
            Option(space, caption=f"to {space_name(space.name)}" if isinstance(space, NamedTarget) else ""),
            Menu("play", state, _keyed(components, options), "Both drops can go there. Choose one."),
        )
        for space, options in spaces.items()
    ]


def _opening(option: Option, menu: Menu) -> Option:
    if len(menu.options) == 1:
        return replace(option, moves=menu.options[0].moves, best=menu.best)
    return replace(option, then=menu, best=menu.best)


def _shut_lilies(components: Components, state: State, legal: Sequence[Move]) -> Iterable[Option]:
    lilies, frog = components.pond.lilies, state.garden.frog
    for lily in lilies[frog].neighbours if frog else lilies:
        if Jump(lily) not in legal:
            yield Option(NamedTarget(TargetKind.LILY, lily), (Jump(lily),), shut=True)


def _keyed(components: Components, options: Sequence[Option]) -> tuple[Option, ...]:
    """In reading order, each with a digit: its own number if they all have one, else its place in line."""
    ordered = sorted(options, key=lambda option: rank(components, option.target))
    numbers = [_number(option.target) for option in ordered]
    if len(set(numbers)) == len(numbers) and all(0 < number < 10 for number in numbers):
        return tuple(replace(option, key=str(n)) for option, n in zip(ordered, numbers, strict=True))
    digits = iter(_DIGITS)
    return tuple(option if option.shut else replace(option, key=next(digits, "○")) for option in ordered)


def _number(target: Target | None) -> int:
    if isinstance(target, Perch):
        return target.level
    return target.number if target and target.kind in (TargetKind.TOOL, TargetKind.PILE) else 0


def target_of(state: State, move: Move) -> Target | None:
    """Where on the picture the move is made."""
    garden = state.garden
    match move:
        case Take(space):
            return NamedTarget(TargetKind.TOOL, str(space))
        case Grow(plant, level) if plant in BUDS:
            return Perch(Insect.LADYBUG, level, order=sum(garden.magnolia.pieces[level - 1 : level]))
        case Grow(plant):
            return part(
                "hollyhocks" if plant in HOLLYHOCKS else "buttercups" if plant in BUTTERCUPS else plant
            )
        case Hang(lantern):
            return NamedTarget(TargetKind.LANTERN, lantern)
        case Pair():
            return NamedTarget(TargetKind.PAIR, _caption(move))
        case Land(spot) | Twin(spot) | Flutter(_, spot):
            return arrival(garden, spot)
        case Fill(pot):
            return NamedTarget(TargetKind.POT, pot)
        case Swap(action):
            return NamedTarget(TargetKind.ACTION, action)
        case Fly(int(pile)):
            return NamedTarget(TargetKind.PILE, str(pile))
        case Jump(str(lily)):
            return NamedTarget(TargetKind.LILY, lily)
        case Drip(_, str(space)):
            return NamedTarget(TargetKind.SPACE, space)
    return None


def _caption(move: Move) -> str:
    """For a move in the garden that may have no place in the picture."""
    match move:
        case Pair(flower):
            return "flower" if flower else "dragonfly"
        case Grow(_, level) if level:
            return f"level {level}"
        case Land(spot) | Twin(spot) | Flutter(_, spot):
            return f"{spot.insect} {spot.place}"
    return ""
