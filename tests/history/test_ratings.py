"""Ratings. Expected chances come from chess's formula, and from the bots' measured results."""

import random
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise
from math import log, log10
from pathlib import Path
from statistics import fmean

import pytest

from hedgerow.bots.simulation import wilson_interval
from hedgerow.drawing.geometry import Rect
from hedgerow.games import GAMES
from hedgerow.history.bot_ratings import Series, bot_ratings, fit, read_series, win_chance
from hedgerow.history.editing import delete_result, rename_player
from hedgerow.history.players import Identity
from hedgerow.history.rating_words import even_game, rating_remarks
from hedgerow.history.ratings import Rating, ratings
from hedgerow.match.seats import BOTS
from hedgerow.storage.result import Result, SeatResult
from hedgerow.tui.widgets.rating_plot import lay_out_ratings
from tests.cli.running import run
from tests.scenes import check_scene, words
from tests.storage.results import keep, printed, restart

NAMES = [game.name for game in GAMES]


def game(number, *order, title="pergola", **fields):
    """The players are in order of finishing. Each is a name, a bot's level or a `SeatResult`."""
    seats = tuple(
        SeatResult(each, 50 - place, not place, each if each in BOTS else None)
        if isinstance(each, str)
        else each
        for place, each in enumerate(order)
    )
    return Result(str(number), title, datetime(2027, 1, 1) + timedelta(hours=number), seats, **fields)


def points(title="pergola"):
    return {each.name: each.rating.points for each in ratings(title).people.values()}


def said_of(number, *names):
    return rating_remarks(ratings("pergola").after[str(number)], names)


def odds(lead):
    return 1 / (1 + 10 ** (-lead / 400))


@pytest.mark.parametrize("title", NAMES)
def test_the_bots_ratings_predict_their_measured_wins(title):
    fixed = bot_ratings(title)
    assert sorted(fixed, key=fixed.get) == list(BOTS) and fixed["greedy"] == 1500
    for series in read_series(title):
        lead = fixed[series.bots[0]] - fixed[series.bots[1]]
        low, high = wilson_interval(series.win_rate, series.games)
        assert low <= odds(lead) <= high
        assert win_chance(lead) == pytest.approx(odds(lead)) == pytest.approx(series.win_rate, abs=0.04)


def test_the_manual_gives_the_bots_ratings():
    page = (Path(__file__).parents[2] / "docs" / "history.md").read_text(encoding="utf-8")
    for bot in BOTS:
        assert f"| {bot.title()} | {' | '.join(str(bot_ratings(title)[bot]) for title in NAMES)} |" in page


def test_the_fit_finds_known_gaps():
    chain = [Series(bots=pair, games=10**6, seed=0, win_rate=0.25) for pair in pairwise(BOTS)]
    assert list(fit(chain).values()) == [round(1500 + step * 400 * log10(3)) for step in range(-2, 3)]


@pytest.mark.parametrize("title", NAMES)
@pytest.mark.parametrize(("strength", "rivals"), [(1200, 1), (1650, 1), (2000, 1), (1650, 3)])
def test_a_player_of_known_strength_settles_near_it(title, strength, rivals):
    chance, fixed = random.Random(1), bot_ratings(title) | {"Ann": strength}

    def form(name):
        # Gumbel noise gives any two players chess's odds.
        return fixed[name] - 400 / log(10) * log(-log(chance.random()))

    nearest = sorted(BOTS, key=lambda bot: abs(fixed[bot] - strength))[:2]
    tables = (["Ann", *chance.choices(nearest, k=rivals)] for _ in range(1000))
    keep(*(game(n, *sorted(table, key=form, reverse=True), title=title) for n, table in enumerate(tables)))
    (ann,) = ratings(title).people.values()
    assert fmean(each.mean for each in ann.ratings[50:]) == pytest.approx(strength, abs=60)
    assert ann.ratings[0].provisional and not ann.ratings[50].provisional


def test_twenty_close_games_settle_a_rating_and_a_hundred_walkovers_do_not():
    keep(*(game(n, *("Ann", "greedy")[:: (-1) ** n]) for n in range(20)))
    keep(*(game(n, "Ben", "random") for n in range(100, 200)))
    ann, ben = ratings("pergola").people.values()
    assert ann.ratings[5].provisional and not ann.rating.provisional
    assert ben.rating.provisional and ben.rating.points < bot_ratings("pergola")["skilled"]


def test_places_count_and_a_shared_win_is_a_draw():
    keep(game(1, "Ann", "Ben", "Cy"), game(2, SeatResult("Di", 9), SeatResult("Ed", 9)))
    keep(game(3, SeatResult("Flo", 9, won=False), SeatResult("Gus", 9)))  # by a tie-break
    keep(game(4, SeatResult("Hal", 9), SeatResult("Expert bot", 9, bot="expert")))
    found = points()
    assert found["Ann"] > found["Ben"] > found["Cy"]
    assert found["Di"] == found["Ed"] == 1500
    assert found["Gus"] - 1500 == 1500 - found["Flo"] > 0
    assert found["Hal"] > 1600
    assert points("village-green") == {}


def test_which_games_count():
    tipped, undone = SeatResult("Tip", 99, tips=1), SeatResult("Undo", 0, False, take_backs=1)
    keep(game(1, "Solo"), game(2, tipped, "Lone"), game(3, "Seen", "greedy", undone))
    keep(game(4, "Odd", SeatResult("Wizard bot", 0, False, "wizard")), game(5, "expert", "greedy"))
    assert points() == {}
    assert said_of(2, "Tip", "Lone") == ["Not rated."]
    keep(game(6, tipped, "Ann", "Ben"), game(7, "Cy", "Di", with_box=True))
    found = points()
    assert list(found) == ["Ann", "Ben", "Cy", "Di"]
    assert found["Ann"] == found["Cy"] > found["Ben"] == found["Di"]


def test_a_rename_a_deletion_and_an_earlier_game_are_reflected():
    keep(game(2, "Ann", "greedy"), game(3, "Anne", "greedy"))
    once = points()["Ann"]
    rename_player("Anne", "ann")
    (twice,) = points().values()
    delete_result("2")
    assert twice > once and points() == {"ann": once}
    keep(game(1, "expert", "ann"), game(4, "ann", "greedy"))
    warm = ratings("pergola")
    restart()
    assert warm == ratings("pergola")
    assert [each.change > 0 for each in warm.people[Identity.named("Ann")].ratings] == [False, True, True]


def test_an_old_game_keeps_the_change_that_it_made():
    keep(game(1, "Ann", "greedy"))
    first, said = points()["Ann"], said_of(1, "Ann", "Greedy bot")
    keep(*(game(n, *("Ann", "greedy")[:: (-1) ** n]) for n in range(2, 20)), game(20, "Ben", "Ann"))
    assert said == [f"Provisional rating: Ann {first} (+{first - 1500})."]
    assert said_of(1, "Ann", "Greedy bot") == said
    settled, new = said_of(20, "Ben", "Ann")
    assert settled.startswith(f"Rating: Ann {points()['Ann']} (-")
    assert new.startswith("Provisional rating: Ben")


@pytest.mark.parametrize(
    ("bot", "lead", "said"),
    [
        ("skilled", 0, "the skilled bot makes an even game, 50% to win."),
        ("skilled", -70, "the skilled bot makes an even game, 40% to win."),
        ("expert", 400, "even the expert bot is weaker, 91% to win."),
        ("expert", 2000, "even the expert bot is weaker, 99% to win."),
        ("random", -191, "even the random bot is stronger, 25% to win."),
        ("skilled", 191, "no bot is even. 75% to beat skilled, "),
    ],
)
def test_the_suggested_bot(bot, lead, said):
    assert even_game("pergola", Rating(bot_ratings("pergola")[bot] + lead)).startswith(said)


def test_the_commands_give_ratings():
    keep(game(1, "Ann", "greedy"), replace(game(2, "Ann"), game="village-green"))
    now = points()["Ann"]
    assert [each["ratings"] for each in printed()] == [
        [{"rating": now, "change": now - 1500, "provisional": True}, None],
        [None],
    ]
    listed = run("history").stdout
    assert listed.index(f"Ann: {now}, provisional, after 1 rated") < listed.index("Greedy bot: 1500, fixed")
    assert f"Ann ({now}, provisional): " in run("play", "pergola", "--plain", typed=["quit"]).stdout


@pytest.mark.parametrize("games", [0, 1, 7, 500])
@pytest.mark.parametrize("area", [Rect(0, 0, 48, 18), Rect(0, 0, 88, 24)])
def test_the_plot_fits_and_ends_between_the_right_bots(games, area):
    rising = [Rating(1500 + 100 * (n + 1) / games) for n in range(games)]
    scene = lay_out_ratings(area, rising, {"beginner": 1300, "greedy": 1500, "skilled": 1700})
    check_scene(scene)
    rows = {each.spans[0][0]: each.box.y for each in words(scene)}
    assert rows["skilled"] < rows["greedy"]
    assert not games or (rows["●"] == rows["1600"] and rows["skilled"] < rows["●"] < rows["greedy"])
