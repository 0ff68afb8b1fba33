"""Plain mode asks for the order of a refresh or reorder only once one is chosen."""

import json
import re

import pytest

from tests.cli.running import run


def play(tmp_path, *typed):
    save = tmp_path / "game.json"
    table = ("--players", "Ann,bot:random", "--seed", 2, "--save", save, "--plain")
    said = run("play", "village-green", *table, typed=typed).stdout
    lists = [re.findall(r"(?m)^  \d+\. (.*?)(?: - .*)?$", part) for part in said.split("\n> ")]
    return lists, json.loads(run("replay", save, "--json").stdout)["moves"]


def test_the_first_turn_lists_each_kind_of_order_once(tmp_path):
    (first, *_), _ = play(tmp_path)
    # Of the 25 moves, six are orders of each refresh and five of a reorder.
    assert len(first) == 25 - 17 + 3
    assert {"refresh greens", "refresh awards", "reorder"} < set(first)


def test_a_number_brings_the_orders_and_another_plays_one(tmp_path):
    (first, *_), _ = play(tmp_path / "look")
    (_, orders, *_), moves = play(tmp_path, first.index("refresh awards") + 1, 4)
    assert sorted(orders) == [f"refresh awards {order}" for order in (123, 132, 213, 231, 312, 321)]
    assert moves == [orders[3]]


def test_back_and_a_wrong_number_play_nothing(tmp_path):
    (first, orders, _, again, *_), moves = play(tmp_path, "Reorder", 6, "back")
    assert (len(orders), again, moves) == (5, first, [])


@pytest.mark.parametrize("before", [(), ("refresh awards",)])
def test_the_notation_still_works_in_one_line(tmp_path, before):
    assert play(tmp_path, *before, "refresh greens 231")[1] == ["refresh greens 231"]
