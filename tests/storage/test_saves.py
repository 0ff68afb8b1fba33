"""No game is lost: kills, full disks, two copies, damaged files and old files."""

import errno
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hedgerow.cli.options import registry_for
from hedgerow.engine.errors import BadFile
from hedgerow.sessions.game import GameSession
from hedgerow.storage.listing import SaveIndex, latest_unfinished
from hedgerow.storage.save_format import checksum
from hedgerow.storage.saves import SaveFile, read_save
from tests.support import play_on, sit

FIXTURES = Path(__file__).parent.parent / "fixtures" / "saves"


def resume(path):
    return registry_for(None).resume(path)


def saved(game="village-green", moves=6, **options):
    session = sit(game, **options)
    play_on(session.match, moves)
    assert not saving(session)
    return session


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.stem)
def test_saves_from_earlier_releases_open_whole(path):
    """These files are never regenerated."""
    stored, match = json.loads(path.read_text(encoding="utf-8")), resume(path).match
    assert [str(step.move) for step in match.steps] == stored["moves"]
    assert [score.total for score in match.game.scores(match.state)] == stored["scores"]
    assert (match.over, list(match.names)) == (stored["over"], [seat["name"] for seat in stored["seats"]])
    assert len(match.take_backs) == len(stored["take_backs"])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.stem)
def test_a_save_is_written_byte_for_byte_as_the_first_release_wrote_it(path, tmp_path):
    SaveFile(tmp_path / "again.json").write(resume(path).match, read_save(path)[0].components)
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    "ending", ["full-village", "green-deck", "award-deck", "nobody-can-place", "finished"]
)
def test_a_saved_game_is_kept_for_each_way_of_ending(ending):
    assert resume(FIXTURES / f"village-green-{ending}.json").match.state.ending == ending


def test_a_save_takes_the_lowest_format_that_holds_its_keys():
    session = saved(moves=0)

    def written():
        session.save()
        content = json.loads(session.file.path.read_text(encoding="utf-8"))
        return content["format"], content.keys() & {"tips", "by_code"}

    assert written() == (1, set())
    session.match.count_tip()
    assert written() == (2, {"tips"})
    session.match.away = frozenset({0})
    assert written() == (3, {"tips", "by_code"})
    assert resume(session.file.path).match.away == {0}
    assert [(save.by_code, save.waiting_for) for save in SaveIndex()] == [(True, "Ann")]


def saving(session):
    """What the players are told."""
    session.save()
    return session.take_warning()


def test_a_full_disk_is_said_once_and_leaves_the_old_save_whole(monkeypatch):
    session = saved()
    before = session.file.path.read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        play_on(session.match, 1)
        assert "no space left on device" in saving(session)
        assert not saving(session)
        assert "could not be saved" in session.farewell()
    assert list(session.file.path.parent.iterdir()) == [session.file.path]
    assert session.file.path.read_bytes() == before
    session.save()
    assert resume(session.file.path).match.state == session.match.state


def test_two_copies_of_one_game_part_ways_instead_of_overwriting():
    first = saved()
    second = resume(first.file.path)
    play_on(first.match, 2, seed=1), play_on(second.match, 5, seed=2)
    assert not saving(first)
    assert "goes on in" in saving(second)
    assert [resume(each.file.path).match.state for each in (first, second)] == [
        first.match.state,
        second.match.state,
    ]
    assert first.match.id != second.match.id


def test_a_new_game_never_replaces_another(tmp_path):
    assert saved().file.path != saved().file.path
    (tmp_path / "mine.json").write_text("precious")
    with pytest.raises(BadFile, match="won't be overwritten"):
        sit("pergola", path=tmp_path / "mine.json")
    late = sit("pergola", path=tmp_path / "late.json")
    (tmp_path / "late.json").write_text("precious")
    late.save()
    assert {(tmp_path / name).read_text() for name in ("mine.json", "late.json")} == {"precious"}


def test_a_game_saved_elsewhere_is_the_one_to_continue(tmp_path):
    saved(moves=1000)
    assert latest_unfinished() is None
    saved(path=tmp_path / "here.json")
    assert latest_unfinished().path == tmp_path / "here.json"


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: "", "is empty"),
        (lambda text: text.replace('"Ben"', '"Bob"'), "edited"),
        (lambda text: text.replace('"format": 1', '"format": 4'), "newer Hedgerow"),
        (lambda text: "[1, 2]", "not a save"),
        (lambda text: "[" * 100_000, "nested too deep"),
        (lambda text: '{"format": 1, "a": ' + "[" * 30 + "]" * 30 + "}", "nested too deep"),
        (lambda text: text + " " * 5 * 2**20, "limit is 5 MB"),
    ],
)
def test_a_damaged_save_is_refused_left_alone_and_hides_no_other(damage, reason):
    good, bad = saved().file.path, saved().file.path
    bad.write_text(damaged := damage(bad.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(BadFile, match=reason):
        resume(bad)
    assert bad.read_text(encoding="utf-8") == damaged
    assert {save.path: bool(save.problem) for save in SaveIndex()} == {good: False, bad: True}
    assert latest_unfinished().path == good


def test_a_save_survives_other_line_ends_and_encodings():
    session = saved(players="李雷,Zoë")
    path = session.file.path
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert resume(path).match.state == session.match.state


def test_a_save_still_opens_after_the_data_files_change(tmp_path):
    setup = tmp_path / "data" / "cards" / "setup.yaml"
    setup.parent.mkdir(parents=True)
    setup.write_text("pond_points: 2\nvillage_card_points: 40\n")
    session = GameSession.begin(
        registry_for(tmp_path / "data").open("village-green"), sit("pergola").match.seats, seed=1
    )
    session.save()
    setup.write_text("broken: [")
    match = resume(session.file.path).match
    assert match.game.scores(match.state)[0].lines[-1].points == 40


ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "\x1b[2J", "pergola", [], {}, [[]], ["a"], {"a": 1}]
)


@pytest.mark.parametrize("name", ["village-green-unfinished", "pergola-unfinished"])
def test_any_change_under_a_right_checksum_gives_a_game_or_our_own_error(name, tmp_path):
    @settings(max_examples=150)
    @given(st.lists(st.integers(0, 999), min_size=1, max_size=6), ODD_VALUES, st.booleans())
    def check(route, value, delete):
        content = node = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
        for turn in route:
            if isinstance(node, list | dict) and node:
                parent, key = (
                    node,
                    (list(node) if isinstance(node, dict) else range(len(node)))[turn % len(node)],
                )
                node = parent[key]
        parent[key] = value
        if delete:
            del parent[key]
        path = tmp_path / "changed.json"
        path.write_text(json.dumps({**content, "checksum": checksum(content)}))
        try:
            match = resume(path).match
        except BadFile as error:
            assert str(error).startswith(str(path))
        else:
            assert match.game.legal_moves(match.state)

    check()


def test_any_damage_to_the_bytes_gives_the_same_game_or_our_own_error(tmp_path):
    original = FIXTURES / "village-green-unfinished.json"
    whole, state = original.read_bytes(), resume(original).match.state

    @given(st.integers(0, len(whole)), st.integers(0, 40), st.binary(max_size=4))
    def check(at, cut, added):
        (tmp_path / "bytes.json").write_bytes(whole[:at] + added + whole[at + cut :])
        with suppress(BadFile):
            assert resume(tmp_path / "bytes.json").match.state == state

    check()
