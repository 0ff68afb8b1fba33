"""The whole of Pergola's help, in order."""

from collections.abc import Sequence

from hedgerow.games.pergola.help import actions, catalogue, garden, playing
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.help import common
from hedgerow.help.blocks import Flag, Heading, bullets, text
from hedgerow.help.topics import Manual, Topic
from hedgerow.history.campaign import Campaign

_SPELLINGS = {"ladybird": "ladybug", "lilypad": "lily"}


def manual(game: Pergola, campaign: Campaign | None) -> Manual:
    components = game.components
    chapters = {
        "Playing": [
            playing.overview(components),
            playing.set_up(components),
            playing.turn(game),
            playing.scoring(game),
            playing.end(components),
            playing.solo(components, campaign),
        ],
        "The actions": [
            actions.flutter(),
            actions.bird_flight(game),
            actions.frog_jump(game),
            actions.water_drip(game),
        ],
        "The garden": [
            garden.hollyhocks(game),
            garden.magnolias(game),
            garden.buttercups(game),
            garden.lavender(game),
            garden.insects(),
            garden.butterflies(game),
            garden.ladybugs(game),
            garden.bees(game),
            garden.dragonflies(game),
        ],
        "Catalogue": [
            catalogue.tools(game),
            catalogue.leaves(game),
            catalogue.lanterns(game),
            garden.honey(game, catalogue.pots(game)),
            actions.pond(game),
            actions.cascade(game, catalogue.bonuses(game)),
        ],
    }
    pages = [topic for topics in chapters.values() for topic in topics]
    reference = [
        common.mistakes_page(pages),
        common.rulings_page(pages),
        _components(pages),
        garden.legend(),
        _keys(),
        _credits(),
    ]
    return Manual("Pergola", {**chapters, "Reference": reference}, _SPELLINGS)


def _components(pages: Sequence[Topic]) -> Topic:
    return Topic(
        "components",
        "Our components",
        "What we had to design, and your box may not match.",
        "ours, data, own tiles, edit, custom, box, accuracy",
        [
            text(
                "The rules and the points are the published ones. But we couldn't see the face of every "
                "piece, so we made these up to fit what is known:"
            ),
            *common.flagged(pages, Flag.OURS),
            common.own_components("tiles"),
        ],
    )


def _keys() -> Topic:
    return common.keys_page(
        [
            Heading("In the garden"),
            common.key_table(
                [
                    ("Arrows", "Move between the marked choices"),
                    ("Enter", "Make the choice, or end your turn"),
                    ("Digits", "Make the choice with that number at once"),
                    ("Space", "Turn down a lantern or a flutter"),
                    ("Tab", "Place the other item first, use a swap lantern, or look round the table"),
                ]
            ),
            text("With the mouse, point at a thing to read about it, and click to choose it."),
        ]
    )


def _credits() -> Topic:
    return common.credits_page(
        "*Pergola* was designed by Michał Gołąb Gołębiowski and Przemek Wojtkowiak, and published by Rebel "
        "Studio in 2025.",
        bullets(
            "The how-to-play video by Watch It Played.",
            "Reviewers' lists of what is in the box. What they don't tell is [our own design](components).",
        ),
    )
