"""The pages on how a game goes, from set-up to the winner."""

from hedgerow.engine.words import counted, listed
from hedgerow.games.pergola.help import examples
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import action_name
from hedgerow.games.pergola.rules.pieces import LEAF_PILES
from hedgerow.help.blocks import Block, Heading, Run, grid, ours, ruling, steps, text
from hedgerow.help.topics import Topic
from hedgerow.history.campaign import Campaign


def overview(components: Components) -> Topic:
    return Topic(
        "overview",
        "The game in brief",
        f"Grow the best garden in {counted(components.turns, 'turn')}.",
        "summary, rules, how to play, introduction, aim, goal, basics, learn",
        [
            text(
                "Each [turn](turn), take one of four [tools](tools) and add its two items to your garden. "
                "Then do the action that it lay on: a [flutter](flutter), a [bird flight](bird-flight), a "
                "[frog jump](frog-jump) or a [water drip](water-drip). Plants score, and house "
                "[insects](insects) that score too:"
            ),
            grid(
                ("", "Score for"),
                [
                    (text("[Hollyhocks](hollyhocks)"), "mixed colours on a level"),
                    (text("[Butterflies](butterflies)"), "high up on the hollyhocks"),
                    (text("[Magnolias](magnolias)"), "a tall tree"),
                    (text("[Ladybugs](ladybugs)"), "together on a magnolia level"),
                    (text("[Buttercups](buttercups)"), "pairs of a small and a large"),
                    (text("[Lavender](lavender)"), "every leaf"),
                    (text("[Bees](bees)"), "flowers that they fill"),
                ],
            ),
            text(
                "[Dragonflies](dragonflies), [leaves](leaves), [honey](honey) and the [cascade](cascade) "
                "add more, and [lanterns](lanterns) stretch a turn. The highest [score](scoring) wins."
            ),
        ],
    )


def set_up(components: Components) -> Topic:
    rows = [
        (players, ", ".join(kinds), ", ".join(components.pond.stacks[players]) or "none")
        for players, kinds in components.tool_order.items()
    ]
    spaces = listed([action_name(action) for action in components.actions])
    return Topic(
        "set-up",
        "Setting up",
        "For 1 to 4 players. Every garden starts bare.",
        "setup, how many players, start, begin, players, first player, who starts, goes first",
        [
            steps(
                "Shuffle each kind of [tool](tools) by itself, and stack the kinds in the order below. Deal "
                "one to each action space, starting at the right.",
                f"Shuffle the {len(components.leaves)} [leaves](leaves) into {LEAF_PILES} even piles, face "
                "up.",
                "Make a stack of [dragonflies](dragonflies) for each of the four plants. Put them at random "
                "on the [pond's](pond) four dragonfly lilies.",
                "Take four empty [honey pots](honey), a birdhouse and a [cascade](cascade) each, with two "
                "drops at its top. Your frog waits *beside* the pond.",
                "The last person to have done some gardening goes first, or you can draw lots.",
            ),
            grid(("Players", "Tools, in order", "A stack, top first"), rows),
            ours(f"The order of the action spaces. From the left they are {spaces}."),
            ruling("Where the trowels come in the order for four players is our guess."),
            ruling("Pieces never run out, and a garden can grow as tall and as wide as you like."),
        ],
    )


def turn(game: Pergola) -> Topic:
    return Topic(
        "turn",
        "A turn",
        "Pick a tool, place its items, do its action, clean up.",
        "actions, action, steps, order of play, pick, enrich, act, clean up, cleanup, slide, skip, "
        "optional, pass",
        [
            steps(
                "*Pick* any of the four [tools](tools).",
                "*Enrich* your garden with both of its items, in the order you prefer.",
                "*Act* as the space under the tool tells you to. That is an "
                "[insect flutter](flutter), a [bird flight](bird-flight), a [frog jump](frog-jump) or a "
                "[water drip](water-drip).",
                "*Clean up:* the other tools slide to the right, and a new one fills the left space.",
            ),
            examples.tools_figure(game),
            text(
                "Because tools slide, one that you leave may be on another action when your turn comes again."
            ),
            text("Flutters and [lanterns](lanterns) are always up to you."),
            ruling("A bird flight, a frog jump or a water drip can't be skipped."),
        ],
    )


def scoring(game: Pergola) -> Topic:
    garden = examples.whole_garden(game)
    return Topic(
        "scoring",
        "Scoring",
        "Everything is scored once, at the end.",
        "score, points, total, count, example, final score, score pad",
        [
            text(
                "Only the finished garden counts. The running score on the screen is what you would get if "
                "the game stopped now, so it can fall as well as rise."
            ),
            Heading("An example"),
            examples.garden_figure(game, garden, "A finished garden, and how it scores:"),
            examples.score_pad(game, garden),
        ],
    )


def end(components: Components) -> Topic:
    return Topic(
        "end",
        "The end",
        f"After {counted(components.turns, 'turn')} each, the highest score wins.",
        "ending, game over, game end, last round, last turn, tie, tied, tie-break, tiebreak, tiebreaker, "
        "draw, win, winner, who wins, how many turns, rounds, length",
        [
            text(
                "Nothing ends the game early, and everyone has the same number of turns. Then each garden is "
                "[scored](scoring)."
            ),
            text("There is no tie-break. Players who *tie* for the most points share the win."),
        ],
    )


def solo(components: Components, campaign: Campaign | None) -> Topic:
    return Topic(
        "solo",
        "Playing solo",
        "One garden, with tools that leave twice as fast.",
        "solitaire, alone, one player, single player, club, campaign, achievements, puzzle, puzzles",
        [
            ours(
                "The solo rules and the club. The published game has its own, which we were not able to read."
            ),
            text(
                f"[Set up](set-up) for one, and play {counted(components.turns, 'turn')}. When you clean "
                "up, the rightmost tool that you left is thrown out as well. Two new tools then come in, "
                "the first of them further to the right."
            ),
            *(_club(campaign) if campaign else []),
            Heading("Puzzles"),
            text(
                "A puzzle is a few turns of a solo game with every tool and leaf on show, and a target "
                "score that is known to be the best. They are under *Solo and puzzles* in the menu."
            ),
        ],
    )


def _club(campaign: Campaign) -> list[Block]:
    rows = [(Run(each.title, "bold"), each.bonus, each.wanted) for each in campaign.achievements]
    return [
        Heading(f"The {campaign.title}"),
        text(
            f"Your solo scores add up from game to game. Reach {campaign.goal} in as few games as you can. "
            "Each achievement adds its bonus the first time that a finished garden meets it."
        ),
        grid(("Achievement", "Bonus", "Needs"), rows),
    ]
