"""A player's points by kind, beside the expert's."""

import json
from dataclasses import replace

import pytest

from hedgerow.games import GAMES
from hedgerow.games.village_green.rules.awards import AwardKind
from hedgerow.history.gaps import ExpertFigures, compare, expert_figures
from hedgerow.history.players import players
from hedgerow.history.wording import against_expert
from hedgerow.storage.history import NAME, read_results
from hedgerow.storage.result import SeatResult
from tests.cli.running import run
from tests.storage.results import restart, result
from tests.support import play_on, plugin_of, sit

ERRORS = {"bees": 0.3, "ponds": 0.3}
EXPERT = {
    1: ExpertFigures(20, {"bees": 20, "ponds": 4}, ERRORS),
    2: ExpertFigures(20, {"bees": 10, "ponds": 4}, ERRORS),
}


def game(size, **points):
    rivals = [SeatResult("Bot", 0, bot="greedy")] * (size - 1)
    return replace(result("id", Ann=0), seats=(SeatResult("Ann", 0, points=points), *rivals))


def compared(*games):
    return compare(players(games)[0], EXPERT)


def test_each_game_is_set_against_a_table_of_its_own_size():
    comparison = compared(*[game(1, bees=20, ponds=1)] * 2, *[game(2, bees=10, ponds=1)] * 3)
    assert comparison.gaps == [("bees", 14, 0, False), ("ponds", 1, -3, True)]
    assert against_expert(comparison)[0] == "Trails most in ponds."


def test_a_gap_that_may_be_luck_is_not_named():
    unsteady = compared(*(game(2, bees=bees, ponds=4) for bees in (0, 0, 0, 16, 19)))
    assert (unsteady.gaps[0].lead, unsteady.trailing) == (-3, [])
    few = compared(*[game(2, bees=0, ponds=0)] * 4)
    assert (few.trailing, against_expert(few)[0]) == ([], "It takes 5 games to tell a weakness from luck.")


def test_games_without_points_by_kind_are_left_out_and_counted():
    comparison = compared(game(2, bees=2, ponds=-1), game(2, bees=5, ponds=-1), game(2), game(2, row=9))
    assert [gap[:2] for gap in comparison.gaps] == [("bees", 3.5), ("ponds", -1)]
    assert "2 old games" in against_expert(comparison)[1]


def test_the_awards_fall_into_kinds():
    awards = plugin_of("village-green").game.components.awards
    kinds = {kind: {id for id in awards if awards[id].kind is kind} for kind in AwardKind}
    assert [len(kinds[kind]) for kind in AwardKind] == [9, 4, 7, 8, 2]
    assert kinds[AwardKind.SPACES] == {"use-of-space", "scope-and-ambition"}
    assert {"polychromatism", "tasteful-displays"} < kinds[AwardKind.FLOWER_MIX]
    assert {"ponds", "integration", "natural-habitats"} < kinds[AwardKind.FEATURES]


@pytest.mark.parametrize("name", [listing.name for listing in GAMES])
def test_the_kinds_add_up_and_the_expert_has_them_at_every_table(name):
    rules = plugin_of(name).game
    for size in rules.player_counts:
        match = sit(name, ",".join("ABCDE"[:size])).match
        play_on(match)
        kinds = rules.points_by_kind(match.state, 0)
        assert sum(kinds.values()) == rules.total(match.state, 0)
        assert list(kinds) == list(expert_figures(name)[size].means)


def test_an_old_result_gets_its_kinds_from_its_save_or_is_said_to_be_left_out(home):
    sessions = [sit("village-green", "Ann,Ben") for _ in range(2)]
    for session in sessions:
        play_on(session.match)
        session.save()
    run("history", "--rename", "Ann", "Anne")
    whole = {each.id: each for each in read_results()}
    lines = [json.loads(line) for line in (home / NAME).read_text().splitlines()]
    for seat in (seat for line in lines for seat in line.get("seats", ())):
        assert seat.pop("kinds")
    (home / NAME).write_text("\n".join(map(json.dumps, lines)))
    sessions[1].file.path.unlink()
    restart()
    output = run("history").stdout
    assert output.count("at tables of the same size. 1 old game left out.") == 2
    assert "tree awards" in output
    assert "column a" not in output
    assert [each for each in read_results() if each.player.kinds] == [whole[sessions[0].match.id]]
