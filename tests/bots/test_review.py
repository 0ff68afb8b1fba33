"""The review of a finished game, and its agreement with the tips."""

import json
import re
from functools import cache
from itertools import islice

import pytest
from click.testing import CliRunner

from hedgerow.bots.coach import doubt
from hedgerow.bots.playouts import paired
from hedgerow.cli.main import hedgerow
from hedgerow.drawing.board import BoardInput, Play
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.match.seats import parse_seats
from hedgerow.plain.review import review_lines
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Turn, begin_review, review, review_further, standing
from tests.bots.support import GAMES, edited_plugin
from tests.support import plugin_of, sit


def short_game(name, players, seed):
    """Pergola's expert is slow, so its game is cut to three turns each."""
    plugin = plugin_of(name)
    if name == "pergola":
        plugin = edited_plugin(name, lambda data: data["tools"].update(turns=3))
    return GameSession.begin(plugin, parse_seats(players.split(",")), seed=seed)


def careless_game(name, players="Ann,bot:random", seed=2):
    session, chance = short_game(name, players, seed), Chance(seed)
    while not session.match.over:
        session.play(chance.choice(session.plugin.game.legal_moves(session.match.state)))
    return session


@cache
def reviewed(name):
    """A careless game with no save, its review, and each share of the work that was reported."""
    session, shares = careless_game(name), []
    return GameSession(session.plugin, session.match), review(session, shares.append), shares


def ask_tip(session):
    return session.command("tip").run().run(unwatched)()


def follow(session, advice):
    """As a player does, by pressing Enter on the board until the tip's move is made."""
    match = session.match
    board = session.plugin.board(BoardInput(match.view(), match.names, match.seat, active=True), None)
    board.suggest(advice.move)
    play = next(reply for reply in (board.press("enter") for _ in range(3)) if isinstance(reply, Play))
    assert session.play(*play.moves) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_played_by_the_tips_has_no_mistakes(name):
    session = short_game(name, "Ann,bot:random", seed=4)
    while not session.match.over:
        if session.match.bot:
            session.play(session.bot_move()(unwatched))
        else:
            follow(session, ask_tip(session))
    found = review(session)
    assert (found.doubts(0), found.takeaways(0), found.costliest) == ({}, [], [])
    assert any(
        line.startswith("No clear mistake was found for Ann.") for line in review_lines(session, found)
    )


def test_a_tip_that_departs_from_the_last_ones_plan_says_what_changed():
    session = sit("village-green", "Ann,bot:greedy", seed=4)
    first = ask_tip(session)
    assert "Keep it for a3 later" in first.text
    follow(session, first)
    second = ask_tip(session)
    assert second.move.card is first.move.card
    assert "With a new card in the row, the plan has changed." in second.text


def test_a_tip_speaks_of_no_plan_that_the_player_was_not_told():
    move = ask_tip(sit("village-green", "Ann,bot:greedy", seed=4)).move
    session = sit("village-green", "Ann,bot:greedy", seed=4)
    session.play(move)
    assert "plan" not in ask_tip(session).text


def test_a_pergola_turn_scores_what_its_tips_said_it_would():
    session = short_game("pergola", "Ann", seed=1)
    match, game = session.match, session.plugin.game
    while not match.over:
        turn, before, advice = game.turn(match.state), game.total(match.state, 0), ask_tip(session)
        said = re.search(r"the turn (?:scores (\d+)|gives up (\d+)|scores nothing)", advice.text)
        promised = int(said[1] or 0) - int(said[2] or 0)
        while True:
            session.play(advice.move)
            if match.over or game.turn(match.state) != turn:
                break
            advice = ask_tip(session)
            if change := advice.text.partition("changed, to score ")[2].split():
                promised += int(change[0]) if change[1] == "more" else -int(change[0])
        assert game.total(match.state, 0) - before == promised


@pytest.mark.parametrize("name", GAMES)
def test_a_review_finds_the_mistakes_of_careless_play_costliest_first(name):
    session, found, shares = reviewed(name)
    match, costs = session.match, [each.cost for each in found.doubts(0).values()]
    assert len(costs) >= 2 and costs == sorted(costs, reverse=True) and costs[-1] >= 0.5
    for index, each in found.doubts(0).items():
        step = match.steps[index]
        assert step.seat == 0 and each.played == step.move != each.better
        assert each.better in match.game.legal_moves(step.before)
    takeaways = found.takeaways(0)
    assert 1 <= len({each.turn for each in takeaways}) == len(takeaways) <= 3
    assert [each.cost for each in takeaways] == sorted((each.cost for each in takeaways), reverse=True)
    for each in takeaways:
        assert each.played == match.steps[each.step].move and each.cost > 2 * each.comparison.loss.error
        assert sum(part.points for part in each.explanation.parts) == pytest.approx(each.cost)
    assert [index for turn in found.turns for index in turn.steps] == list(range(len(match.steps)))
    assert [(turn.number, turn.seat) for turn in found.turns[:3]] == [(1, 0), (1, 1), (2, 0)]
    assert list(found.rounds[-1].totals) == [score.total for score in match.game.scores(match.state)]
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


def test_the_order_of_judging_changes_nothing_and_the_worst_are_ranked_before_any_is_judged():
    session, whole, _ = reviewed("pergola")
    found = review_further(session, begin_review(session))
    assert not found.judged and whole.takeaways(0)[0].step in found.costliest
    while not found.complete:
        found = review_further(session, found, wanted=max(found.hunches))
    assert found == whole


def test_only_a_takeaway_is_called_a_mistake_in_print():
    session, found, _ = reviewed("village-green")
    brief, whole = ("\n".join(review_lines(session, found, everything)) for everything in (False, True))
    assert brief.count("Played:") == whole.count("Played:") == len(found.takeaways(0))
    assert whole.count("The expert would") == len(found.doubts(0)) - len(found.takeaways(0)) > 0
    assert "mistake" not in whole and "The expert would" not in brief


@pytest.mark.parametrize("name", GAMES)
def test_a_move_is_judged_only_on_what_could_be_seen(name):
    plugin = plugin_of(name)
    game, start = plugin.game, plugin.game.new(2, 2)
    other, moves = game.redeal(game.view(start, 0), Chance(1)), game.legal_moves(start)[:3]
    first, second = (
        [doubt(plugin.strategy, game.view(state, 0), move, Chance(0)) for move in moves]
        for state in (start, other)
    )
    assert first == second and any(first)


@pytest.mark.parametrize(
    ("totals", "words"), [((7,), "score 7"), ((4, 9, 7), "Ben ahead by 2"), ((9, 4, 9), "level")]
)
def test_who_stood_ahead(totals, words):
    assert standing(Turn(0, 1, range(1), totals), ["Ann", "Ben", "Cy"][: len(totals)]) == words


def test_the_command_gives_the_review_in_words_and_as_json():
    session = careless_game("pergola", "[b]Ann,bot:random")
    words, data = (
        CliRunner().invoke(hedgerow, ["review", str(session.file.path), more]) for more in ("--all", "--json")
    )
    (player,) = json.loads(data.stdout)["players"]
    assert player["name"] == "[b]Ann" and player["mistakes"] and player["takeaways"]
    assert "for [b]Ann" in words.stdout
    made = [str(step.move) for step in session.match.steps]
    for each in player["mistakes"]:
        assert each["played"] in made and each["better"] != each["played"] and each["cost"] >= 0.5
        assert each["reason"] and f"Turn {each['turn']}" in words.stdout
    for each in player["takeaways"]:
        assert list(each) == ["turn", "cost", "parts", "reason"]
        assert set(each["parts"]) <= {*session.plugin.game.categories, "rivals"}
        assert sum(each["parts"].values()) == pytest.approx(each["cost"])
        assert f"Turn {each['turn']} cost about" in words.stdout and each["reason"] in words.stdout


def test_an_unfinished_game_is_not_reviewed():
    session = sit("village-green")
    session.save()
    result = CliRunner().invoke(hedgerow, ["review", str(session.file.path)])
    assert (result.exit_code, result.stdout) == (1, "") and "not over" in result.stderr


def test_plain_play_names_the_command_and_waits_for_nothing(tmp_path):
    save = tmp_path / "my game.json"
    arguments = ["play", "pergola", "--plain", "--players", "bot:random", "--save", str(save)]
    assert CliRunner().invoke(hedgerow, arguments).stdout.endswith(f"hedgerow review '{save}'\n")


def test_a_move_is_not_charged_for_a_worse_end_to_its_turn_than_the_players_own():
    # Far behind, Ann fills her last space for 4 points. The quick player would discard, to put off the end.
    session = sit("village-green", "Ann,bot:greedy", 77)
    match, game = session.match, session.plugin.game
    while not match.over:
        session.play(game.legal_moves(match.state)[0] if match.our_move else session.bot_move()(unwatched))
    last = [turn for turn in begin_review(session).turns if turn.seat == 0][-1]
    assert str(match.steps[last.steps[-1]].move) == "place yellow-rose-birch-birch b3"
    (mistake,) = [each for each in review(session).mistakes if each.turn == last]
    assert {game.total(pair.this.end, 0) for pair in mistake.comparison.pairs} == {last.totals[0]}


def test_a_run_of_moves_stops_where_a_future_has_dealt_another_card():
    session = sit("village-green", "Ann", 1)
    match, plugin = session.match, session.plugin
    view, held = match.own_view(), set(match.state.village.hand)
    draw = next(move for move in plugin.game.legal_moves(match.state) if str(move) == "draw green")
    drawn = plugin.game.advance(match.state, draw)
    (card,) = set(drawn.village.hand) - held
    use = next(move for move in plugin.game.legal_moves(drawn) if getattr(move, "card", None) is card)
    for pair in islice(paired(plugin.game, plugin.strategy, view, ([draw, use], [draw]), "1"), 2):
        assert all(
            move in plugin.game.legal_moves(before) for before, move, _ in pair.this.steps(plugin.game)
        )
