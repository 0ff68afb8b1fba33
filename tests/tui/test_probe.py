"""Asking the terminal what it can show, and choosing by its replies."""

import json

import pytest

from hedgerow.tui.terminal.colours import colour_depth
from hedgerow.tui.terminal.graphics import probe
from hedgerow.tui.terminal.graphics.choice import choose
from hedgerow.tui.terminal.graphics.probe import FULL_QUERY, Probe
from tests.cli.running import run
from tests.pixel_terminal import MODELS, AnsweringTerminal, WarmAnsweringTerminal, replies
from tests.terminal import HEDGEROW, WarmTerminal

SHOWS = {
    "sixel": ["sixel", "konsole", "wezterm", "foot", "iterm2"],
    "kitty": ["kitty", "ghostty"],
    "blocks": ["xterm", "sixel-16", "old-kitty", "warp", "windows", "tmux", "vt100", "silent"],
}
EXPECTED = {model: protocol for protocol, models in SHOWS.items() for model in models}


def answer(model):
    return replies(MODELS[model] if isinstance(model, str) else model, FULL_QUERY.encode())


def asked():
    asking = Probe()
    asking.ask(FULL_QUERY)
    return asking


def heard(model):
    asking = asked()
    assert asking.keys_in(answer(model)) == b""
    return asking.replies


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(probe, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("model", MODELS)
def test_each_terminal_gets_what_it_can_show(model):
    graphics = choose("auto", heard(model), (10, 20), {})
    assert (graphics.protocol, graphics.cell) == (
        EXPECTED[model],
        (10, 20) if model not in SHOWS["blocks"] else None,
    )


@pytest.mark.parametrize(
    ("model", "window", "environ", "why"),
    [
        (MODELS["sixel"], None, {}, "how large"),
        (MODELS["sixel"], (1, 2), {}, "how large"),
        (MODELS["foot"]._replace(cell="[6;0;0t"), None, {}, "how large"),
        (MODELS["foot"], (20, 40), {}, "two sizes"),
        (MODELS["foot"]._replace(colours=""), (10, 20), {}, "how many colours"),
        (MODELS["kitty"]._replace(kitty="_Gi=31;ENOTSUPPORTED:no\x1b\\"), (10, 20), {}, "no real pixels"),
        (MODELS["kitty"]._replace(features=""), (10, 20), {}, "hasn't said"),
        (MODELS["kitty"], (10, 20), {"TMUX": "/tmp/x,1,0"}, "tmux"),
        (MODELS["foot"], (10, 20), {"STY": "1.pts"}, "screen"),
        (MODELS["foot"], (10, 20), {"TERM": "screen-256color"}, "screen"),
        (MODELS["windows"], None, {"WT_SESSION": "1"}, "Windows Terminal"),
    ],
)
def test_any_doubt_means_blocks_and_says_why(model, window, environ, why):
    graphics = choose("auto", heard(model), window, environ)
    assert (graphics.protocol, graphics.cell) == ("blocks", None)
    assert why in graphics.reason


def test_a_choice_is_obeyed_and_any_doubt_is_told():
    assert choose("blocks", heard("kitty"), (10, 20), {}) == ("blocks", "you chose it", None)
    assert choose("kitty", heard("kitty"), (9, 18), {}) == ("kitty", "you chose it", (10, 20))
    protocol, reason, cell = choose("sixel", heard("sixel-16"), None, {})
    assert (protocol, cell) == ("sixel", (10, 20))
    assert reason == "you chose it, though this terminal's sixel has only 16 colours"


@pytest.mark.parametrize(
    ("model", "environ", "depth"),
    [
        ("silent", {"TERM": "xterm-256color"}, "256"),
        ("vt100", {"TERM_PROGRAM": "Apple_Terminal"}, "256"),
        ("silent", {"COLORTERM": "truecolor", "STY": "1.pts"}, "256"),
        ("silent", {"COLORTERM": "24bit"}, "true"),
        ("silent", {"TERM": "alacritty"}, "true"),
        ("silent", {"TMUX": "/tmp/x,1,0"}, "true"),
        ("xterm", {}, "true"),
        ("old-kitty", {}, "true"),
        ("kitty", {}, "true"),
        ("sixel", {}, "sixel"),
    ],
)
def test_true_colour_is_sent_wherever_there_is_any(model, environ, depth):
    said = heard(model)
    assert colour_depth(choose("auto", said, (10, 20), environ), said, environ) == depth


@pytest.mark.parametrize("model", ["sixel", "kitty", "wezterm"])
def test_a_reply_split_anywhere_is_never_keys_and_the_keys_round_it_survive(model, clock):
    before, after, whole = "é\r\x1b[A\x1b[6~".encode(), b"\x1b[6;5~\x1b[?2026;2$yq", answer(model)
    data = before + whole + after
    for pieces in [*([data[:n], data[n:]] for n in range(1, len(data))), [bytes([each]) for each in data]]:
        asking, keys = asked(), b""
        for piece in pieces:
            keys += asking.keys_in(piece)
            clock[0] += 0.3
            keys += asking.keys_in(b"")
        assert keys == before + after
        assert asking.replies == heard(model)


def test_escape_is_held_only_while_a_reply_may_come_and_stays_escape(clock):
    asking = asked()
    assert asking.keys_in(b"\x1b") == b""
    clock[0] += 0.2
    assert asking.keys_in(b"q\x1b") == b"\x1b[27uq"
    clock[0] += 0.6
    assert asking.keys_in(b"") == b"\x1b[27u"
    assert asking.keys_in(answer("xterm") + b"\x1b") == b"\x1b"


def test_a_reply_that_never_ends_is_dropped_and_keys_work_again(clock):
    asking = asked()
    assert asking.keys_in(b"\x1bP>|kit") == b""
    clock[0] += 6
    assert asking.keys_in(b"") + asking.keys_in(b"q") == b"q"


def test_a_reply_that_is_on_its_way_is_awaited_briefly_so_that_the_shell_does_not_get_it(clock):
    asking, silent = asked(), asked()
    assert asking.reply_due
    asking.keys_in(answer("xterm"))
    assert not asking.reply_due
    clock[0] += 1
    assert not silent.reply_due


# The real program


def wait_for_settings_to_say(terminal, words):
    return terminal.wait_until(lambda: words in " ".join(terminal.text.replace("║", " ").split()))


@pytest.mark.parametrize("model", ["xterm", "sixel", "sixel-16", "kitty", "old-kitty", "silent"])
def test_settings_says_what_is_in_use_and_a_key_typed_ahead_opens_it(model):
    with WarmAnsweringTerminal(model, HEDGEROW) as terminal:
        wait_for_settings_to_say(terminal.send("o"), f"drawn with {EXPECTED[model]}, as this terminal")
        assert FULL_QUERY.encode() in terminal.raw


def test_a_late_and_split_reply_is_used_and_not_typed(home):
    with WarmTerminal(HEDGEROW) as terminal:
        # This terminal prints the query that it doesn't know.
        assert "Gi=31" not in terminal.wait_for("New game", "Enter choose").text
        terminal.send("o").wait_for("Own components").send("\x1b[Aab").wait_for(" ab ")
        whole = answer("kitty")
        for piece in (whole[:1], whole[1:9], whole[9:-3], whole[-3:] + b"cd"):
            terminal.send(piece).settle(0.15)
        terminal.wait_for(" abcd ")
        wait_for_settings_to_say(terminal, "drawn with kitty")


def test_under_tmux_nothing_is_asked():
    with AnsweringTerminal("kitty", HEDGEROW, env={"TMUX": "/tmp/x,1,0"}) as terminal:
        wait_for_settings_to_say(terminal.send("o"), "drawn with blocks, as tmux hides")
        assert replies(MODELS["kitty"], terminal.raw) == b""


def test_the_flag_overrides_the_setting_for_one_run_and_the_setting_is_kept(home):
    def stored():
        return json.loads((home / "settings.json").read_bytes())["graphics"]

    with WarmAnsweringTerminal("kitty", HEDGEROW) as terminal:
        wait_for_settings_to_say(terminal.send("o\t\t\t\x1b[D"), "drawn with blocks, as you chose it.")
        assert stored() == "blocks"
    with WarmAnsweringTerminal("kitty", [*HEDGEROW, "--graphics", "kitty"]) as terminal:
        wait_for_settings_to_say(terminal.send("o"), "drawn with kitty, as you chose it.")
    with WarmAnsweringTerminal("kitty", HEDGEROW) as terminal:
        wait_for_settings_to_say(terminal.send("o"), "drawn with blocks, as you chose it.")


@pytest.mark.parametrize("command", ["", "play pergola", "resume", "puzzle pergola", "pad pergola"])
def test_every_screen_takes_the_flag_and_names_its_choices(command):
    result = run(*command.split(), "--graphics", "braille")
    assert result.exit_code == 2
    assert "'auto', 'sixel', 'kitty', 'blocks'" in result.stderr
