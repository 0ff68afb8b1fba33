from dataclasses import replace

from hedgerow.history.players import Rivalry, players
from hedgerow.storage.result import SeatResult
from tests.storage.results import result


def table(*seats):
    return replace(result("id", Ann=0), seats=seats)


def test_games_wins_means_and_rivalries():
    ann, ben, cy = players(
        [
            result("a", Ann=10, Ben=20, Cy=10),
            result("b", ann=30, Ben=30),
            result("c", Ann=50),
            # A tie-break.
            table(SeatResult("Ann", 10), SeatResult("Ben", 10, won=False)),
        ]
    )
    assert (ann.name, ann.scores, ann.wins, ann.mean, ann.best.score) == ("Ann", [10, 30, 50, 10], 2, 25, 50)
    assert ann.rivalries == [Rivalry("Ben", won=1, drawn=1, lost=1), Rivalry("Cy", drawn=1)]
    assert (ben.wins, cy.wins) == (2, 0)


def test_an_aided_score_is_the_best_only_for_want_of_another():
    tipped, undone = table(SeatResult("Ann", 90, tips=1)), table(SeatResult("Ann", 80, take_backs=1))
    assert players([tipped, undone])[0].best.score == 90
    assert players([tipped, undone, result("a", Ann=5)])[0].best.score == 5


def test_bots_of_a_level_are_one_player_and_not_the_person_of_that_name():
    bots = [SeatResult(name, 1, False, "greedy") for name in ("Greedy bot", "Greedy bot 2")]
    person, bot = players([table(*bots, SeatResult("Ann", 2)), result("a", **{"Greedy bot": 7})])[1:]
    assert (person.scores, bot.scores, bot.rivalries) == ([7], [1, 1], [Rivalry("Ann", lost=2)])
