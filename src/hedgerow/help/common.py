"""What the help of every game says alike."""

from collections.abc import Iterable, Sequence

from hedgerow.help.blocks import Block, Flag, Grid, Heading, Items, Note, Run, Text, grid, text
from hedgerow.help.topics import Topic


def key_table(keys: Iterable[tuple[str, str]]) -> Grid:
    return grid((), [(Run(key.ljust(9, "\u00a0"), "bold accent"), does) for key, does in keys])


def keys_page(on_the_board: Sequence[Block]) -> Topic:
    return Topic(
        "keys",
        "Keys",
        "Arrows, Tab, Enter, Space and Escape, or the mouse.",
        "keyboard, controls, shortcuts, mouse, click, undo, redo, take back, tip, log, quit, save, help",
        [
            text("The bottom row of the screen shows the keys for the step you are on. You can click them."),
            *on_the_board,
            Heading("At any table"),
            key_table(
                [
                    ("h j k l", "The same as the arrows"),
                    ("Esc", "Step back, or open the menu"),
                    ("u, r", "Undo and redo"),
                    ("v", "Look at the next player's board"),
                    ("t", "A tip from the expert bot, if the table allows tips"),
                    ("g", "The log of every move"),
                    ("Space", "Hurry a bot through its turn"),
                    ("?", "Help on the thing under the cursor"),
                    ("q", "Quit. A game is saved after every move"),
                ]
            ),
            text(
                "Undo is free until something hidden has been seen. Beyond that it is a *take-back*: the "
                "table must agree, and the result says so."
            ),
            Heading("In a puzzle"),
            key_table(
                [
                    ("t", "A hint. Press again for a plainer one"),
                    ("z", "Start again"),
                    ("v", "See the solution"),
                    ("g", "The puzzle's code, to share"),
                    ("n", "The next puzzle, once this one is over"),
                ]
            ),
            Heading("In this help"),
            key_table(
                [
                    ("Letters", "Search as you type"),
                    ("Up, Down", "Choose a topic, or scroll the page"),
                    ("Left", "Go to the list of topics"),
                    ("Right", "Go to the page"),
                    ("Space", "Read on"),
                    ("Tab", "Choose a link, which Enter follows"),
                    ("Esc", "Go back a page, clear the search, or close"),
                    ("?", "Close at once, unless you are searching"),
                ]
            ),
        ],
    )


def flagged(topics: Iterable[Topic], flag: Flag) -> list[Text]:
    """Every note with this flag, under a link to its page, so that a summary can't drift from the pages."""
    return [
        Text((Run(topic.title, link=topic.name), Run(": "), *line.runs))
        for topic in topics
        for block in topic.blocks
        if isinstance(block, Note) and block.flag is flag
        for line in block.lines
    ]


def mistakes_page(topics: Iterable[Topic]) -> Topic:
    return Topic(
        "mistakes",
        "Common mistakes",
        "The rules that tables most often get wrong, put right.",
        "faq, argument, misread, errors, wrong",
        flagged(topics, Flag.MISTAKE),
    )


def rulings_page(topics: Iterable[Topic]) -> Topic:
    return Topic(
        "rulings",
        "Rulings",
        "What we do where the published rules don't say.",
        "house rules, unclear, interpretation, errata",
        [text("At a real table you are free to rule otherwise."), *flagged(topics, Flag.RULING)],
    )


def credits_page(makers: str, sources: Items) -> Topic:
    return Topic(
        "credits",
        "Credits",
        "Who made the game, and where our rules came from.",
        "designer, publisher, author, sources, unofficial, copyright, about",
        [
            text(makers),
            text(
                "Hedgerow is an *unofficial fan implementation*. The game's makers have no part in it and "
                "have not endorsed it. Its words and pictures are its own. If you enjoy it, buy the real box."
            ),
            Heading("Sources"),
            sources,
        ],
    )


def own_components(folder: str) -> Text:
    return text(
        "If you own the game, you can type in what is printed. *hedgerow copy-data DIR* copies the files. "
        f"Edit those in DIR/{folder}, and play with *--data DIR*. These pages then show your components."
    )
