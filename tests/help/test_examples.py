"""Every garden, village and line of cards that the pages draw could arise in play."""

from hedgerow.games.pergola.help import examples as gardens
from hedgerow.games.pergola.help.manual import manual as pergola_manual
from hedgerow.games.pergola.rules.pieces import START
from hedgerow.games.pergola.schema.position import Position
from hedgerow.games.village_green.help import examples as villages
from hedgerow.games.village_green.help.manual import manual as village_manual
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.schema.position import could_not_arise
from tests.support import plugin_of


def watch(monkeypatch, module, figure, argument):
    """The list that will hold what each such figure is asked to draw."""
    drawn, real = [], getattr(module, figure)
    monkeypatch.setattr(module, figure, lambda *given: drawn.append(given[argument]) or real(*given))
    return drawn


def read(manual):
    assert all(topic.passages for topic in manual.topics.values())


def typed(garden):
    """As its owner would type it for `score`."""
    small, large, lavender = garden.flowers.kinds
    return {
        "hollyhocks": dict(zip(("red", "yellow", "blue"), garden.heights, strict=True)),
        "butterflies": garden.hollyhocks.landed,
        "magnolias": garden.magnolia.pieces,
        "ladybugs": garden.magnolia.landed,
        "small_buttercups": small,
        "large_buttercups": large,
        "lavender_leaves": garden.lavender,
        "lavender_flowers": lavender,
        "dragonflies": dict(zip(("small", "medium", "large"), garden.dragonflies, strict=True)),
        "loose": {"bee": garden.flowers.loose},
        "leaves": garden.leaves,
        "lanterns": garden.lanterns_gained,
        "honey_pots": garden.pots,
        "cascade_bonuses": [drop for drop in garden.drops if drop != START],
    }


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()}
    return [as_text(each) for each in value] if isinstance(value, list | tuple) else str(value)


def test_every_garden_could_grow(monkeypatch):
    game, drawn = plugin_of("pergola").game, watch(monkeypatch, gardens, "garden_figure", 1)
    read(pergola_manual(game, None))
    assert len(drawn) >= 9
    for garden in drawn:
        position = Position.model_validate(as_text(typed(garden)), context=game.components)
        assert [*position.faults(), *position.warnings(game.components)] == []


def test_every_village_and_line_could_be_laid(monkeypatch):
    components = plugin_of("village-green").game.components
    whole = watch(monkeypatch, villages, "village_figure", 1)
    lines = watch(monkeypatch, villages, "card_row", 0)
    read(village_manual(components))
    assert (len(whole), len(lines) > 60) == (2, True)
    rows = [line[start : start + 3] for line in lines for start in range(len(line) - 2)]
    for village in [*whole, *(Village("", (*row, *[None] * 6), (None,) * 6, ()) for row in rows)]:
        assert list(could_not_arise(components, village)) == []
