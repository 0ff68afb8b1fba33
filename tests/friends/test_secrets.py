"""Nothing that a copy shows of a whole game depends on a friend's cards."""

import random
from copy import copy
from dataclasses import replace

import pytest

from hedgerow.engine.chance import Chance
from hedgerow.games.village_green.rules.moves import Discard
from hedgerow.match.log import notation
from hedgerow.plain.report import result
from hedgerow.sessions.away import AwaySession
from hedgerow.tui.screens.away import AwayScreen
from hedgerow.tui.screens.review.analysis import Analysis
from hedgerow.tui.screens.review.moves import MovesScreen
from tests.screen import Screen
from tests.support import laid_out, patient_move, plugin_of, sit

BEN = 1


@pytest.fixture(scope="module")
def whole_game():
    """One of three players, each of whom draws from the deck and discards."""
    match, rng = sit("village-green", "Ann,Ben,Cat", seed=2).match, random.Random(2)
    while not match.over:
        match.play(patient_move(match.game, match.state, rng))
    for verb in ("discard", "draw green"):
        assert {step.seat for step in match.steps if str(step.move).startswith(verb)} == {0, 1, 2}
    match.mark_away({0, 1, 2} - {BEN})
    return match


def with_other_cards(match):
    """The same game as Ben saw it, but with other cards in his friends' hands, draws and discards."""
    game, chance, twin = match.game, Chance("twin"), copy(match)

    def redealt(state):
        return game.redeal(game.view(state, BEN), chance)

    def other(card):
        return next(each for each in game.components.greens if each != card)

    def retold(event):
        return event if event == event.public() else replace(event, card=other(event.card))

    def changed(step):
        if step.seat != BEN:
            move = Discard(other(step.move.card)) if isinstance(step.move, Discard) else step.move
            step = step._replace(move=move, events=tuple(map(retold, step.events)))
        return step._replace(before=redealt(step.before))

    twin.steps, twin.state = [*map(changed, match.steps)], redealt(match.state)
    assert twin.state.villages[0].hand != match.state.villages[0].hand
    return twin


def as_it_stood(match, moves):
    earlier = copy(match)
    earlier.steps = match.steps[:moves]
    earlier.state = match.steps[moves].before if moves < len(match.steps) else match.state
    return AwaySession(plugin_of("village-green"), earlier)


def content(frame):
    return laid_out(frame.board), frame.inputs, frame.log, frame.lines, frame.keys


def all_that_shows(session):
    """A rival's board is made from the same inputs as the one in the frame."""
    match, wording = session.match, session.plugin.wording
    by_lines = wording.position(match.view(), match.names, True), notation(match), list(result(session))
    return content(AwayScreen(session).frame()), session.command("unseen").run(), by_lines


def test_at_every_move_the_table_is_the_same_whatever_the_friends_hold(whole_game):
    twin = with_other_cards(whole_game)
    for moves in range(len(whole_game.steps) + 1):
        assert all_that_shows(as_it_stood(whole_game, moves)) == all_that_shows(as_it_stood(twin, moves))


def test_so_is_the_review(whole_game):
    def frames(match):
        screen = MovesScreen(Analysis(menu.app, as_it_stood(match, len(match.steps))))
        for index in screen._decisions:
            screen.index = index
            yield content(screen.frame())

    menu = Screen()
    assert menu.call(list, frames(whole_game)) == menu.call(list, frames(with_other_cards(whole_game)))
