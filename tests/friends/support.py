"""Playing by codes, through the sessions."""

import random
from dataclasses import replace

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.match.seats import find_people, parse_seats
from hedgerow.sessions.away import begin_game
from hedgerow.sessions.opening import open_code
from tests.support import patient_move, play_on, plugin_of, sit

# Checking a save's components takes longer than a turn does, and here they are always the built-in ones.
REGISTRY = replace(registry_for(None), load=lambda name, _: plugin_of(name))


def begin(game="village-green", players="Ann,Ben", away="Ben", seed=1, options=None):
    seats = parse_seats(players.split(","))
    session = begin_game(plugin_of(game), seats, find_people(seats, away), options, seed)
    session.open()
    return session


def sit_down(opening):
    opening.session.open()
    return opening.session


def receive(code, who=None):
    return sit_down(open_code(REGISTRY, code, who))


def step(session, rng):
    _move(session, rng)
    session.save()


def _move(session, rng):
    match = session.match
    if match.curtained:
        session.lift_curtain()
    move = session.bot_move()(unwatched) if match.bot else patient_move(match.game, match.state, rng)
    match.play(move)


def take_turn(session, seed=0, each=lambda: None):
    """Play until there is a code to send, and return it."""
    rng = random.Random(seed)
    while not session.match.waiting and not session.match.over:
        _move(session, rng)
        each()
    session.save()
    return session.code()


def at_last_move(game, away, seed=1):
    """A game of two with one choice left, and that choice. It is not yet saved."""
    whole = play_on(sit(game, seed=seed).match)
    session, last = begin(game, away=away, seed=seed), whole.choices(whole.people)[-1]
    for each in whole.steps[:last]:
        session.match.record(each.move)
    return session, whole.steps[last].move


def moves(session):
    return [str(each.move) for each in session.match.steps]


def hands_in(view):
    """The seats of Village Green whose cards can be read."""
    return {seat for seat, each in enumerate(view.villages) if any(str(card) != "?" for card in each.hand)}


def files(home):
    return {path.name: path.read_bytes() for path in (home / "saves").iterdir()}
