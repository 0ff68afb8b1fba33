"""The definitions, with no table, bound or cleverness, to hold the solver and the grader to."""

import shutil
from datetime import date

from hedgerow.engine.chance import Chance
from hedgerow.files.data import built_in
from hedgerow.games import GAMES
from hedgerow.puzzles.support import Level

NAMES = [game.name for game in GAMES]


def exhaustive(game, state, visit=None):
    """The best score over every line. `visit` is told each unfinished state and its best."""
    if game.is_over(state):
        return game.total(state, 0)
    best = max(exhaustive(game, game.apply(state, move), visit) for move in game.legal_moves(state))
    if visit:
        visit(state, best)
    return best


def turn_ends(game, state):
    for move in game.legal_moves(state):
        after = game.apply(state, move)
        if game.is_over(after) or game.turn(after) != game.turn(state):
            yield after
        else:
            yield from turn_ends(game, after)


def single_steps(game, state):
    return [game.apply(state, move) for move in game.legal_moves(state)]


def greediest(game, state, options):
    """The most that always taking the highest of `options` can score, over every way to break ties."""
    if game.is_over(state):
        return game.total(state, 0)
    ends = {game.key(end): end for end in options(game, state)}.values()
    top = max(game.total(end, 0) for end in ends)
    return max(greediest(game, end, options) for end in ends if game.total(end, 0) == top)


def lines_exceed(game, state, limit):
    """Whether the game tree has more nodes than this."""
    pending = [state]
    for _ in range(limit):
        if not pending:
            return False
        here = pending.pop()
        pending += [game.advance(here, move) for move in game.legal_moves(here)]
    return True


def position(support, seed, turns, level=Level.EASY):
    chance = Chance(seed)
    while (state := support.position(chance, level, turns)) is None:
        pass
    return state


def set_clock(monkeypatch, day):
    class AnyDate(type):
        def __instancecheck__(cls, value):
            return isinstance(value, date)

    class Clock(date, metaclass=AnyDate):
        @classmethod
        def today(cls):
            return day

    for module in (
        "cli.options",
        "plain.menu",
        "plain.solo",
        "sessions.challenge_source",
        "sessions.deal",
        "sessions.deal_source",
        "tui.screens.deal",
        "tui.screens.menu",
        "tui.screens.today",
        "sessions.puzzle",
        "tui.screens.solo",
        "tui.screens.calendar",
    ):
        monkeypatch.setattr(f"hedgerow.{module}.date", Clock)


def edited_data(folder, name, *changes):
    """A data folder with one file, which is the built-in one but for some replacements."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(built_in() / name, path)
    text = path.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")
    return folder
