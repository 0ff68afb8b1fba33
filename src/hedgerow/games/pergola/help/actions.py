"""The pages on the four actions, and on the pond and the cascade where two of them happen."""

from hedgerow.engine.words import counted, listed
from hedgerow.games.pergola.help.examples import board_figure, entry_row
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import PLANTS_NEEDED
from hedgerow.games.pergola.rules.pieces import LEAF_PILES, Action
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.help.blocks import Heading, bullets, grid, mistake, ours, ruling, steps, text
from hedgerow.help.topics import Topic


def flutter() -> Topic:
    return Topic(
        "flutter",
        "Insect flutter",
        "Move up to two different insects.",
        "flutter, move, move insects, same insect twice",
        [
            text(
                "A flutter takes one bee, butterfly or ladybug to a free space of its own kind, however far "
                "away. It may start on a plant or [loose](insects) in the air. Dragonflies stay put."
            ),
            text(
                "The action gives you two flutters, one after the other, so the second insect can take the "
                "space that the first has left. The same insect can't go twice. You may use one, or none."
            ),
            ruling(
                "Two bees on the same flower are two insects. A flutter always ends on a plant, never in "
                "the air. The game doesn't offer a flutter that would change nothing, such as along a level."
            ),
        ],
    )


def bird_flight(game: Pergola) -> Topic:
    return Topic(
        "bird-flight",
        "Bird flight",
        "Take a leaf, and gain the insect on it.",
        "bird, fly, take a leaf, no leaves left",
        [
            steps(
                f"Take the top [leaf](leaves) from any of the {LEAF_PILES} piles. You can't look underneath.",
                "Gain its insect, and [land it](insects).",
                "If the leaf shows a flutter, you may then make one [flutter](flutter), with any insect.",
                "Put the leaf in your birdhouse, where each different colour scores "
                f"{game.components.tables.leaf_colour}.",
            ),
            board_figure(game, Action.BIRD, "The top leaf of each pile."),
            text(
                "Once every pile is empty, this action gives a bee, a butterfly or a ladybug, as you choose."
            ),
        ],
    )


def frog_jump(game: Pergola) -> Topic:
    return Topic(
        "frog-jump",
        "Frog jump",
        "Jump to a lily, and take what it offers.",
        "frog, jump, hop, first jump, frog start, frog starts on the pond, frog begin, frog setup, diagonal, "
        "adjacent, neighbour, share a lily",
        [
            mistake(
                "The frog does not start on the pond. It waits beside it, and its *first jump can be to any "
                "lily*. Only after that must it jump to a neighbour."
            ),
            bullets(
                "Neighbouring lilies share a side. That includes the diagonal ones in the rows above and "
                "below.",
                "An insect lily gives you its insect, every time you land there.",
                "A dragonfly lily is shut until you have [enough of its plant](pond), even on your first "
                "jump.",
                "Landing there wins its top [dragonfly](dragonflies). If you already have one from that "
                "stack, you can land but take nothing.",
            ),
            board_figure(game, Action.JUMP, "The pond at the start of a game, with no frog on it."),
            ruling(
                "Frogs don't block each other. A lily whose dragonflies have all gone is open to anyone, "
                "and gives nothing. If a pond of your own leaves a frog no jump, it stays where it is and "
                "gains nothing."
            ),
        ],
    )


def water_drip(game: Pergola) -> Topic:
    return Topic(
        "water-drip",
        "Water drip",
        "Move a drop one step down, and gain an insect.",
        "drip, drop, drops, water, both drops",
        [
            bullets(
                "Move either of your two drops one step down a path of your [cascade](cascade), and gain "
                "the insect that it reaches.",
                "Once they have left the start, your drops can't be on the same space.",
                "From the last row of insects, a drop moves to any free bonus at the bottom. You gain a "
                "bee, a butterfly or a ladybug as you choose, and that bonus scores at the end.",
                "When both drops are at the bottom, the action simply gives you that choice of insect.",
            ),
            board_figure(game, Action.DRIP, "A cascade, with both drops at the start."),
            ruling(
                "If a cascade of your own leaves both drops blocked, you get the choice of insect then too."
            ),
        ],
    )


def pond(game: Pergola) -> Topic:
    lilies, needs = game.components.pond.lilies, game.components.pond.needs
    return Topic(
        "pond",
        "The pond",
        f"{counted(len(lilies), 'lily', 'lilies')} for the frogs, with insects and dragonflies.",
        "lily, lily pad, pad, requirement, dragonfly lily, stack, shut",
        [
            board_figure(
                game, Action.JUMP, "Which stack of dragonflies is on which lily changes every game."
            ),
            text("To [jump](frog-jump) onto a stack of [dragonflies](dragonflies), you need at least:"),
            bullets(*(counted(need, *PLANTS_NEEDED[plant]) for plant, need in needs.items())),
            text("Any colours and sizes will do, and you keep the plants."),
            grid(
                ("Lily", "Gives", "Next to"),
                [
                    (name, lily.insect or "a dragonfly", ", ".join(lily.neighbours))
                    for name, lily in lilies.items()
                ],
            ),
            ours("The layout of the built-in pond, and the insects on its lilies."),
        ],
    )


def cascade(game: Pergola, bonuses: list[Topic]) -> Topic:
    falls = game.components.cascade

    def onward(space: str) -> str:
        ways = ["any bonus" if below in BONUSES else below for below in falls.paths[space]]
        return listed(list(dict.fromkeys(ways)), "or")

    rows = [(space, falls.insects.get(space, ""), onward(space)) for row in falls.rows[:-1] for space in row]
    return Topic(
        "cascade",
        "The cascade",
        "Insects on the way down, and bonuses at the bottom.",
        "waterfall, fountain, bonus, bonuses, bottom, paths",
        [
            board_figure(game, Action.DRIP, "Everyone has their own cascade."),
            text(
                "Each [water drip](water-drip) moves a drop. A bonus scores only if one of your drops ends "
                "on it."
            ),
            grid(("Bonus", "Scores"), map(entry_row, bonuses)),
            Heading("The paths"),
            grid(("Space", "Gives", "Leads to"), rows),
            ours("The insects on the built-in cascade, and the paths between them."),
        ],
        entries=bonuses,
    )
