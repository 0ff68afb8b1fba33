"""Whole games through the Textual app, by keys alone, at 80x24."""

import asyncio
import random
import re
from collections import Counter

from hedgerow.tui.menu import MainMenu
from hedgerow.tui.shell import Shell
from hedgerow.tui.table import Table
from textual import events
from textual.geometry import Region

from hedgerow.cli.options import registry_for
from hedgerow.drawing.palette import Look
from hedgerow.storage.settings import Settings
from hedgerow.tui.app import HedgerowApp
from tests.support import sit


def drive(session, next_key, check):
    """Press keys until the game is over, checking each frame. Returns the last frame."""

    async def play():
        app = HedgerowApp(Shell(registry_for(None), Settings(), Look()), [MainMenu, lambda: Table(session)])
        async with app.run_test(size=(80, 24)):
            for _ in range(2000):
                # A callback runs after the key before it, and the second after the repaint that it asked for.
                for _ in range(2):
                    idle = asyncio.Event()
                    app.call_later(idle.set)
                    await idle.wait()
                frame = [strip.text for strip in app.stage.render_lines(Region(0, 0, 80, 24))]
                assert app.shell.frame().cut == []
                if session.match.over:
                    return "\n".join(frame)
                check(frame)
                key = next_key(frame)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
        raise AssertionError("the game did not end")

    return asyncio.run(play())


def test_three_people_play_village_green_and_no_frame_shows_a_hand_to_the_wrong_one():
    session = sit("village-green", "Ann,Ben,Cy", seed=8)
    match, rng = session.match, random.Random(8)
    at_keyboard, hands_seen = [None], set()

    def next_key(frame):
        if call := re.search(r"(\w+)'s turn. Press Space", "\n".join(frame)):
            key = rng.choice(["enter", "v", "left", "space", "space"])
            at_keyboard[0] = match.names.index(call[1]) if key == "space" else None
            return key
        if "Esc back" in frame[-1]:
            return rng.choice(["v", "escape"])
        return rng.choice(["enter"] * 6 + ["tab", "1", "2", "3", "4", "v", "d", "up", "left"])

    def signs(cards):
        shapes = {"rose": "●", "petunia": "▲", "lilac": "◆"}
        return Counter(c.flower.colour[0].upper() + shapes[c.flower.kind] for c in cards if c and c.flower)

    def check(frame):
        if at_keyboard[0] != match.seat:
            at_keyboard[0] = None
        side = "\n".join(row[56:] for row in frame[1:19])
        hand, _, rest = side.partition("Greens")
        shown = Counter(re.findall("[RYP][●▲◆]", hand))
        if shown:
            assert at_keyboard[0] is not None
            assert shown == signs(match.state.villages[at_keyboard[0]].hand)
            hands_seen.add(at_keyboard[0])
        assert Counter(re.findall("[RYP][●▲◆]", rest.partition("Awards")[0])) == signs(match.state.green_row)
        assert not re.search(r"(drew|discarded) an? (red|yellow|purple|lawn)", " ".join(frame))
        if at_keyboard[0] is None:
            on_cards = Counter(re.findall("[╭┏] ([RYP][●▲◆])", "\n".join(frame)))
            assert on_cards in [signs(village.greens) for village in match.state.villages]

    last = drive(session, next_key, check)
    assert hands_seen == {0, 1, 2}
    assert {"draw", "discard", "place"} <= {str(step.move).split()[0] for step in match.steps}
    assert f"{match.names[match.game.winners(match.state)[0]]} wins" in last


def test_two_people_play_pergola():
    session, rng = sit("pergola", seed=8), random.Random(8)

    def check(frame):
        assert "Ann" in frame[0]
        assert "? help" in frame[-1]

    last = drive(session, lambda _: rng.choice(["enter"] * 5 + ["right", "tab", "down"]), check)
    match = session.match
    assert match.game.turn(match.state) == 30
    totals = [score.total for score in match.game.scores(match.state)]
    assert re.search(rf"Total +{totals[0]} +{totals[1]}", last)
