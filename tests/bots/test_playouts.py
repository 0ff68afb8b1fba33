"""Comparing two moves by play-outs, and the reasons that come of it."""

from functools import reduce

import pytest
from click.testing import CliRunner

from hedgerow.bots.explanation import explain, verdict
from hedgerow.bots.playouts import Comparison, Pair, PlayOut
from hedgerow.bots.strategy import Source
from hedgerow.cli.main import hedgerow
from hedgerow.drawing.board import BoardInput
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.games.pergola.rules.homes import Flowers
from hedgerow.match.match import Match
from hedgerow.sessions.commands import Refused
from hedgerow.sessions.comparing import Decision, stages
from hedgerow.sessions.game import GameSession
from tests.bots.support import GAMES
from tests.bots.test_review import ask_tip, careless_game, reviewed
from tests.support import plugin_of


def with_losses(*losses):
    return Comparison(None, [Pair(None, None, {"bees": loss}, 1) for loss in losses])


def reason_for(name, view, endings):
    """The reason for solo play-outs with these pairs of endings."""
    plugin = plugin_of(name)
    game = plugin.game
    pairs = [
        Pair(PlayOut(view, (), a), PlayOut(view, (), b), {"all": game.total(b, 0) - game.total(a, 0)}, 1)
        for a, b in endings
    ]
    return explain(game, plugin.strategy, plugin.wording, Comparison(view, pairs), ["Ann"]).reason


@pytest.mark.parametrize(
    ("losses", "words"),
    [
        ([3] * 8, "Worse than the tip by about 3 points."),
        ([-1] * 8, "Better than the tip by about 1 point."),
        ([0] * 8, "Level with the tip in all 8 play-outs."),
        ([9, -5] * 4, "Too close to call: 2.0 behind the tip (give or take 2.6, over 8 play-outs)."),
        ([1, 0] * 32, "Too close to call: 0.5 behind the tip (give or take 0.1, over 64 play-outs)."),
    ],
)
def test_only_a_point_or_more_that_is_clear_of_the_noise_gets_a_verdict(losses, words):
    assert verdict(with_losses(*losses), "the tip") == words


def test_a_noisy_loss_is_claimed_at_less_than_its_mean():
    found = with_losses(*[9, -1] * 12)
    assert found.clear and 3 < found.cost < 4 and found.parts == {"bees": found.cost}


def test_taking_out_luck_steadies_a_loss_but_never_makes_one_that_the_play_outs_deny():
    def with_luck(loss, *lucks):
        return Comparison(None, [Pair(None, None, {"ponds": 1, "row 1": loss + n}, 1, n) for n in lucks])

    assert not with_losses(*[8, -2] * 4).clear and with_luck(2, *[5, -5] * 4).clear
    assert with_luck(2, *[5, -3] * 4).parts["ponds"] == 1
    assert not with_luck(2, *[-4] * 8).clear


def test_a_reason_says_what_was_left_to_a_rival():
    plugin = plugin_of("village-green")
    game, start = plugin.game, plugin.game.new(2, 1)
    wanted, other = (game.parse_move(f"take award {award}") for award in start.award_row[:2])
    ponds = tuple(card for card in game.components.greens if card.feature == "pond")[:2]

    def line(take, reply, greens):
        moves = (take, game.parse_move("award row 1"), reply)
        rival = start.villages[1]._replace(greens=(*greens, *[None] * (9 - len(greens))), awards=(None,) * 6)
        return PlayOut(start, moves, start._replace(villages=(start.villages[0], rival)))

    gain = 2 * game.components.pond_points
    pairs = [Pair(line(other, wanted, ponds), line(wanted, other, ()), {"rivals": gain}, 1)] * 8
    found = explain(
        game, plugin.strategy, plugin.wording, Comparison(game.view(start, 0), pairs), ["Ann", "Ben"]
    )
    title = game.components.awards[wanted.award].title
    assert found.reason == f"Your move loses about {gain} to Ben: they can then take {title}."


@pytest.mark.parametrize("name", GAMES)
def test_both_moves_are_played_legally_to_the_end_of_one_future(name):
    session, found, _ = reviewed(name)
    game, takeaway = session.plugin.game, found.takeaways(0)[0]
    comparison, leads = takeaway.comparison, []
    for pair in comparison.pairs:
        assert pair.this.start == pair.other.start and game.view(pair.this.start, 0) == comparison.view
        assert (pair.this.moves[0], pair.other.moves[0]) == (takeaway.played, takeaway.better)
        ends = [reduce(game.apply, line.moves, line.start) for line in (pair.this, pair.other)]
        assert all(map(game.is_over, ends))
        leads.append([game.total(end, 0) - game.total(end, 1) for end in ends])
        for end in ends:
            sources = session.plugin.strategy.sources(comparison.view, end)
            assert sum(each.points for each in sources.values()) == game.total(end, 0)
    assert [pair.loss for pair in comparison.pairs] == [better - played for played, better in leads]
    assert sum(comparison.parts.values()) == pytest.approx(takeaway.cost)
    assert len({pair.this.start for pair in comparison.pairs}) == len(comparison.pairs)
    line = comparison.typical.other
    assert stages(session.plugin, session.match.names, line)[-1].view == game.view(line.end, 0)


@pytest.mark.parametrize("name", GAMES)
def test_a_comparison_knows_nothing_that_the_player_could_not_see(name):
    session, found, _ = reviewed(name)
    match, takeaway = session.match, max(found.mistakes, key=lambda each: each.step)
    decision = Decision.at(session.plugin, match, takeaway.step)
    other = Match(match.game, match.seats, match.game.redeal(decision.view, Chance(1)), seed=match.seed)
    assert other.state != match.steps[takeaway.step].before
    again = Decision.at(session.plugin, other, 0)._replace(step=takeaway.step)
    pairs = again.compare([takeaway.played], takeaway.better, unwatched, work=1).pairs
    assert pairs == takeaway.comparison.pairs[: len(pairs)]


def test_a_reason_names_the_flower_that_never_fills():
    game = plugin_of("pergola").game
    view, points = game.new(1, 0), game.components.tables.full_flowers["lavender"]
    short, full = (
        view._replace(gardens=(view.garden._replace(flowers=Flowers(((), (), (n,)))),)) for n in (2, 3)
    )
    assert (
        reason_for("pergola", view, [(short, full)] * 8)
        == f"Your move loses about {points} in bees: a lavender flower stays unfilled."
    )
    assert "flower typically stays" in reason_for("pergola", view, [(short, full)] * 7 + [(full, full)])


def test_a_reason_names_an_award_by_its_title():
    _, found, _ = reviewed("village-green")
    game, end = plugin_of("village-green").game, found.takeaways(0)[0].comparison.pairs[0].other.end
    best = max((line for line in game.scores(end)[0].lines if line.name), key=lambda line: line.points)
    slot, village = game.categories.index(best.category), end.villages[0]
    bare = village._replace(
        awards=tuple(None if n == slot else each for n, each in enumerate(village.awards))
    )
    without, held = (end._replace(villages=(each,), award_row=()) for each in (bare, village))
    view = without._replace(award_row=(village.awards[slot],))
    assert reason_for("village-green", view, [(without, held)] * 8) == (
        f"Your move loses about {best.points} on {best.name}: you go without it."
    )


def last_turn_of_pergola():
    session = careless_game("pergola", "Ann")
    match = session.match
    start = next(step.before for step in match.steps if step.before.turn == step.before.last_turn - 1)
    return GameSession(session.plugin, Match(match.game, match.seats, start))


def test_on_a_last_turn_a_move_is_compared_with_the_tip_exactly():
    session = last_turn_of_pergola()
    game, start = session.plugin.game, session.match.state

    def best(state):
        moves = game.legal_moves(state)
        return max(best(game.apply(state, move)) for move in moves) if moves else game.total(state, 0)

    def compared(move):
        return session.command("compare").run().then([move]).run(unwatched)().text

    assert isinstance(session.command("compare").run(), Refused)
    tip, scores = (
        ask_tip(session).move,
        {move: best(game.apply(start, move)) for move in game.legal_moves(start)},
    )
    worst = min(scores, key=scores.get)
    assert f"Worse than the tip by about {scores[tip] - scores[worst]} point" in compared(worst)
    assert compared(tip) == "That is the tip's move." and session.match.state == start
    session.play(tip)
    assert isinstance(session.command("compare").run(), Refused)


@pytest.mark.parametrize("name", GAMES)
def test_a_board_says_what_enter_would_make_without_making_it(name):
    session = reviewed(name)[0]
    for step in session.match.steps[:30]:
        inputs = BoardInput(session.plugin.game.view(step.before, step.seat), ("Ann", "Ben"), step.seat, True)
        board = session.plugin.board(inputs, None)
        board.press("right")
        prompt, moves = board.prompt(), board.under_cursor()
        assert board.prompt() == prompt and getattr(board.press("enter"), "moves", ()) == moves


def test_by_lines_a_move_to_compare_is_named_by_number_or_notation():
    typed = ["compare 1", "tip", "compare", "compare 99", "compare nonsense", "compare end", "quit"]
    arguments = ["play", "pergola", "--plain", "--players", "Ann", "--seed", "1"]
    said = CliRunner().invoke(hedgerow, arguments, "\n".join(typed)).stdout
    assert "Ask for a tip first" in said and said.count("Add a number from 1 to 4") == 2
    tip = said.partition("To do so, type: ")[2].splitlines()[0]
    said = CliRunner().invoke(hedgerow, arguments, f"tip\ncompare {tip}\ncompare {tip[-1]}\n").stdout
    assert said.count("That is the tip's move.") == 2


@pytest.mark.parametrize(
    ("losses", "words"),
    [
        ({"bees": 3, "leaves": 2}, "loses about 3 in bees. It also loses 2 in leaves."),
        ({"bees": 5, "leaves": -2}, "loses about 5 in bees. It wins back only 2 in leaves."),
        ({"bees": 6, "leaves": -2, "pots": -2}, "loses about 6 in bees. It wins back only 4 elsewhere."),
        (
            {"bees": 4, "leaves": 3, "pots": 2, "ponds": 2, "trees": -2},
            "loses about 4 in bees. It also loses 3 in leaves and 2 elsewhere.",
        ),
    ],
)
def test_the_figures_in_a_reason_add_up_to_its_cost(losses, words):
    class Counting:
        def sources(self, view, end):
            return {f"in {row}": Source(points * end, {}) for row, points in losses.items()}

    pairs = [Pair(PlayOut(None, (), 0), PlayOut(None, (), 1), losses, 1)] * 8
    assert explain(None, Counting(), None, Comparison(None, pairs), ["Ann"]).reason == f"Your move {words}"
