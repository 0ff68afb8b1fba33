"""What a copy may see, play and undo when someone is away."""

import random

import pytest

from hedgerow.engine.errors import BadArgument, IllegalMove
from hedgerow.match.seats import Options
from hedgerow.sessions.commands import Changed, Refused
from hedgerow.storage.listing import SaveIndex, latest_indexed, latest_unfinished
from tests.cli.running import run
from tests.friends.support import REGISTRY, begin, hands_in, moves, receive, step, take_turn
from tests.support import play_on, sit

GAMES = ["village-green", "pergola"]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_plays_undoes_or_advises_while_a_friend_is_to_move(game):
    take_turn(first := begin(game))
    for session in (first, REGISTRY.resume(first.file.path)):
        match, before = session.match, moves(session)
        move = match.game.legal_moves(match.state)[0]
        assert "Ben, who is away" in session.play(move)
        with pytest.raises(IllegalMove):
            match.play(move)
        assert session.command("undo").run() == Refused("Undo stops at the last code.")
        assert {each.name for each in session.commands() if not each.refusal} == {"code", "log"}
        with pytest.raises(BadArgument, match="by codes"):
            session.fork(0)
        assert moves(session) == before


def test_open_hands_a_lifted_curtain_and_the_end_show_no_friends_hand(at):
    at("Ann")
    session = begin(players="Ann,Ben,Cat", options=Options(open_hands=True))
    match = session.match
    assert (match.curtained, hands_in(match.view())) == (True, set())
    code = take_turn(session)
    match.lift_curtain()
    assert hands_in(match.view()) == hands_in(match.own_view()) == set()
    at("Ben")
    code = take_turn(receive(code, "Ben"))
    at("Ann")
    session = receive(code)
    assert (session.match.curtained, hands_in(session.match.view())) == (True, set())
    session.lift_curtain()
    assert hands_in(session.match.view()) == {2}

    ended = play_on(sit("village-green").match)
    ended.mark_away([1])
    assert (hands_in(ended.view()), ended.undo_point) == ({0}, None)


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_under_way_can_be_undone_as_far_as_the_code_and_is_not_sent(game, at):
    at("Ann")
    code = take_turn(ann := begin(game))
    at("Ben")
    step(ben := receive(code, "Ben"), random.Random(1))
    assert len(moves(ben)) > len(moves(ann))
    sent = run("send")
    assert (sent.stdout, "no new one" in sent.stderr) == (f"{code}\n", True)
    answer = ben.command("undo").run()
    assert isinstance(answer, Changed) or answer.then()
    assert moves(ben) == moves(ann)
    assert isinstance(ben.command("undo").run(), Refused)


def test_bots_move_on_the_machine_before_them_even_after_a_kill(at):
    at("Ann")
    session, rng = begin("pergola", "Ann,bot:greedy,Ben"), random.Random(0)
    while not session.match.bot:
        step(session, rng)
    assert [save.state for save in SaveIndex()] == ["your turn"]
    killed = REGISTRY.resume(session.file.path)
    assert take_turn(killed) == take_turn(session)
    assert killed.match.names[killed.match.seat] == "Ben"


def test_a_rematch_keeps_the_friend_away_and_is_another_game():
    first = begin()
    match = (rematch := first.rematch()).match
    assert (match.names, match.away, rematch.unsent) == (("Ben", "Ann"), {0}, True)
    assert match.code_id != first.match.code_id


def test_continue_prefers_a_game_that_can_be_played():
    take_turn(waiting := begin())
    assert latest_unfinished().state == "waiting for Ben"
    (playable := sit("pergola")).open()
    take_turn(begin())
    assert latest_unfinished().path == latest_indexed().path == playable.file.path
    assert run("resume", "--plain").stdout.startswith("Pergola")
    assert run("resume", waiting.file.path, "--plain", typed=[1]).stdout.endswith(f'"{waiting.code()}"\n')


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--away", "Ben"], "add --players"),
        (["--players", "Ann,Ben", "--away", "Benn"], "did you mean 'Ben'"),
        (["--players", "Ann,Ben", "--away", "Ann,Ben"], "needs a person here"),
        (["--players", "Ann,bot:greedy", "--away", "Greedy bot"], "no person at this table"),
        (["--players", "Ann,Ben", "--away", "Ben", "--seed", "9" * 2500], "shorter seed"),
    ],
)
def test_a_table_that_cant_play_by_codes_is_refused(arguments, cause, home):
    result = run("play", "pergola", *arguments, "--plain")
    assert (result.exit_code, cause in result.stderr, (home / "saves").exists()) == (2, True, False)


def test_a_game_that_outgrows_a_code_says_so_and_is_kept(monkeypatch):
    take_turn(session := begin())
    monkeypatch.setattr("hedgerow.sessions.code_writing.LONGEST", 20)
    result = run("resume", session.file.path, "--plain")
    assert (result.exit_code, "too long for a code" in result.stdout) == (0, True)


def test_a_game_with_nobody_away_has_no_code_to_send():
    (session := sit("pergola")).open()
    for result in (run("send"), run("send", session.file.path)):
        assert (result.exit_code, result.stdout, "--away Ben" in result.stderr) == (1, "", True)
