"""What an action could give, for when there is no room for its board."""

from collections.abc import Iterator
from typing import NamedTuple

from hedgerow.engine.words import listed
from hedgerow.games.pergola.board.entries import Entry
from hedgerow.games.pergola.board.pieces import Art, dragonfly_art, item_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, part
from hedgerow.games.pergola.rules.components import Tables
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import Drip, Jump
from hedgerow.games.pergola.rules.names import PLURALS, label_of
from hedgerow.games.pergola.rules.pieces import Action, Insect
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import Pending, State


class _Gift(NamedTuple):
    art: Art
    name: str
    note: str = ""


def flutter_entries(tables: Tables) -> list[Entry]:
    """What each insect is worth where, which is all that a flutter turns on."""
    heights, crowds, flowers = tables.butterflies, tables.ladybugs, tables.full_flowers.values()
    rules = {
        Insect.BUTTERFLY: (f"{heights[0]} on level 1,", f"{heights[-1]} from level {len(heights)}"),
        Insect.LADYBUG: (f"{crowds[0]} alone, {crowds[-1]} with", f"{len(crowds)} on its level"),
        Insect.BEE: (f"{min(flowers)} to {max(flowers)} for each", "flower they fill"),
    }
    entries = []
    for (insect, rule), hint in zip(rules.items(), ("high up", "side by side", "together"), strict=True):
        name, verb = ("bees", " score") if insect is Insect.BEE else (insect, " scores")
        noun = (name, "bold text")
        wordings = ([noun, (verb, "text")], *rule), ([noun], f"best {hint}"), ([noun],)
        entries.append(Entry(part(PLURALS[insect]), [item_art(insect)], wordings))
    return entries


def offered_entries(game: Pergola, state: State, action: Action, points: bool) -> list[Entry]:
    """For a frog jump or a water drip: each thing that the seat to move could gain, and where."""
    places: dict[_Gift, list[str]] = {}
    for gift, where in _gifts(game, state, action, points):
        places.setdefault(gift, []).append(label_of(where))
    target, entries = NamedTarget(TargetKind.ACTION, action), []
    for gift, names in places.items():
        where = f"{'on lily' if action is Action.JUMP else 'in pool'} {listed(sorted(set(names)), 'or')}"
        name = [(gift.name, "bold text")]
        entries.append(Entry(target, [gift.art], [[name, [(gift.note or where, "dim")]], [name]]))
    nothing = "nothing" if action is Action.JUMP else "any insect"
    return entries or [Entry(target, (), [[nothing]])]


def _gifts(game: Pergola, state: State, action: Action, points: bool) -> Iterator[tuple[_Gift, str]]:
    components, garden = game.components, state.garden
    for move in game.legal_moves(state._replace(owed=(Pending(action),))):
        match move:
            case Jump(str(lily)) if insect := components.pond.lilies[lily].insect:
                yield _Gift(item_art(insect), insect), lily
            case Jump(str(lily)) if (
                stack := state.stack_on(lily)
            ) and stack.requirement not in garden.caught:
                size = stack.dragonflies[0]
                yield _Gift(dragonfly_art(size), f"{size} dragonfly"), lily
            case Drip(_, str(space)) if space in BONUSES:
                worth = f"{game.scorer.prize(garden, BONUSES[space]):+}, " if points else "and "
                yield _Gift(Art("drop"), f"{space.replace('-', ' ')} bonus", f"{worth}any insect"), space
            case Drip(_, str(space)):
                yield (
                    _Gift(item_art(components.cascade.insects[space]), components.cascade.insects[space]),
                    space,
                )
