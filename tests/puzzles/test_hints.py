"""What a puzzle says, at every decision of every rung's solution."""

import re

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.drawing.board import ROOMY
from hedgerow.engine.progress import unwatched
from hedgerow.games.pergola.rules.pieces import Flower
from hedgerow.match.log import headline
from hedgerow.puzzles.hints import plan
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.commands import Confirm
from hedgerow.sessions.puzzle_sources import rung
from tests.cli.running import run
from tests.puzzles.plainly import NAMES

REGISTRY = registry_for(None)


def more(count):
    return lambda before, move, after, end: count(end.garden) > count(before.garden)


def written(pattern):
    return lambda before, move, after, end: re.match(pattern, str(move))


def spends_a_lantern(before, move, after, end):
    return len(after.gardens[0].lanterns) < len(before.garden.lanterns)


CLAIMS = {
    "draws a green now": written("draw green|take (?!award)"),
    "draws an award now": written("(draw|take) award"),
    **{f"plants in row {row} now": written(f"place .* [abc]{row}") for row in "123"},
    **{f"gives this award to a {line}": written(f"award {line}") for line in ("row", "column")},
    "turns the village card now": lambda before, move, after, end: not after.village.face_up,
    "uses a lantern now": spends_a_lantern,
    "uses no lantern yet": lambda *line: not spends_a_lantern(*line),
    "flutters now": written("flutter"),
    "ends this turn here": lambda before, move, after, end: after.turn > before.turn,
    "fills a lavender flower": more(lambda garden: garden.flowers.of(Flower.LAVENDER).count(3)),
    "fills a honey pot": more(lambda garden: len(garden.pots)),
    "wins a pond dragonfly": more(lambda garden: sum(garden.dragonflies[1:])),
    "gets a drop to the bottom": more(
        lambda garden: len({*garden.drops} & {"honey", "dragonflies", "insect-sets"})
    ),
}


@pytest.mark.parametrize("name", NAMES)
def test_a_first_hint_tells_what_the_solution_does_and_gains(name):
    plugin = REGISTRY.load(name, None)
    game = plugin.game
    for entry in read_ladder(name):
        puzzle = entry.puzzle(plugin.puzzles)
        states, line, chosen = [puzzle.start], [], iter(puzzle.solution)
        while not game.is_over(states[-1]):
            line.append(game.forced(states[-1]) or next(chosen))
            states.append(game.apply(states[-1], line[-1]))
        for at, state in enumerate(states[:-1]):
            if game.forced(state):
                continue
            hint = plan(plugin.puzzles, state, line[at:])
            aim, told = re.fullmatch(r"A best line (?:(.+), and )?gains (.+)\.", hint).groups()
            assert not aim or CLAIMS[aim](state, line[at], states[at + 1], states[-1]), (entry.title, hint)
            now, end = game.scores(state)[0], game.scores(states[-1])[0]
            gains = {each: end.points_for(each) - now.points_for(each) for each in game.categories}
            named = re.findall(r"(?:most in|and) (.+?) \(\+(\d+)\)", told)
            largest = [gain for gain in sorted(gains.values(), reverse=True)[:2] if gain > 0]
            assert [int(points) for _, points in named] == [gains[each] for each, _ in named] == largest
            assert named or at, entry.title
            assert len(f"Hint 1 of 3: {hint}") <= ROOMY[0] - 2


@pytest.mark.parametrize("name", NAMES)
def test_no_rung_gives_a_hint_without_asking(name):
    for number in range(1, len(read_ladder(name)) + 1):
        session = rung(REGISTRY, name, number, unwatched)
        assert isinstance(session.command("hint").run(), Confirm)
        assert session.most_stars == 3


@pytest.mark.parametrize("name", NAMES)
def test_a_puzzle_speaks_to_its_player(name):
    entry, session = read_ladder(name)[0], rung(REGISTRY, name, 1, unwatched)
    output = run("puzzle", name, "--ladder", "1", "--plain", typed=entry.solution).stdout
    assert "You" in output
    assert not re.search(r"Player|You's|You has", output)
    session.play(*session.puzzle.solution)
    assert headline(session.match) == f"You score {entry.best} points"
