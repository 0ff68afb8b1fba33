"""Every tool, leaf, lantern, pot and bonus in the box that is in use."""

from collections import Counter

from hedgerow.engine.words import counted, sentence
from hedgerow.games.pergola.board.art import GLYPHS
from hedgerow.games.pergola.help import examples
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import item_name
from hedgerow.games.pergola.rules.pieces import Bonus, Item, Lantern, Pot
from hedgerow.games.pergola.rules.scoring import COUNTED, things
from hedgerow.help.blocks import Block, Heading, Run, Text, bullets, grid, ours, ruling, text
from hedgerow.help.topics import Topic

_LANTERNS = {
    Lantern.DRIP: (
        "After a water drip, drip again.",
        "Use it straight after a [water drip](water-drip). The second drip may move either drop.",
    ),
    Lantern.JUMP: (
        "After a frog jump, jump again.",
        "Use it straight after a [frog jump](frog-jump). The frog goes on from where it has just landed.",
    ),
    Lantern.TWIN: (
        "After gaining an insect, gain another like it.",
        "Use it straight after you gain a bee, a butterfly or a ladybug, wherever that came from, and even "
        "if it was left [loose](insects). It doesn't work on a dragonfly, or on a flutter.",
    ),
    Lantern.SWAP: (
        "Do a different action this turn.",
        "Use it once the tool's items are placed. Do any one of the other three actions in place of the "
        "tool's own.",
    ),
}
_COUNTS: dict[Pot | Bonus, str] = {
    Pot.BUTTERFLIES: "Every [butterfly](butterflies) in your garden counts, landed or loose.",
    Pot.LADYBUGS: "Every [ladybug](ladybugs) in your garden counts, landed or loose.",
    Pot.LANTERNS: "Every [lantern](lanterns) that you have gained counts, used or not.",
    Pot.LEAVES: "Every [leaf](leaves) in your birdhouse counts, whatever its colour. Lavender leaves don't.",
    Bonus.DRAGONFLIES: "Every [dragonfly](dragonflies) counts the same, whatever its size.",
    Bonus.HONEY: "Every full [honey pot](honey) counts, on top of what the pot scores.",
    Bonus.INSECT_SETS: "A set is one bee, one butterfly and one ladybug, landed or [loose](insects).",
}


def _item(item: Item) -> Text:
    return text(Run(*GLYPHS[item]), Run(f" {item_name(item)}"))


def tools(game: Pergola) -> Topic:
    kinds = game.components.tools
    lists: list[Block] = []
    for kind, pile in kinds.items():
        lists += [
            Heading(f"{kind.capitalize()} ({len(pile)})"),
            grid((), [list(map(_item, t.items)) for t in pile]),
        ]
    return Topic(
        "tools",
        "Tools",
        f"Each of the {sum(map(len, kinds.values()))} tools brings two items.",
        f"items, tiles, catalogue, tool list, {', '.join(kinds)}",
        [
            text(
                "An item is a plant, an [insect](insects) or a [lantern](lanterns). You get both items, and "
                "then the action under the tool: see [a turn](turn). A tool's kind only decides "
                "[when it comes out](set-up)."
            ),
            ours("The pair of items on each built-in tool."),
            *lists,
        ],
    )


def leaves(game: Pergola) -> Topic:
    components = game.components
    copies = Counter(components.leaves)
    rows = [
        (
            colour,
            ", ".join(
                f"{leaf.insect}{' + flutter' * leaf.flutter}" + f" (×{times})" * (times > 1)
                for leaf, times in copies.items()
                if leaf.colour == colour
            ),
        )
        for colour in components.leaf_colours
    ]
    garden = examples.whole_garden(game)
    line = next(line for line in game.scorer.score(garden).lines if line.category == "leaves")
    return Topic(
        "leaves",
        "Leaves",
        f"Each different colour in your birdhouse scores {components.tables.leaf_colour}.",
        "birdhouse, bird house, piles, leaf colours",
        [
            text(
                "A [bird flight](bird-flight) brings you a leaf and the insect on it. A second leaf of a "
                "colour adds nothing, unless you fill the [leaves pot](pot:leaves). These are not "
                "[lavender](lavender) leaves."
            ),
            text(Run(f"For example, {', '.join(garden.leaves)}: "), f"*{counted(line.points, 'point')}*."),
            grid(("Colour", f"The {counted(len(components.leaves), 'leaf', 'leaves')}"), rows),
            ours("The colours of the built-in leaves, and which shows what."),
        ],
    )


def lanterns(game: Pergola) -> Topic:
    items = Counter(item for pile in game.components.tools.values() for tool in pile for item in tool.items)
    entries = [
        Topic(
            f"lantern:{lantern}",
            f"{lantern.capitalize()} lantern",
            gist,
            "" if lantern in (Lantern.DRIP, Lantern.JUMP) else lantern,
            [
                text(how),
                text(
                    "Like all [lanterns](lanterns) it works once. It is on "
                    f"{counted(items[lantern], 'tool')} in the [box](tools)."
                ),
            ],
        )
        for lantern, (gist, how) in _LANTERNS.items()
    ]
    return Topic(
        "lanterns",
        "Lanterns",
        "Each gives you something extra, once.",
        "lamp, chain, two lanterns, several lanterns, timing",
        [
            grid((), map(examples.entry_row, entries)),
            bullets(
                "Use a lantern on any turn of yours, even the one in which you gain it, or never.",
                "You can use several in a turn.",
                "Used or not, they score only through the [lanterns pot](pot:lanterns).",
            ),
            ruling(
                "Lanterns chain: with two jump lanterns the frog can jump three times, and two twins turn "
                "one insect into three. After a swap you can use the new action's lantern, but not a second "
                "swap."
            ),
            ruling(
                "When you gain an insect, first land it, then fill any honey pot that is due, then choose "
                "whether to twin it. A leaf's flutter, or another drip or jump, comes last."
            ),
            ruling(
                "A tool's two items arrive one at a time. You can twin an insect that stays loose, but not a "
                "dragonfly or an insect that only fluttered."
            ),
        ],
        entries=entries,
    )


def pots(game: Pergola) -> list[Topic]:
    return [_prize(game, pot, "pot", "It scores only once you have [filled it](honey).") for pot in Pot]


def bonuses(game: Pergola) -> list[Topic]:
    condition = "It scores only if one of your drops has reached it, at the bottom of the [cascade](cascade)."
    return [_prize(game, bonus, "bonus", condition) for bonus in Bonus]


def _prize(game: Pergola, prize: Pot | Bonus, kind: str, condition: str) -> Topic:
    garden = examples.whole_garden(game)
    has = counted(things(garden, prize), *COUNTED[prize])
    points = counted(game.scorer.prize(garden, prize), "point")
    return Topic(
        f"{kind}:{prize}",
        f"{prize.replace('-', ' ').capitalize()} {kind}",
        sentence(examples.rate(game, prize)),
        "insect sets" if prize is Bonus.INSECT_SETS else "",
        [
            text(f"{_COUNTS[prize]} {condition}"),
            text(f"The [example garden](scoring) has {has}, which would be worth *{points}* here."),
        ],
    )
