"""The pages on plants, insects and honey."""

from hedgerow.engine.words import counted, listed
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.help import examples
from hedgerow.games.pergola.help.examples import grown, points_by, worked
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import flower_name
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, HOLLYHOCKS, Dragonfly, Insect, Lantern, Plant
from hedgerow.games.pergola.rules.scoring import entry
from hedgerow.help.blocks import Run, bullets, grid, mistake, ruling, text
from hedgerow.help.topics import Topic


def hollyhocks(game: Pergola) -> Topic:
    table = game.components.tables.hollyhock_sets
    sets = [(colours, entry(table, colours)) for colours in range(1, len(HOLLYHOCKS) + 1)]
    return Topic(
        "hollyhocks",
        "Hollyhocks",
        "Each level scores for how many colours reach it.",
        "red, yellow, blue, column, stalk, colour, sets, hollyhock scoring",
        [
            text(
                "Red, yellow and blue each have one column, and a new hollyhock goes on top of its own "
                "colour. Each has room for one [butterfly](butterflies). To score, read across the columns "
                "a level at a time."
            ),
            grid(("Colours on a level", "The level scores"), sets),
            *worked(game, grown(examples.HOLLYHOCKS), "hollyhocks", "Four red, two yellow and one blue."),
        ],
    )


def butterflies(game: Pergola) -> Topic:
    return Topic(
        "butterflies",
        "Butterflies",
        "They land on hollyhocks, and score by height.",
        "butterfly scoring, butterfly points, height, high",
        [
            mistake(
                "Butterflies score by *how high* they sit on the hollyhocks. Company means nothing to them: "
                "that is how [ladybugs](ladybugs) score."
            ),
            points_by("Level", game.components.tables.butterflies, "Each butterfly"),
            text(
                "One fits on each [hollyhock](hollyhocks). As the columns grow, a [flutter](flutter) can "
                "lift it."
            ),
            *worked(
                game,
                grown(examples.HOLLYHOCKS, examples.BUTTERFLIES),
                "butterflies",
                "Two butterflies on level 1, one on level 2 and one on level 4.",
            ),
            ruling("Our source gives a butterfly on level 3 two different values. We took the lower."),
        ],
    )


def magnolias(game: Pergola) -> Topic:
    return Topic(
        "magnolias",
        "Magnolias",
        "One branching tree, whose pieces score by height.",
        "tree, branch, bud, buds, single, double, fork, magnolia scoring",
        [
            bullets(
                "Your first piece is the trunk, on level 1.",
                "Each later piece grows from any free bud, and is one level higher than the piece that it "
                "grows from.",
                "A *single* branch has one bud. A *double* has two, which makes the tree wider.",
                "Either kind has room for one [ladybug](ladybugs).",
            ),
            points_by("Level", game.components.tables.magnolias, "Each piece"),
            *worked(
                game, grown(examples.MAGNOLIA), "magnolias", "From the ground up: 1, 2, 3, 1 and 1 pieces."
            ),
        ],
    )


def ladybugs(game: Pergola) -> Topic:
    return Topic(
        "ladybugs",
        "Ladybugs",
        "They land on the magnolia, and score by company.",
        "ladybug scoring, ladybug points, company, together, same level, beetle",
        [
            mistake(
                "Ladybugs score by *how many share a level* of the magnolia. Height means nothing to them: "
                "that is how [butterflies](butterflies) score."
            ),
            points_by("Ladybugs on the level", game.components.tables.ladybugs, "Each ladybug"),
            text(
                "One ladybug, or ladybird, fits on each [magnolia](magnolias) piece. So they like a wide "
                "tree."
            ),
            *worked(
                game,
                grown(examples.MAGNOLIA, examples.LADYBUGS),
                "ladybugs",
                "Two ladybugs on level 2, three on level 3, and one alone at the top.",
            ),
        ],
    )


def buttercups(game: Pergola) -> Topic:
    return Topic(
        "buttercups",
        "Buttercups",
        f"A small and a large one together score {game.components.tables.buttercup_pair}.",
        "small, large, pergola, buttercup pair",
        [
            text(
                "Buttercups climb the pergola. One without a partner of the other size scores nothing "
                "itself, but it still holds [bees](bees). Only bees on buttercups make [honey](honey)."
            ),
            *worked(game, grown(examples.BUTTERCUPS), "buttercups", "One small and two large make one pair."),
        ],
    )


def lavender(game: Pergola) -> Topic:
    tables = game.components.tables
    return Topic(
        "lavender",
        "Lavender",
        f"Each leaf scores {tables.lavender_leaf}, and each pair earns a gift.",
        "lavender leaf, lavender flower, pair, lavender pair",
        [
            text(
                "Leaves score whether paired or not. Every second one makes a pair, and you choose there "
                "and then:"
            ),
            bullets(
                "A *lavender flower*. It scores nothing until it is full of [bees](bees).",
                "A small [dragonfly](dragonflies), for a sure "
                f"{counted(tables.dragonflies[Dragonfly.SMALL], 'point')}.",
            ),
            *worked(
                game,
                grown(examples.LAVENDER),
                "lavender",
                "Five leaves. One pair took a flower, and the other a dragonfly.",
            ),
        ],
    )


def bees(game: Pergola) -> Topic:
    full = game.components.tables.full_flowers
    return Topic(
        "bees",
        "Bees",
        "They score only by filling a flower.",
        "bee scoring, full flower, flowers",
        [
            grid(
                ("Flower", "Holds", "Scores when full"),
                [(flower_name(kind), counted(room, "bee"), full[kind]) for kind, room in BEE_SPACES.items()],
            ),
            text(
                "A flower with a space left scores nothing. Bees on [buttercups](buttercups) also make "
                "[honey](honey), full or not. Bees on [lavender](lavender) don't."
            ),
            *worked(
                game,
                grown(examples.BUTTERCUPS, examples.BEES, examples.LAVENDER, examples.LAVENDER_BEES),
                "bees",
                "Three flowers are full. The second large buttercup is a bee short.",
            ),
        ],
    )


def dragonflies(game: Pergola) -> Topic:
    garden = grown(examples.LAVENDER).with_dragonfly(Dragonfly.MEDIUM).with_dragonfly(Dragonfly.LARGE)
    return Topic(
        "dragonflies",
        "Dragonflies",
        "They need no space, never move, and score by size.",
        "medium, dragonfly scoring",
        [
            grid(("Size", "Scores"), game.components.tables.dragonflies.items()),
            text(
                "Small ones come with pairs of [lavender](lavender). The frog wins the others on the "
                "[pond](pond), at most one from each stack. A dragonfly can't flutter, and a twin lantern "
                "can't double it."
            ),
            *worked(game, garden, "dragonflies", "One of each size."),
        ],
    )


def insects() -> Topic:
    return Topic(
        "insects",
        "Landing insects",
        "An insect lands if it can. If not, it flies loose.",
        "insect, land, loose, flying, air, no space, no room, free space, gain, loose insects, must land",
        [
            grid(
                ("Insect", "Lands on"),
                [
                    (text("[Butterfly](butterflies)"), "a hollyhock"),
                    (text("[Ladybug](ladybugs)"), "a magnolia piece"),
                    (text("[Bee](bees)"), "a buttercup or a lavender flower"),
                ],
            ),
            bullets(
                "When you gain one, you choose which free space it takes. You can't leave it loose by "
                "choice.",
                "With no free space it is *loose*. It won't come down by itself when a space appears: that "
                "takes a [flutter](flutter).",
            ),
            ruling(
                "A loose insect has no points of its own. It does count for [honey pots](honey) that count "
                "its kind, and for the [insect sets](bonus:insect-sets) bonus."
            ),
        ],
    )


def legend() -> Topic:
    signs = [
        (art.GLYPHS[Plant.RED], "A [hollyhock](hollyhocks), on the stalk marked R, Y or B"),
        (art.GLYPHS[Plant.SINGLE], "A [magnolia](magnolias) piece"),
        (art.GLYPHS[Plant.SMALL], "A [buttercup](buttercups), with its one or two spaces"),
        (art.GLYPHS[Plant.LAVENDER], "A [lavender](lavender) leaf, on a tool"),
        (art.FREE, "A free space for an insect"),
        (art.GLYPHS[Insect.BEE], "A [bee](bees)"),
        (art.GLYPHS[Insect.BUTTERFLY], "A [butterfly](butterflies)"),
        (art.GLYPHS[Insect.LADYBUG], "A [ladybug](ladybugs)"),
        (art.DRAGONFLY, "A [dragonfly](dragonflies)"),
        (("⌂GR", "brown"), "The birdhouse, with a letter for each colour of [leaf](leaves)"),
        (art.GLYPHS[Lantern.TWIN], "A [lantern](lanterns), with its initial"),
        (art.DROP, "A drop on the [cascade](cascade)"),
    ]
    return Topic(
        "signs",
        "Reading the garden",
        "What the signs mean, when the garden is drawn small.",
        "signs, symbols, icons, legend, glyphs, picture",
        [
            grid((), [(Run(*sign), text(meaning)) for sign, meaning in signs]),
            text(
                "Loose insects fly along the top, and the numbers beside a plant are its levels. The meter "
                "under the [honey pots](honey) counts bees on buttercups, with a bar for each pot to come."
            ),
        ],
    )


def honey(game: Pergola, pots: list[Topic]) -> Topic:
    thresholds = game.components.tables.honey_thresholds
    return Topic(
        "honey",
        "Honey pots",
        "Bees on buttercups fill pots, which score at the end.",
        "honey, pot, pots, jar, threshold, fill, fourth pot",
        [
            text(
                "Count the [bees](bees) on your buttercups. When that count first reaches "
                f"{listed([str(number) for number in thresholds])}, fill an empty pot of your choice. That "
                f"makes {counted(len(thresholds), 'pot')} at most. Loose bees, and bees on lavender, don't "
                "help."
            ),
            grid(("Pot", "Scores, if full"), [examples.entry_row(pot) for pot in pots]),
            text(
                "Honey is never lost. If one flutter reaches a number and the next takes a bee away, the "
                "pot stays full. Reaching that number again fills nothing."
            ),
        ],
        entries=pots,
    )
