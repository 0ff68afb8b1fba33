import random
import re

import pytest

from hedgerow.games import GAMES
from hedgerow.match.log import log
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from tests.pergola import support as pergola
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
    told = ["Points at the start: Ann 1, Ben 1.", "Ann: red lilac pond on a1 (+4)"]
    assert list(map(str, log(match, PLUGIN.wording))) == told


def test_a_structure_keeps_its_points_when_no_award_is_left():
    start = table(village(awards=("structures",)), village(), award_row=(), award_deck=())
    match = Match(GAME, [Seat("Ann"), Seat("Ben")], start)
    for move in ("take red-lilac-pond", "place yellow-lilac-structure a1"):
        match.play(GAME.parse_move(move))
    assert "structure on a1 (+3), no award left" in log(match, PLUGIN.wording)[1].text


def test_a_tools_second_item_is_not_credited_to_what_the_first_brought():
    start = pergola.table("lavender+red", lavender_leaves=1, hollyhocks={"blue": 1, "yellow": 1})
    match = Match(pergola.GAME, [Seat("Ann"), Seat("Ben")], start)
    for move in ("take 2", "pair dragonfly", "leaf 1"):
        match.play(pergola.GAME.parse_move(move))
    leaf = start.leaves[0][0]
    assert log(match, pergola.PLUGIN.wording)[1].text == (
        "lavender leaf (+2), then small dragonfly (+1), red hollyhock (+3), "
        f"{leaf.colour} leaf (+1) for a loose {leaf.insect}"
    ).replace("loose butterfly", "butterfly (+1)")


NAMED = {
    "plant": r"hollyhock|magnolia|buttercup|lavender leaf",
    "hang": r"new \w+ lantern",
    "pair": "small dragonfly",
    "land": r"(bee|butterfly|ladybug)$",
    "twin": "twin lantern for",
    "fill": "pot",
    "flutter": r"(bee|butterfly|ladybug) to",
    "leaf": "leaf",
    "jump": "dragonfly",
    "drip": "bonus",
    "place": r" on [abc][123]\b",
    "award": r" on (row|column) ",
    "cover": "village card",
    "refresh": "village card",
}
"""For each kind of move that can score, what the words just before its points must have in them."""


@each_game
@pytest.mark.parametrize("seed", range(6))
def test_each_figure_in_the_log_is_what_the_piece_beside_it_changed(game, seed):
    session = sit(game, ["Ann", "Ann,Ben", "Ann,Ben,Cy"][seed % 3], seed)
    match = play_on(session.match, seed=seed)
    total, states = match.game.total, [*(step.before for step in match.steps[1:]), match.state]
    changes = [
        (match.names[step.seat], str(step.move).split()[0], change)
        for step, after in zip(match.steps, states, strict=True)
        if (change := total(after, step.seat) - total(step.before, step.seat))
    ]
    # --plain tells a person's turn a move at a time, and a take-back splits one too.
    in_pieces = [entry for n in range(len(match.steps)) for entry in session.log(n, n + 1)]
    for entries in (session.log(), in_pieces):
        figures = [
            (entry.name, words, int(figure))
            for entry in entries
            for words, figure in re.findall(r"(.+?) \(([-+]\d+)\)", entry.text)
        ]
        assert [each[::2] for each in figures] == [each[::2] for each in changes]
        for (_, words, _), (_, verb, _) in zip(figures, changes, strict=True):
            assert re.search(NAMED[verb], words.rpartition(", ")[2]), (verb, words)


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_the_points_in_the_log_add_up_to_the_score(game, seed):
    session = sit(game, seed=seed)
    match = play_on(session.match, seed=seed)
    for seat, name in enumerate(match.names):
        opening = re.search(rf"^Points at the start:.* {name} (-?\d+)", str(session.log()[0]))
        start = int(opening[1]) if opening else 0
        assert start + points(session.log(), name) == match.game.scores(match.state)[seat].total


@each_game
def test_hidden_scores_stay_out_of_the_log_until_the_end(game):
    session = sit(game, options=Options(running_scores=False))
    play_on(session.match, 16)
    assert not re.search(r"Points|\([-+]\d", " ".join(map(str, session.log())))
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
