"""Tables and gardens set up by hand, and boards to look at them with."""

import shutil

import yaml

from hedgerow.drawing.board import BoardInput
from hedgerow.files.data import built_in
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games import load_plugin, read_components
from hedgerow.games.pergola.rules.pieces import Lantern, Pile, Requirement, Stack, Tool
from hedgerow.games.pergola.schema.position import Position
from hedgerow.games.pergola.schema.words import read_leaf, read_tool

PLUGIN = load_plugin("pergola")
GAME = PLUGIN.game
NAMES = ("Ann", "Ben", "Cy", "Di")
SPACES = {"flutter": 1, "bird": 2, "jump": 3, "drip": 4}

MIDDLING = {
    "hollyhocks": {"red": 3, "yellow": 2, "blue": 1},
    "butterflies": [1, 2],
    "magnolias": [1, 2, 2],
    "ladybugs": [0, 2],
    "small_buttercups": [1, 0],
    "large_buttercups": [2],
    "lavender_leaves": 5,
    "lavender_flowers": [2],
    "dragonflies": {"small": 1, "large": 1},
    "leaves": ["green", "red"],
}
_CROWDED = {
    "hollyhocks": {"red": 7, "yellow": 5, "blue": 7},
    "butterflies": [3, 2, 3, 1, 0, 2, 1],
    "small_buttercups": [1, 1, 1, 0, 0],
    "large_buttercups": [2, 2, 2, 1, 0],
    "lavender_leaves": 10,
    "lavender_flowers": [3, 3, 1, 0],
    "dragonflies": {"small": 1, "medium": 2, "large": 2},
    "loose": {"bee": 2, "butterfly": 5, "ladybug": 1},
    "leaves": ["green", "green", "red", "brown", "yellow", "orange"],
    "honey_pots": ["ladybugs", "leaves", "butterflies"],
    "cascade_bonuses": ["honey", "insect-sets"],
    "lanterns": 4,
    "unused": "drip twin twin swap",
}
TALLEST = {
    **_CROWDED,
    "magnolias": [1, 1, 2, 2, 1, 1, 2, 1, 1, 1],
    "ladybugs": [1, 0, 2, 1, 0, 0, 2, 0, 0, 1],
}
WIDEST = {**_CROWDED, "magnolias": [1, 2, 4, 6, 2], "ladybugs": [0, 2, 3, 6]}


def garden(unused="", frog=None, drops=None, **position):
    """A garden from the keys of a typed position, with unused lanterns, a frog and drops besides."""
    grown = validate(Document(position, {(): "test"}), Position, GAME.components).garden()
    lanterns = tuple(sorted(map(Lantern, unused.split())))
    return grown._replace(
        lanterns=lanterns,
        lanterns_gained=max(grown.lanterns_gained, len(lanterns)),
        frog=frog,
        drops=tuple(sorted(drops.split())) if drops else grown.drops,
    )


def table(tool="red+blue", piles=None, players=2, game=GAME, **own):
    """Every space holds the same tool. Lily a wants hollyhocks, c magnolias, h buttercups, j lavender."""
    state = game.new(players, seed=1)
    stacks = zip(state.stacks, Requirement, strict=True)
    state = state._replace(
        gardens=(garden(**own), *state.gardens[1:]),
        row=(Tool("shovels", read_tool(tool)),) * 4,
        stacks=tuple(Stack(stack.lily, plant, stack.dragonflies) for stack, plant in stacks),
    )
    if piles is not None:
        state = state._replace(leaves=tuple(Pile(map(read_leaf, pile)) for pile in piles))
    return state


def play(state, *moves, game=GAME):
    for move in moves:
        state = game.apply(state, game.parse_move(move))
    return state


def at_action(action, game=GAME, **setting):
    """Just before the action, with the garden as given."""
    state = play(table(game=game, **setting), f"take {SPACES[action]}", game=game)
    return state._replace(owed=state.owed[1:])


def legal(state, game=GAME):
    return {str(move) for move in game.legal_moves(state)}


def refusal(state, move, game=GAME):
    return game.refusal(state, game.parse_move(move))


def points(state):
    return {line.category: line.points for line in GAME.scores(state)[0].lines}


def edited(folder, stem, change):
    """The plugin, with one built-in file changed by a function of its data, or by (old, new) text."""
    (folder / "tiles").mkdir(parents=True, exist_ok=True)
    path = folder / "tiles" / f"{stem}.yaml"
    shutil.copy(built_in() / "tiles" / path.name, path)
    text = path.read_text()
    if callable(change):
        data = yaml.safe_load(text)
        change(data)
        path.write_text(yaml.safe_dump(data, sort_keys=False))
    else:
        assert change[0] in text
        path.write_text(text.replace(*change, 1))
    return load_plugin("pergola", read_components("pergola", folder))


def board_for(state, plugin=PLUGIN, seat=None, active=True, points=True, masked=True, before=None):
    view = plugin.game.view(state) if masked else state
    names = NAMES[: len(state.gardens)]
    return plugin.board(BoardInput(view, names, state.seat if seat is None else seat, active, points), before)
