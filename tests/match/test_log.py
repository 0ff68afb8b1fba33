import random
import re

import pytest

from hedgerow.games import GAMES
from hedgerow.match.log import log
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from tests.support import patient_move, play_on, sit
from tests.village_green.tables import GAME, PLUGIN, table, village

each_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


def points(entries, name):
    return sum(
        int(n) for entry in entries if entry.name == name for n in re.findall(r"\(([-+]\d+)\)", entry.text)
    )


def test_a_card_is_named_once_with_its_points():
    match = Match(GAME, [Seat("Ann"), Seat("Ben")], table(village(awards=("ponds",)), village()))
    for move in ("take red-lilac-pond", "place red-lilac-pond a1"):
        match.play(GAME.parse_move(move))
    # The pond's own 2, and 2 from Excellence in Ponds.
    assert list(map(str, log(match, PLUGIN.wording))) == ["Ann: red lilac pond on a1 (+4)"]


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_the_points_in_the_log_add_up_to_the_score(game, seed):
    session = sit(game, seed=seed)
    match = play_on(session.match, seed=seed)
    for seat, name in enumerate(match.names):
        gained = match.game.scores(match.state)[seat].total - match.game.scores(match.start)[seat].total
        assert points(session.log(), name) == gained


@each_game
def test_hidden_scores_stay_out_of_the_log_until_the_end(game):
    session = sit(game, options=Options(running_scores=False))
    play_on(session.match, 16)
    assert not re.search(r"\([-+]\d", " ".join(map(str, session.log())))
    play_on(session.match)
    assert re.search(r"\([-+]\d", " ".join(map(str, session.log())))


@each_game
def test_the_growing_log_is_always_the_whole_log(game):
    session, rng = sit(game), random.Random(3)
    match = session.match
    while not match.over:
        luck = rng.random()
        if luck < 0.12:
            match.undo()
        elif luck < 0.2:
            match.redo()
        else:
            match.play(patient_move(match.game, match.state, rng))
        if rng.random() < 0.7:
            assert session.log() == log(match, session.plugin.wording)
    assert match.take_backs
    assert session.log() == log(match, session.plugin.wording)
