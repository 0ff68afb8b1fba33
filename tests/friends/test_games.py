"""Whole games by codes alone, each person with a data folder of their own."""

import json
import random
import re

import pytest

from hedgerow.games import GAMES
from hedgerow.sessions.review import begin_review
from hedgerow.storage.history import read_results
from hedgerow.storage.listing import SaveIndex
from tests.cli.running import run
from tests.friends.support import REGISTRY, begin, hands_in, moves, receive, take_turn
from tests.support import plugin_of

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve"]


def tables():
    for game in GAMES:
        for size in (2, 3, plugin_of(game.name).game.player_counts[-1]):
            yield game.name, ",".join(NAMES[:size])
    yield "village-green", "bot:random,Ann,bot:random,Ben"


@pytest.mark.parametrize(("game", "players"), list(tables()))
def test_separate_folders_finish_a_game_and_agree_on_it(game, players, at):
    names = players.split(",")
    people = [name for name in names if not name.startswith("bot:")]

    def only_their_own_hand():
        match = session.match
        if match.game.has_hands and not match.over:
            assert hands_in(match.view()) <= {names.index(name)}

    at(name := "Ann")
    session = begin(game, players, ",".join(people[1:]), seed=7)
    while True:
        only_their_own_hand()
        code = take_turn(session, len(session.match.steps), only_their_own_hand)
        assert len(code) <= 200 or len(names) > 3
        if session.match.over:
            break
        at(name := session.match.names[session.match.seat])
        session = receive(code, name)

    rules = plugin_of(game).game
    state = rules.new(len(names), 7)
    for move in moves(session):
        state = rules.apply(state, rules.parse_move(move))
    expected = [(score.total, seat in rules.winners(state)) for seat, score in enumerate(rules.scores(state))]
    for name in people:
        at(name)
        receive(code)
        [result], [save] = read_results(), SaveIndex()
        assert [(seat.score, seat.won) for seat in result.seats] == expected
        assert (result.file, save.state) == (save.path, "finished")
        assert begin_review(REGISTRY.resume(result.file)).seats == (names.index(name),)


def test_a_game_by_lines_passes_whole_messages_and_prints_no_other_hand(at):
    rng, name = random.Random(1), "Ann"
    command = ["play", "village-green", "--players", "Ann,Ben", "--away", "ben", "--seed", 3]
    while True:
        at(name)
        printed = run(*command, "--plain", typed=[rng.randint(1, 8) for _ in range(60)])
        assert printed.exit_code == 0
        shown = re.findall(r"^(\w+): .*\n(?:  .*\n)*?  hand: (?!\d+ cards?$)", printed.stdout, re.MULTILINE)
        assert set(shown) == {name}
        *_, lead, line = printed.stdout.splitlines()
        assert line == f'hedgerow open "{run("send").stdout.strip()}"'
        name = "Ben" if name == "Ann" else "Ann"
        command = ["open", f"{lead}\n{line}", "--as", name]
        if "Game over" in printed.stdout:
            break
        assert lead.startswith(f"Your turn, {name}.")
    [theirs] = map(json.loads, run("history", "--json").stdout.splitlines())
    at(name)
    last = run(*command, "--plain").stdout
    assert "Game over" in last
    assert "hedgerow open" not in last
    [ours] = map(json.loads, run("history", "--json").stdout.splitlines())
    assert all(ours[key] == theirs[key] for key in ("id", "players", "scores", "winners"))
