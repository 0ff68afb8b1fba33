import pytest

from hedgerow.drawing.board import Flight
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.motion import SECONDS, in_motion
from hedgerow.drawing.scene import Piece
from hedgerow.drawing.sheets import SHARED_ART
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games import GAMES
from hedgerow.storage.settings import PACES
from tests.screen import at_table
from tests.support import Painted


def moment(share, name="", painter="blocks", points=4):
    """A card goes from the left of a row to its right."""
    sizes = SpriteSizes(SHARED_ART, painter)
    before, after = (SceneBuilder(Rect(0, 0, 40, 5), sizes) for _ in range(2))
    before.write(0, 3, "李雷")
    before.target(Rect(0, 3, 4, 1), "row")
    after.write(36, 3, "李雷")
    after.anchor(Rect(36, 3, 4, 1), "space")
    return in_motion(before.done(), after.done(), [Flight("row", "space", name)], points, share, sizes)


def frame(share, points=4):
    return str(Painted(moment(share, points=points))).split("\n")


def test_a_piece_travels_from_its_source_and_then_its_points_pop_up():
    columns = [frame(share / 10)[3].index("李雷") for share in range(11)]
    assert (columns[0], columns[-1], columns) == (0, 36, sorted(columns))
    assert len(set(columns)) > 4
    assert all(frame(share / 10)[3].count("李") == 1 for share in range(11))
    assert "+4" not in "".join(frame(0.3))
    assert "+4" in "".join(frame(0.9))
    assert "0" not in "".join(frame(0.9, points=0))
    assert SECONDS < 1 / 3


def test_a_named_piece_flies_only_for_a_painter_that_has_its_art():
    def flying(painter):
        return [item.name for item in moment(0.2, "wreath", painter).items if isinstance(item, Piece)]

    assert (flying("pixels"), flying("glyphs")) == (["wreath"], [])
    assert "李雷" in str(Painted(moment(0.2, "wreath", "glyphs")))


@pytest.fixture
def frozen(monkeypatch):
    """Motion never ends by itself."""
    monkeypatch.setattr("hedgerow.tui.screens.table.motion_player.MotionPlayer._tick", lambda self: None)


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_key_ends_motion_and_still_does_its_work(game, monkeypatch):
    shares = []
    monkeypatch.setattr(
        "hedgerow.tui.screens.table.motion_player.in_motion",
        lambda *given: shares.append(given[-2]) or given[1],
    )
    still, moving = (at_table(game, "Ann", motion=motion) for motion in (False, True))
    keys = ["enter"] * 4 + ["right"]
    text = still.press(*keys).text
    assert not shares
    assert moving.press(*keys).text == text
    assert shares


@pytest.mark.usefixtures("frozen")
def test_the_curtain_is_down_while_a_turns_last_card_travels():
    screen = at_table("village-green", motion=True).press("space", "enter", "enter")
    assert "Ben's turn" in screen.text
    on_show = screen.top._motion._motion.board.inputs
    assert (on_show.seat, on_show.active) == (0, False)
    assert on_show.view == screen.top.match.game.view(screen.top.match.state)


def end_turn(screen):
    match = screen.top.match
    seat = match.seat
    while match.seat == seat and not match.over:
        screen.call(screen.top.play, match.game.legal_moves(match.state)[:1])
    screen.call(screen.top.redraw)
    return screen


@pytest.mark.usefixtures("frozen")
@pytest.mark.parametrize("motion", [False, True])
@pytest.mark.parametrize("rival", ["Ben", "bot:random"])
def test_a_player_sees_their_move_land_and_a_key_moves_on(rival, motion):
    screen = end_turn(at_table("pergola", f"Ann,{rival}", pace="slow", motion=motion))
    assert screen.top.match.seat == 1
    assert "Ann's garden" in screen.text and "Ann: " in screen.text.split("\n", 1)[1]
    assert "Ann's garden" not in screen.press("right").text


def test_the_next_board_follows_by_itself(monkeypatch):
    monkeypatch.setitem(PACES, "slow", 0.1)
    screen = end_turn(at_table("pergola", "Ann,Ben", pace="slow"))
    screen.wait_for("Ben's garden")
    assert "Ann's garden" not in screen.text
