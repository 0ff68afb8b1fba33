"""Whole games through a real pseudo-terminal, by keys alone, at 80x24."""

import random
import re
from collections import Counter

from hedgerow.storage.settings import Settings, store_settings
from tests.terminal import WATCHED, WarmTerminal
from tests.tui.playing import command, saved_match

KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b[27u",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}


def drive(arguments, save, next_key, check):
    """Press keys until the result shows, checking each frame. Returns the last frame."""
    store_settings(Settings(), Settings(motion=False))
    with WarmTerminal([*WATCHED, *arguments[3:]]) as terminal:
        terminal.wait_for("? help").catch_up()
        known = None
        for _ in range(2000):
            if "final scores" in terminal.text:
                return terminal.wait_for("win").text
            frame = terminal.text.split("\n")
            if (raw := save.read_bytes()) != known:
                known, match = raw, saved_match(save)
            check(frame, match)
            key = next_key(frame)
            terminal.send(KEYS.get(key, key)).catch_up()
    raise AssertionError("the game did not end")


def test_three_people_play_village_green_and_no_frame_shows_a_hand_to_the_wrong_one(save):
    names, rng = ["Ann", "Ben", "Cy"], random.Random(8)
    at_keyboard, hands_seen = [None], set()

    def next_key(frame):
        if call := re.search(r"(\w+)'s turn. Press Space", "\n".join(frame)):
            key = rng.choice(["enter", "v", "left", "space", "space"])
            at_keyboard[0] = names.index(call[1]) if key == "space" else None
            return key
        if "'s board" in "\n".join(frame):
            return rng.choice(["v", "escape"])
        return rng.choice(["enter"] * 6 + ["tab", "1", "2", "3", "4", "v", "d", "up", "left"])

    def flowers(cards):
        return Counter(f"{card.flower.colour} {card.flower.kind}" for card in cards if card and card.flower)

    def named(text):
        """Where room is short, a flower's shape stands for its type."""
        kinds = {"●": "rose", "▲": "petunia", "◆": "lilac"}
        found = re.findall("(red|yellow|purple)[ ▀▄█]+(rose|petunia|lilac|[●▲◆])", text)
        return Counter(f"{colour} {kinds.get(kind, kind)}" for colour, kind in found)

    def check(frame, match):
        if match.over:
            return
        if at_keyboard[0] != match.seat:
            at_keyboard[0] = None
        side = "\n".join(row[56:] for row in frame[1:19])
        hand, _, rest = side.partition("Greens")
        shown = named(hand)
        if shown:
            assert at_keyboard[0] is not None
            assert shown == flowers(match.state.villages[at_keyboard[0]].hand)
            hands_seen.add(at_keyboard[0])
        assert named(rest.partition("Awards")[0]) == flowers(match.state.green_row)
        assert not re.search(r"(drew|discarded) an? (red|yellow|purple|lawn)", " ".join(frame))
        if at_keyboard[0] is None:
            on_cards = named(" ".join(row[left : left + 13] for left in (16, 29, 42) for row in frame[7:19]))
            assert on_cards in [flowers(village.greens) for village in match.state.villages]

    last = drive(command(save, players=",".join(names), seed=8), save, next_key, check)
    match = saved_match(save)
    assert hands_seen == {0, 1, 2}
    assert {"draw", "discard", "place"} <= {str(step.move).split()[0] for step in match.steps}
    assert f"{match.names[match.game.winners(match.state)[0]]} wins" in last


def test_two_people_play_pergola(save):
    rng = random.Random(8)

    def check(frame, match):
        assert "Ann" in frame[0] or match.over
        assert "? help" in frame[-1] or match.over

    def next_key(frame):
        return rng.choice(["enter"] * 5 + ["right", "tab", "down"])

    last = drive(command(save, "pergola", seed=8), save, next_key, check)
    match = saved_match(save)
    assert match.game.turn(match.state) == 30
    totals = [score.total for score in match.game.scores(match.state)]
    assert re.search(rf"Ann: {totals[0]} [ ★]*Ben: {totals[1]}", last)
