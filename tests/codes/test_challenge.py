import json
import re
from datetime import date, timedelta

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.codes.word import BadCode, Kind
from hedgerow.match.match import TipTaken
from hedgerow.sessions.code_writing import write_code
from hedgerow.sessions.deal import DealSession, daily_seed
from hedgerow.sessions.deal_source import daily_deal
from hedgerow.sessions.opening import open_code
from hedgerow.sessions.picture import plaques
from hedgerow.storage.history import load_history
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, set_clock
from tests.screen import Screen
from tests.support import play_on, plugin_of, sit

REGISTRY = registry_for(None)


@pytest.fixture
def go_to(tmp_path, monkeypatch):
    return lambda name: monkeypatch.setenv("HEDGEROW_HOME", str(tmp_path / name))


@pytest.fixture
def today(monkeypatch):
    """A day's deal is seeded by its date."""
    day = date(2026, 12, 29)
    set_clock(monkeypatch, day)
    return day


def finished(session, seed):
    play_on(session.match, seed=seed)
    session.save()
    return session


def score(session):
    return session.match.game.scores(session.match.state)[0].total


def shown(session):
    return [(each.name, sum(points for _, points in each.parts)) for each in plaques(session, "glyphs")]


@pytest.mark.parametrize("name", NAMES)
def test_a_challenge_is_played_on_the_same_deal_and_sent_back(name, go_to):
    go_to("ann")
    ann = finished(sit(name, "Ann", seed=7), 1)
    message = ann.challenge().text
    assert f"Ann scored {score(ann)}." in message
    assert run("send").stdout.strip() == message.split('"')[1]

    go_to("ben")
    opened = open_code(REGISTRY, message, "Ben")
    ben = opened.session
    assert (ben.match.start, ben.match.steps) == (ann.match.start, [])
    assert f"Ann's {score(ann)}" in opened.news
    assert ben.goals == f"Ann's {score(ann)} to beat"
    play_on(ben.match, 5, seed=2)
    ben.save()
    assert [each for each, _ in shown(ben)] == ["Ben"]
    assert len(json.loads(run("replay", ben.file.path, "--json").stdout)["moves"]) == len(ben.match.steps)

    ben = open_code(REGISTRY, message).session
    assert len(ben.match.steps) >= 5
    ben = REGISTRY.resume(finished(ben, 2).file.path)
    assert score(ben) != score(ann)
    assert shown(ben) == [("Ben", score(ben)), ("Ann", score(ann))]
    assert [[seat.name for seat in each.seats] for each in load_history().results.values()] == [["Ben"]]

    go_to("ann")
    told = run("open", ben.challenge().text, "--plain").stdout
    winner = max([("Ann", score(ann)), ("Ben", score(ben))], key=lambda each: each[1])
    assert "{} wins with {} points".format(*winner) in told
    assert shown(REGISTRY.resume(ann.file.path)) == [("Ann", score(ann)), ("Ben", score(ben))]
    assert len(load_history().results) == 1


def test_ones_own_challenge_is_only_played_under_another_name():
    ann = finished(sit("pergola", "Ann"), 1)
    own = open_code(REGISTRY, ann.challenge().text)
    assert "your own challenge" in own.news
    assert shown(own.session) == [("Ann", score(ann))]
    assert open_code(REGISTRY, ann.challenge().text, "Ben").session.match.steps == []


def test_friends_are_told_apart_and_their_help_is_told(go_to):
    friends = []
    for seed in range(5):
        go_to(str(seed))
        friend = sit("pergola", "Player")
        friend.match.tips = [TipTaken(0, 0)] * seed
        friends.append(finished(friend, seed))
    assert "with 4 tips" in friends[4].challenge().text
    go_to("0")
    for friend in (*friends[1:], friends[4]):
        session = open_code(REGISTRY, friend.challenge().text).session
        session.open()
    # Pergola seats four, so the first reply has given way.
    scores = [score(friends[number]) for number in (0, 2, 3, 4)]
    assert shown(session) == list(zip(["Player", "Player 2", "Player 3", "Player 4"], scores, strict=True))
    assert "Player 4 had 4 tips." in session.remarks()


def test_a_reply_meets_the_first_game_and_not_one_played_on_from_its_review(go_to):
    go_to("ben")
    reply = finished(sit("pergola", "Ben", seed=7), 2).challenge().text
    go_to("ann")
    ann = finished(sit("pergola", "Ann", seed=7), 1)
    (fork := ann.fork(10)).open()
    assert open_code(REGISTRY, reply).session.match.id == ann.match.id
    finished(fork, 3)
    assert open_code(REGISTRY, reply).session.match.id == ann.match.id
    (cat := open_code(REGISTRY, reply, "Cat").session).open()
    assert open_code(REGISTRY, reply).session.match.id == cat.match.id


def test_a_reply_meets_the_try_that_counts_and_not_practice(go_to, today):
    go_to("ben")
    reply = finished(sit("pergola", "Ben", seed=daily_seed(today)), 2).challenge().text
    go_to("ann")
    first, _ = (finished(daily_deal(REGISTRY, "pergola", today), seed) for seed in (1, 3))
    assert open_code(REGISTRY, reply).session.match.id == first.match.id


@pytest.mark.parametrize("ahead", [0, 1], ids=["today", "tomorrow"])
def test_a_challenge_on_a_days_deal_is_the_days_try(go_to, today, ahead):
    go_to("ann")
    day = today + timedelta(ahead)
    message = finished(sit("pergola", "Ann", seed=daily_seed(day)), 1).challenge().text
    go_to("ben")
    session = open_code(REGISTRY, message, "Ben").session
    assert isinstance(session, DealSession)
    assert (session.counts, session.daily.day) == (True, day)


def test_on_a_days_deal_a_friends_help_is_told_and_par_is_set_against_ones_own_score(go_to, today):
    go_to("ann")
    ann = sit("pergola", "Ann", seed=daily_seed(today))
    ann.match.tips = [TipTaken(0, 0)]
    message = finished(ann, 1).challenge().text
    go_to("ben")
    ben = finished(open_code(REGISTRY, message, "Ben").session, 2)
    assert ben.remarks()[0].startswith(f"Your {score(ben)}: ")
    assert "Ann had 1 tip." in ben.remarks()


@pytest.mark.parametrize(("players", "moves"), [("Ann", 3), ("Ann,Ben", 10**6)])
def test_only_a_finished_solo_game_is_a_challenge(players, moves):
    session = sit("pergola", players)
    play_on(session.match, moves)
    assert session.challenge() is None
    with pytest.raises(BadCode, match="no finished solo game"):
        open_code(REGISTRY, write_code(plugin_of("pergola"), session.match, kind=Kind.CHALLENGE))


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
@pytest.mark.parametrize("name", NAMES)
def test_the_ending_gives_a_challenge_and_sets_the_reply_beside_it(go_to, name, size):
    go_to("ben")
    ben = finished(sit(name, "Ben"), 2)
    go_to("ann")
    ann = finished(sit(name, "Ann"), 1)
    screen = Screen(ann, size=size)
    screen.wait_for("Challenge f")
    screen.press("f")
    assert ann.challenge().text.split()[-1] in re.sub(r"\s", "", screen.text)
    screen.paste(ben.challenge().text)
    screen.wait_for("Reply f")
    assert re.search(rf"Ann +{score(ann)} points?.*Ben +{score(ben)} point", screen.text)


def test_a_newcomer_is_asked_for_a_name_once(go_to):
    go_to("ann")
    first, second = (finished(sit("pergola", "Ann", seed), 1).challenge().text for seed in (1, 2))
    go_to("ben")
    assert "You play as Player" in run("open", first, "--plain").stdout
    go_to("cat")
    screen = Screen(open_code(REGISTRY, first))
    screen.wait_for("What is your name?")
    screen.type("Cat")
    screen.press("enter")
    screen.wait_for("Cat: 0")
    assert open_code(REGISTRY, second).session.match.names == ("Cat",)


def test_long_remarks_leave_room_for_the_board(go_to):
    friends = [finished(sit("village-green", letter * 40), seed) for seed, letter in enumerate("ABCD")]
    go_to("ann")
    finished(sit("village-green", "Ann"), 0)
    for friend in friends:
        friend.match.tips = [TipTaken(0, 0)]
        (session := open_code(REGISTRY, friend.challenge().text).session).open()
    screen = Screen(session)
    screen.wait_for("More in Scores.")
    assert session.match.state.village.name in screen.text


def test_the_news_of_a_challenge_does_not_cover_the_reply():
    finished(sit("village-green", "Ben", seed=7), 2)
    play_on((ann := sit("village-green", "Ann", seed=7)).match)
    screen = Screen(open_code(REGISTRY, ann.challenge().text)).wait_for("You have played this deal")
    assert "You have played" not in screen.press("f").wait_for("To compare boards").text
