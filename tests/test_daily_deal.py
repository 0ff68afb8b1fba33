"""The daily deal: its tries, par, streak and result, and its place on the main menu."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.history.calendar import DealCalendar
from hedgerow.history.editing import delete_result
from hedgerow.sessions.commands import Confirm, Refused, Search
from hedgerow.sessions.deal import find_par
from hedgerow.sessions.deal_source import daily_deal
from hedgerow.storage.history import load_history
from hedgerow.storage.listing import indexed_saves
from tests.cli.running import run
from tests.puzzles.plainly import set_clock
from tests.screen import Screen
from tests.support import play_on, plugin_of, sit

PINNED = json.loads((Path(__file__).parent / "fixtures/daily-deals.json").read_text(encoding="utf-8"))
REGISTRY = registry_for(None)
DAY = date(2027, 1, 12)
NEXT = DAY + timedelta(1)
PAR = 77
both_games = pytest.mark.parametrize("game", REGISTRY.names)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    set_clock(monkeypatch, DAY)


@pytest.fixture
def searches(monkeypatch):
    """The expert takes seconds, so a known par stands in. This lists the days that it was asked for."""
    asked = []
    for module in ("deal", "history"):
        monkeypatch.setattr(
            f"hedgerow.sessions.{module}.find_par", lambda _, day, __: asked.append(day) or PAR
        )
    return asked


def opened(game="pergola", day=DAY):
    (session := daily_deal(REGISTRY, game, day)).open()
    return session


def played(session, moves=1000):
    play_on(session.match, moves, seed=1)
    session.save()
    return session


def score(session):
    return session.match.game.scores(session.match.state)[0].total


def how(session):
    return session.result_to_share().splitlines()[1].partition(". ")[2]


def printed():
    return [json.loads(line) for line in run("history", "--json").stdout.splitlines()]


@pytest.mark.parametrize("case", PINNED, ids=lambda case: f"{case['game']}-{case['day']}")
def test_a_date_gives_the_same_deal_and_par_everywhere(case):
    day = date.fromisoformat(case["day"])
    deal = daily_deal(REGISTRY, case["game"], day).match.deal
    assert {pile: list(pieces) for pile, pieces in deal.items()} == case["deal"]
    if "par" in case:
        assert find_par(plugin_of(case["game"]), day) == case["par"], (
            "a change to the expert changes every par"
        )


def test_ones_own_components_are_not_even_read(tmp_path):
    (tmp_path / "tiles").mkdir()
    (tmp_path / "tiles/club.yaml").write_text("nonsense")
    assert run("play", "pergola", "--players", "Ann", "--plain", "--data", tmp_path).exit_code == 1
    assert daily_deal(registry_for(tmp_path), "pergola", DAY).match.start == opened().match.start


@both_games
def test_asking_again_carries_on_and_then_is_practice(game):
    first = played(opened(game), 6)
    again = opened(game)
    assert (again.match.id, again.match.state) == (first.match.id, first.match.state)
    played(again).keep_par(score(again) + 2)
    assert again.result_to_share().splitlines() == [
        f"Hedgerow: {REGISTRY.title(game)}, daily deal 2027-01-12",
        f"{score(again)} points, 2 short of par ({score(again) + 2}). First try, unaided",
        f"hedgerow play {game} --date 2027-01-12",
    ]
    assert isinstance(again.command("undo").run(), Refused)
    second = opened(game)
    assert ("practice" in second.stakes(), second.daily.par) == (True, score(again) + 2)
    assert isinstance(second.command("tip").run(), Search)
    assert how(played(second)) == "Try 2, unaided"
    assert DealCalendar(game, DAY).counting(DAY).id == first.match.id
    assert [each.id for each in load_history().bests(game)] == [first.match.id]


def test_help_is_asked_about_and_leaves_the_day_to_a_later_try():
    session = played(opened(), 8)
    question = session.command("tip").run()
    assert "won't count" in question.text and not session.match.tips
    question.then().run(unwatched)()
    assert how(played(session)) == "First try, with 1 tip"
    session = played(opened(), 8)
    while not isinstance(question := session.command("undo").run(), Confirm):
        pass
    assert "won't count" in question.text
    question.then()
    assert how(played(session)) == "Try 2, with 1 take-back"
    assert DealCalendar("pergola", DAY).today_note() == "aided: try again"
    assert how(played(opened())) == "Try 3, unaided"
    assert DealCalendar("pergola", DAY).streak == 1


def test_an_aided_try_from_another_machine_does_not_hide_the_one_that_counts(searches, tmp_path, monkeypatch):
    mine = opened()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("HEDGEROW_HOME", str(tmp_path / "laptop"))
        (aided := opened()).match.count_tip()
        played(aided)
    assert "1 new result" in run("history", "--import", tmp_path / "laptop").stdout
    assert played(mine).counts
    days = DealCalendar("pergola", DAY)
    assert (days.streak, days.counting(DAY).id) == (1, mine.match.id)


def test_deleting_a_try_does_not_make_the_next_the_first():
    opened().file.path.unlink()
    delete_result(played(opened()).match.id)
    assert DealCalendar("pergola", DAY).today_note() == "not played yet"
    assert how(played(opened())) == "Try 3, unaided"


def test_a_try_whose_result_a_kill_lost_still_comes_first():
    session = opened()
    play_on(session.match)
    session.file.write(session.match, session.plugin.components)
    assert "practice" in opened().stakes()


def test_a_fork_is_an_ordinary_aided_game():
    played(played(opened()).fork(4))
    assert [(bool(each.daily), each.player.aided) for each in load_history().results.values()] == [
        (True, False),
        (False, True),
    ]


def test_only_a_try_that_was_not_opened_after_its_day_keeps_a_streak(monkeypatch):
    still_open, _ = opened(), played(opened("village-green"), 2)
    set_clock(monkeypatch, NEXT)
    resumed, missed = opened("village-green"), opened(day=DAY - timedelta(1))
    assert "not for the streak" in resumed.stakes()
    late = "First try, unaided, late"
    assert [how(played(each)) for each in (still_open, resumed, missed)] == ["First try, unaided", late, late]
    played(opened(day=NEXT))
    assert [DealCalendar(game, NEXT).streak for game in ("pergola", "village-green")] == [2, 0]
    assert DealCalendar("pergola", NEXT).month_note(NEXT).startswith("3 of 13 played")


def test_par_is_found_once_for_a_player_who_left_first_and_is_rebuilt_from_a_save(home, searches):
    played(opened())
    played(opened("village-green")).keep_par(30)
    wanted = [("2027-01-12", PAR), ("2027-01-12", 30)]
    for _ in range(2):
        assert [(each["daily"], each["par"]) for each in printed()] == wanted
    assert searches == [DAY]
    (home / "results.jsonl").unlink()
    assert [(each["daily"], each["par"]) for each in printed()] == wanted
    assert searches == [DAY, DAY]


@both_games
def test_by_lines_from_the_command_to_the_result(game, searches):
    assert "counts for your streak" in run("play", game, "--daily", "--players", "Ann", "--plain").stdout
    assert f"{REGISTRY.title(game)} deal (begun: carry on)" in run("--plain").stdout
    said = run("resume", "--plain", typed=["1"] * 300).stdout
    assert f"par ({PAR}). First try, unaided\nhedgerow play {game} --date 2027-01-12\n" in said
    (result,) = printed()
    assert (result["players"], result["par"]) == (["Ann"], PAR)
    assert f"deal (scored {result['scores'][0]}, par {PAR}; 1 day running)" in run("--plain").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--daily", "--seed", 1], "use just one"),
        (["--daily", "--date", DAY], "use just one"),
        (["--date", "2027-01-14"], "still to come"),
        (["--daily", "--players", "Ann,Ben"], "one person alone"),
        (["--daily", "--players", "bot:expert"], "one person alone"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    result = run("play", "pergola", "--plain", *arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_menu_follows_a_deal_and_the_clock(monkeypatch, searches):
    monkeypatch.setattr("hedgerow.tui.screens.menu.CLOCK_CHECK", 0.05)
    screen = Screen().wait_for("not played yet").press("4").wait_for(f"par {PAR}")
    assert "counts for your streak" in screen.text
    points = score(played(screen.top.session))
    screen.press("escape").wait_for("1 day running")
    assert "First try, unaided" in screen.press("c").text
    screen.press("escape", "m").wait_for(f"scored {points}, par {PAR} 1 day")
    assert "Copy the result" in screen.press("right", "up", "enter").text
    screen.press("escape")
    set_clock(monkeypatch, NEXT)
    screen.wait_for("Wednesday 13 January").wait_for("► Deal not played yet 1 day")
    assert f"par{points - PAR:+}" in screen.press("s", "m", "tab").text


def test_the_menu_lists_only_the_games_in_which_it_is_your_turn():
    for players, away in (("Ann,Ben", 1), ("Cy,Ann", 0)):
        session = sit("pergola", players)
        session.match.away = frozenset([away])
        session.save()
    screen = Screen().wait_for("Pergola: Ann, Ben 5")
    assert len(indexed_saves()) == 2 and " 6 " not in screen.prose
    assert screen.press("5").top.session.match.names == ("Ann", "Ben")


def test_by_lines_a_past_days_deal_promises_no_streak(searches):
    said = run("play", "pergola", "--date", DAY - timedelta(1), "--plain").stdout
    assert "Its day is past" in said
    assert "for your streak" not in said


def test_a_try_under_way_is_not_handed_to_someone_else(searches):
    assert run("play", "pergola", "--daily", "--players", "Ann", "--plain").exit_code == 0
    refused = run("play", "pergola", "--daily", "--players", "Ben", "--plain")
    assert (refused.exit_code, "Ann has a try" in refused.stderr) == (2, True)
    assert run("play", "pergola", "--daily", "--players", "ann", "--plain").stdout.startswith("Pergola: Ann.")
