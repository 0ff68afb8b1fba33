"""The whole of Village Green's help, in order."""

from hedgerow.games.village_green.help import catalogue, pieces, playing
from hedgerow.games.village_green.rules.components import Components
from hedgerow.help import common
from hedgerow.help.blocks import Heading, bullets, ruling, text
from hedgerow.help.topics import Manual, Topic

_SPELLINGS = {"lily": "lilac", "blue": "purple", "violet": "purple", "gap": "empty"}


def manual(components: Components) -> Manual:
    play = [
        playing.overview(components),
        playing.set_up(components),
        playing.turn(),
        playing.drawing(),
        playing.placing(),
        playing.discarding(),
        playing.village_card(components),
        playing.scoring(components),
        playing.end(),
        playing.secrets(),
        playing.solo(components),
    ]
    cards = [
        pieces.awards(components),
        pieces.flowers(),
        pieces.lawns(components),
        pieces.ponds(components),
        pieces.structures(components),
        pieces.trees(components),
    ]
    box = _components()
    chapters = {
        "Playing": play,
        "The cards": cards,
        "Catalogue": [
            catalogue.green_cards(components),
            catalogue.award_cards(components),
            catalogue.village_cards(components),
        ],
        "Reference": [
            common.mistakes_page([*play, *cards]),
            common.rulings_page([*play, *cards, box]),
            box,
            _keys(),
            _credits(),
        ],
    }
    return Manual("Village Green", chapters, _SPELLINGS)


def _components() -> Topic:
    return Topic(
        "components",
        "Our components",
        "The cards are the published ones, as far as we know.",
        "ours, data, own cards, edit, custom, box, accuracy",
        [
            text(
                "We invented no cards for this game, only their pictures. The built-in "
                "[greens](green-cards) and [awards](award-cards) follow a list that one owner typed up, and "
                "we have had no printed deck to check it against."
            ),
            ruling(
                "That list and the rulebook's scoring example disagree on what Best Use of Space gives for "
                "each card. The built-in award follows the rulebook."
            ),
            common.own_components("cards"),
        ],
    )


def _keys() -> Topic:
    return common.keys_page(
        [
            Heading("Drawing"),
            common.key_table(
                [
                    ("Tab", "Pick the next card"),
                    ("1 to 4", "Pick a green. 4 is the deck"),
                    ("5 to 8", "Pick an award. 8 is the deck"),
                    ("Left", "Try the card on your village before you take it"),
                    ("Enter", "Take it"),
                ]
            ),
            Heading("Placing"),
            common.key_table(
                [
                    ("Arrows", "Move the card over your village"),
                    ("Tab", "The next card in your hand, or an award's next slot"),
                    ("1 to 4", "Pick a card in your hand"),
                    ("a b c", "Move an award to that column"),
                    ("1 2 3", "Move an award to that row"),
                    ("Enter", "Place it"),
                    ("d", "Discard the picked card"),
                ]
            ),
            Heading("Now and then"),
            common.key_table(
                [
                    ("Space", "Lift the curtain. Otherwise, list these choices"),
                    ("c", "Cover"),
                    ("f", "Refresh the row that the picked card is in"),
                    ("o", "Reorder your starting awards"),
                    ("e", "Finish a solo game"),
                ]
            ),
            text("With the mouse, click a card to pick it and again to take it. Then click where it goes."),
        ]
    )


def _credits() -> Topic:
    return common.credits_page(
        "*Village Green* was designed by Peer Sylvester, and published by Osprey Games in 2020.",
        bullets(
            "The how-to-play video by Watch It Played. We follow it wherever it differs from the rulebook.",
            "The English rulebook, as transcribed at github.com/borisyankov/rulespal.",
            "The card lists at github.com/phrasmotica/village-green-lib.",
        ),
    )
