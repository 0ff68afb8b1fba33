import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hedgerow.files.home import data_home
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.pieces import Insect, Plant, Pot, Requirement
from hedgerow.history.campaign import runs
from hedgerow.history.overview import Overview
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.result import Mark, Result, SeatResult
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, edited_data
from tests.screen import Screen
from tests.storage.results import keep, record_puzzle, result, solo_results
from tests.support import SIZES, play_on, plugin_of, sit

KEPT = Path(__file__).parent.parent / "fixtures" / "records.json"


def played(id, score, take_back=False, **achievements):
    seats = (SeatResult("Ann", score, take_backs=take_back),)
    return Result(id, "pergola", datetime(2027, 1, 1), seats, achievements=achievements)


def records_path():
    return data_home() / "records.json"


def put(content):
    records_path().parent.mkdir(parents=True, exist_ok=True)
    records_path().write_bytes(content)


def test_a_solo_game_by_lines_is_recorded_once_however_often_it_is_opened(tmp_path):
    save = tmp_path / "game.json"
    run("play", "village-green", "--players", "Ann", "--seed", 1, "--save", save, "--plain", typed=["1"])
    assert not solo_results()
    for _ in range(2):
        output = run("resume", save, "--plain", typed=["1"] * 200).stdout
        assert "Your first score, and so your best." in output
    (game,) = solo_results().values()
    assert (game.player.score, game.player.aided) == (json.loads(save.read_text())["scores"][0], False)


@pytest.mark.parametrize("players", ["Ann,Ben", "bot:random"])
def test_only_a_persons_solo_game_counts_towards_the_bests(players):
    session = sit("village-green", players)
    play_on(session.match)
    session.save()
    assert len(read_results()) == 1
    assert not solo_results()


def test_an_ending_taken_back_leaves_one_marked_entry():
    session = sit("village-green", "Ann")
    session.match.play(session.plugin.game.parse_move("finish"))
    session.save()
    session.match.undo()
    play_on(session.match)
    session.save()
    (game,) = solo_results().values()
    assert (game.player.score, game.player.aided) == (session.plugin.game.total(session.match.state, 0), True)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", NAMES)
def test_the_result_screen_shows_the_best_and_the_club(name, size):
    keep(result("old", name, Ann=300))
    session = sit(name, "Ann")
    play_on(session.match)
    screen = Screen(session, size=size)
    assert "Your best is 300." in screen.prose
    assert ("of 1000 after 2 games" in screen.prose) == (name == "pergola")
    assert not screen.cut


def test_a_bonus_pays_once_a_campaign_and_the_goal_starts_another():
    games = [played("a", 400, tall=10), played("b", 400, True, tall=10, wide=5), played("c", 185)]
    first, second = runs([*games, played("d", 90, tall=10)], 1000)
    assert (first.total, first.games, first.aided) == (1000, ["a", "b", "c"], True)
    assert (second.total, second.aided) == (100, False)


def test_achievements_are_conditions_on_the_garden():
    plugin = plugin_of("pergola")
    assert len(plugin.campaign.achievements) >= 12

    def met(garden):
        return set(plugin.campaign.bonuses(plugin.game.new(1, 1)._replace(gardens=(garden,))))

    assert not met(Garden())
    assert not met(Garden(pots=tuple(Pot)[:2], caught=tuple(Requirement)[:3]))
    assert met(Garden(pots=tuple(Pot)[:3], caught=tuple(Requirement))) == {"A Full Larder", "Pond Life"}
    crowded = Garden()
    for level in range(1, 21):
        crowded = crowded.with_plant(Plant.RED).with_insect(Spot(Insect.BUTTERFLY, level))
    assert met(crowded) - met(crowded.with_insect(Spot(Insect.BEE))) == {"Room for All"}


def test_an_achievement_that_counts_nothing_known_is_a_fault(tmp_path):
    checked = run("check", edited_data(tmp_path, "tiles/club.yaml", ("honey-pots: 3", "hunny pots: 3")))
    assert checked.exit_code == 1
    assert "club.yaml:19:" in checked.stderr
    assert "did you mean 'honey-pots'?" in checked.stderr


def test_copies_that_run_at_once_lose_nothing():
    def finish(number):
        keep(result(str(number), Ann=number))
        record_puzzle(["code"], Mark(stars=number % 4, solved=number == 2))

    with ThreadPoolExecutor(3) as copies:
        list(copies.map(finish, range(6)))
    assert sorted(solo_results()) == list("012345")
    assert load_history().mark("code") == Mark(stars=3, solved=True)


def test_the_kept_file_still_reads():
    records_path().parent.mkdir()
    shutil.copyfile(KEPT, records_path())
    overview = Overview("pergola", plugin_of("pergola").campaign, date(2026, 12, 26))
    assert overview.solo_note() == "best 98 in 2 games"
    assert overview.bests() == [" 98 2026-12-24", "121 2026-12-25 aided"]
    assert overview.runs[-1].total == 98 + 10 + 121 + 20
    assert overview.campaign_notes()[0] == "249 of 1000 after 2 games (aided)"
    assert overview.puzzles.today_note() == "hard, unsolved; 2 days running"
    assert overview.history.bests("village-green")[0].player.score == 31


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (KEPT.read_bytes()[:200], "cut off"),
        (b'{"format": 2}', "newer Hedgerow"),
        (KEPT.read_bytes().replace(b"121", b'"lots"'), "score"),
    ],
    ids=["cut", "newer", "edited"],
)
def test_a_file_that_cant_be_used_is_left_alone_and_play_goes_on(content, reason):
    put(content)
    ran = run("play", "village-green", "--players", "Ann", "--plain", typed=["finish"])
    assert ran.exit_code == 0
    assert reason in ran.stdout.partition("Game over.")[2]
    record_puzzle(["code"], Mark(stars=3, solved=True))
    assert reason in load_history().problem
    assert reason in Screen().press("s").prose
    assert records_path().read_bytes() == content


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    at=st.integers(0, KEPT.stat().st_size),
    cut=st.integers(0, 8),
    noise=st.text('09-"[]{},:e\\u x', max_size=4),
)
def test_a_damaged_file_never_raises(at, cut, noise):
    content = KEPT.read_bytes()
    put(content := content[:at] + noise.encode() + content[at + cut :])
    Overview("pergola", plugin_of("pergola").campaign, date(2026, 12, 26)).campaign_notes()
    record_puzzle(["new"], Mark(stars=1, solved=True))
    assert load_history().mark("new").solved
    assert records_path().read_bytes() == content
