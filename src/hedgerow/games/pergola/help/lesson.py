"""A first game of six turns, with the tools and the leaves in a fixed order."""

from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.pieces import Flower, Insect, Leaf, Pile, Requirement, Tool
from hedgerow.games.pergola.rules.state import State
from hedgerow.help.lesson import Cue, Idea, Lesson, rival

_TURNS = 6
_ROW = ("small+bee", "red+butterfly", "blue+lavender", "yellow+double")
# The rival always takes the newest tool, so every second one of these is the learner's to choose from.
_TO_COME = (
    "single+ladybug",
    "red+single",
    "double+jump",
    "lavender+drip",
    "large+bee",
    "yellow+small",
    "lavender+bee",
    "single+lavender",
    "blue+double",
    "large+lavender",
    "red+large",
)
_TOP_LEAVES = (Leaf("green", Insect.BEE), Leaf("red", Insect.LADYBUG), Leaf("yellow", Insect.BUTTERFLY, True))


def _start(game: Pergola) -> State:
    components = game.components
    tools: dict[str, Tool] = {
        "+".join(tool.items): tool for kind in components.tool_order[2] for tool in components.tools[kind]
    }
    under = [leaf for leaf in components.leaves if leaf not in _TOP_LEAVES]
    state = game.new(players=2, seed=1)
    state = state._replace(
        row=tuple(tools[name] for name in _ROW),
        tools=Pile(tools[name] for name in _TO_COME),
        leaves=tuple(Pile([top, *under[n :: len(_TOP_LEAVES)]]) for n, top in enumerate(_TOP_LEAVES)),
        last_turn=2 * _TURNS,
    )
    for move in ("take 1", "plant small", "land bee small 0", "end"):
        state = game.apply(state, game.parse_move(move))
    return state


def lesson(game: Pergola) -> Lesson[State]:
    components, tables = game.components, game.components.tables
    end = Cue("end", "End your turn.")
    cues = [
        Cue(
            "take 2",
            "Take the red hollyhock and butterfly.",
            "Move to it with the arrows, and press Enter.",
            [
                Idea(
                    "Your garden",
                    f"This bare plot is yours. A real game gives you {components.turns} turns to fill it "
                    f"with plants and insects. This one gives you {_TURNS}.",
                ),
                Idea(
                    "Tools",
                    "Each turn you take one of the four tools along the top. You place its two items, and "
                    "then do the action written under it.",
                ),
            ],
        ),
        Cue(
            "plant red",
            "Plant the hollyhock first, so that the butterfly can land on it.",
            "Enter does both.",
            [
                Idea(
                    "Butterflies",
                    "Every insect needs its own kind of plant. Butterflies land on hollyhocks, and the "
                    "higher they sit, the more they score.",
                )
            ],
        ),
        Cue(
            "leaf 1",
            "Take the green leaf, with the bee.",
            "Up and Down choose a pile.",
            [
                Idea(
                    "Bird flight",
                    "Now the tool's action. The bird fetches a leaf, and you gain the insect on it. Each "
                    f"different colour of leaf scores {tables.leaf_colour}.",
                )
            ],
        ),
        Cue(
            "end",
            "End your turn, and watch the tools slide along.",
            "Press Enter.",
            [
                Idea(
                    "Loose insects",
                    "Your bee has no flower to land on, so it flies loose above the garden. It scores "
                    "nothing there, but you can bring it down later.",
                )
            ],
        ),
        *rival("take 1", "end"),
        Cue(
            "take 4",
            "Take the yellow hollyhock and double magnolia.",
            "A tool's number takes it too.",
            [
                Idea(
                    "Hollyhocks and magnolias",
                    f"A level of hollyhocks scores {tables.hollyhock_sets[0]} with one colour, "
                    f"{tables.hollyhock_sets[1]} with two and {tables.hollyhock_sets[2]} with all three. "
                    "Magnolia pieces join into one tree, and score more near the top.",
                )
            ],
        ),
        Cue(
            "drip start to a",
            "Drip to the ladybug, which will land on your magnolia.",
            ideas=[
                Idea(
                    "Water drip",
                    "This action moves one of your two drops a step down the cascade, and gives you the "
                    "insect there. A drop that gets to the bottom earns a bonus at the end.",
                )
            ],
        ),
        end,
        *rival("take 1", "end"),
        Cue(
            "take 1",
            "Take the large buttercup and bee.",
            ideas=[
                Idea(
                    "Bees",
                    "Bees land on buttercups and lavender flowers, and only a full flower scores. A large "
                    f"buttercup holds two, for {tables.full_flowers[Flower.LARGE]} points.",
                )
            ],
        ),
        Cue("plant large", "Plant the buttercup first, so that the bee can land."),
        Cue(
            "flutter bee loose to large 1",
            "Flutter your loose bee to the buttercup.",
            ideas=[
                Idea(
                    "Insect flutter",
                    "This action moves up to two insects to free spaces. It is the only way to land a loose "
                    "one, apart from leaves that show a flutter.",
                )
            ],
        ),
        Cue(
            "end",
            "End your turn.",
            ideas=[
                Idea(
                    "Honey",
                    f"That is two bees on buttercups. At {tables.honey_thresholds[0]} you would fill a "
                    "honey pot of your choice, which scores at the end for your butterflies, ladybugs, "
                    "lanterns or leaves.",
                )
            ],
        ),
        *rival("take 1", "end"),
        Cue("take 3", "Take the single magnolia and ladybug."),
        Cue("plant single 2", "Plant the magnolia first, so that the ladybug can land."),
        Cue(
            "jump f",
            "Jump to the butterfly on lily f.",
            ideas=[
                Idea(
                    "Frog jump",
                    "Your frog starts off the pond, so its first jump can be to any lily. The dragonfly "
                    f"lilies are shut until you have {components.pond.needs[Requirement.HOLLYHOCKS]} of the "
                    "plant that they ask for.",
                )
            ],
        ),
        end,
        *rival("take 1", "pair dragonfly", "end"),
        Cue(
            "take 3",
            "Take the double magnolia and jump lantern.",
            ideas=[
                Idea(
                    "Ladybugs",
                    "Ladybugs don't care about height. They score more when they share a level of the "
                    "magnolia, so for them a tree should grow wide.",
                )
            ],
        ),
        Cue("plant double 2", "Grow the branch on level 2, beside your ladybug."),
        Cue(
            "jump e",
            "Jump to the ladybug on lily e.",
            "From now on, only the frog's neighbours are in reach.",
        ),
        Cue(
            "jump d",
            "Use the lantern: jump on to the butterfly on lily d.",
            ideas=[
                Idea(
                    "Lanterns",
                    "A lantern works once, now or on a later turn. This one gives a second jump. Others "
                    "give a second drip, double an insect, or swap your action.",
                )
            ],
        ),
        end,
        *rival("take 1", "end"),
        Cue(
            "",
            "Play your last turn as you like.",
            "Score as much as you can. ? explains anything.",
            [
                Idea(
                    "Lavender",
                    f"One plant is left to meet. Each lavender leaf scores {tables.lavender_leaf}, and "
                    "every second leaf brings either a flower for bees or a small dragonfly.",
                ),
                Idea(
                    "The end",
                    "When everyone has had all their turns, the gardens are scored as they stand. The "
                    "numbers under your garden show what each part is worth so far.",
                ),
            ],
        ),
    ]
    return Lesson(_start(game), cues)
