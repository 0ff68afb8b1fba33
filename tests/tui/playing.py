"""Starting a game in a terminal, and reading back what was played."""

import json

from hedgerow.cli.options import registry_for
from tests.terminal import HEDGEROW

CURTAIN = "lift the curtain"


def command(save, game="village-green", players="Ann,Ben", seed=1, program=HEDGEROW):
    return [*program, "play", game, "--players", players, "--seed", seed, "--save", save]


def moves(save):
    return json.loads(save.read_text(encoding="utf-8"))["moves"]


def saved_match(save):
    return registry_for(None).resume(save).match
