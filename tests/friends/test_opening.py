"""A code against the games that a copy already keeps."""

import random
import shutil
import textwrap

import pytest

from hedgerow.engine.errors import BadArgument
from hedgerow.match.match import TakeBack
from hedgerow.match.seats import Seat, find_people
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.opening import AskWhether, open_code
from hedgerow.storage.listing import SaveIndex
from tests.cli.running import run
from tests.friends.support import (
    REGISTRY,
    at_last_move,
    begin,
    files,
    moves,
    receive,
    sit_down,
    step,
    take_turn,
)


@pytest.fixture
def first(at):
    """The code of Ann's first turn."""
    at("Ann")
    return take_turn(begin())


def test_the_first_code_asks_who_you_are_and_no_later_one_does(first, at):
    told = str(REGISTRY.resume(next(iter(SaveIndex())).path).log()[0])
    home = at("Ben")
    unanswered = run("open", first, "--plain")
    assert (unanswered.exit_code, "was not opened" in unanswered.stdout) == (1, True)
    assert not (home / "saves").exists()
    said = run("open", first, "--plain", typed=["Zed", "Ann, Ben", "1"]).stdout
    for words in (
        "1. Ben (to move)",
        "called 'Zed'",
        "another who is away",
        "You are Ben",
        "cheat",
        told,
    ):
        assert words in said
    assert "Which player" not in run("open", first, "--plain").stdout
    other = run("open", first, "--as", "Ann", "--plain")
    assert (other.exit_code, "you are Ben" in other.stderr) == (2, True)


def test_taking_a_seat_that_has_already_played_is_said(first, at):
    at("new laptop")
    assert "not made here, up to Ann's turn 1" in open_code(REGISTRY, first, "ann").news


def test_the_same_or_an_older_code_changes_nothing(first, at):
    at("Ben")
    second = take_turn(receive(first, "Ben"))
    home = at("Ann")
    step(receive(second), random.Random(0))
    before = files(home)
    for code, words in ((second, "already have"), (first, "older")):
        result = run("open", code, "--plain")
        assert (result.exit_code, files(home)) == (0, before)
        assert words in result.stdout
        assert "nothing has changed" in result.stdout


def test_a_contradiction_names_the_turn_and_each_kept_game_takes_its_own_codes(first, at):
    replies = {}
    for seed in (1, 2):
        at(f"Ben {seed}")
        replies[seed] = take_turn(receive(first, "Ben"), seed)
    home = at("Ann")
    sent = {1: take_turn(receive(replies[1]))}
    before = files(home)
    assert "Ben's turn 1" in run("open", replies[2], "--plain", typed=["no"]).stdout
    assert files(home) == before
    assert "Both games are kept" in run("open", replies[2], "--plain", typed=["yes"]).stdout
    assert len(files(home)) == len({save.id for save in SaveIndex()}) == 2
    assert before.items() < files(home).items()
    sent[2] = take_turn(receive(replies[2]))
    for seed in (1, 2):
        at(f"Ben {seed}")
        code = take_turn(ben := receive(sent[seed]))
        at("Ann")
        assert (moves(receive(code)), len(files(home))) == (moves(ben), 2)


def test_moves_made_for_this_copys_seat_are_asked_about(first, at):
    at("Ben")
    second = take_turn(receive(first, "Ben"))
    at("someone else")
    third = take_turn(other := receive(second, "Ann"))
    home = at("Ann")
    question = open_code(REGISTRY, third)
    assert isinstance(question, AskWhether)
    assert "not made here, from Ann's turn 2" in question.text
    assert (moves(sit_down(question.then())), len(files(home))) == (moves(other), 1)


def test_a_game_that_goes_on_in_a_new_file_still_takes_its_codes(at):
    at("Ann")
    session = begin()
    session.file.path.write_text("someone else's")
    code = take_turn(session)
    assert session.match.id != session.match.code_id
    at("Ben")
    code = take_turn(receive(code, "Ben"))
    at("Ann")
    assert receive(code).file.path == session.file.path


def test_tips_and_take_backs_travel_with_the_game_and_are_counted_once(at):
    at("Ann")
    ann = begin()
    ann.match.count_tip()
    ann.play(ann.match.game.parse_move("draw green"))
    ann.command("undo").run().then()
    code = take_turn(ann)
    for name in ("Ben", "Ann", "Ben"):
        at(name)
        code = take_turn(session := receive(code, name))
        assert ([tip.seat for tip in session.match.tips], session.match.take_backs) == ([0], [TakeBack(0, 0)])


def test_a_game_keeps_its_own_components_once_it_is_here(at, tmp_path):
    (setup := tmp_path / "data" / "cards" / "setup.yaml").parent.mkdir(parents=True)
    setup.write_text("pond_points: 2\nvillage_card_points: 40\n")
    own, turn = ["--plain", "--data", tmp_path / "data"], ["draw green", 1]
    at("Ann")
    run("play", "village-green", "--players", "Ann,Ben", "--away", "Ben", "--seed", 1, *own, typed=turn)
    code = run("send").stdout
    at("Ben")
    refused = run("open", code, "--as", "Ben", "--plain")
    assert (refused.exit_code, "other components" in refused.stderr) == (2, True)
    run("open", code, "--as", "Ben", *own, typed=turn)
    code = run("send").stdout
    shutil.rmtree(tmp_path / "data")
    at("Ann")
    assert "Ann, round 2" in run("open", code, "--plain").stdout


def test_a_cut_code_gets_status_2_and_a_puzzles_opens_the_puzzle(first):
    cut = run("open", first[:-3], "--plain")
    assert (cut.exit_code, cut.stdout, "cut short" in cut.stderr) == (2, "", True)
    assert "Pergola puzzle" in run("open", read_ladder("pergola")[0].code, "--plain").stdout


def test_a_name_may_hold_a_comma_or_look_like_markup():
    seats = [Seat("Smith, Jo"), Seat("[b]Zoë"), Seat("Greedy bot", "greedy")]
    assert [find_people(seats, each) for each in ("smith, jo", '[B]ZOË,"Smith, Jo"')] == [{0}, {0, 1}]
    assert find_people([Seat("Mum and Dad"), Seat("Ben"), Seat("Cy")], "Mum and Dad,Cy") == {0, 2}
    with pytest.raises(BadArgument, match="no person"):
        find_people(seats, "")


def test_the_menu_by_lines_begins_lists_and_takes_a_broken_message(at):
    def choose(*typed):
        menu = run("--plain").stdout.splitlines()
        number = next(line.split(".")[0] for line in menu if "Friends elsewhere" in line)
        return run("--plain", typed=[number, *typed]).stdout

    at("Ann")
    *_, lead, line = choose(3, "Ben, Ann", "Ben").splitlines()
    assert "4. Pergola with Ben and Ann: waiting for Ben" in choose()
    assert choose(4).endswith(f"{line}\n")
    at("Ben")
    assert "You are Ben" in choose(1, lead, *textwrap.wrap(line.upper(), 30), "Ben")
    assert "Pergola with Ben and Ann: your turn" in choose()


def test_the_final_code_ends_ones_own_game_after_the_friends_history_is_imported(at):
    bens_folder = at("Ben")
    ben, last = at_last_move("pergola", away="Ann")
    before = ben.code()
    ben.play(last)
    at("Ann")
    ann = receive(before, "Ann")
    assert "1 new result" in run("history", "--import", bens_folder).stdout
    ended = receive(ben.code(), "Ann")
    assert (ended.file.path, ended.match.here, ended.match.over) == (ann.file.path, (0,), True)
    assert len(run("history", "--json").stdout.splitlines()) == 1
