"""Pages for a reader who can't follow a link, and types the name of the next page instead."""

from dataclasses import replace

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.words import listed, quoted
from hedgerow.help.blocks import Block, Heading, Run, grid, text
from hedgerow.help.search import Index
from hedgerow.help.topics import Manual, Topic

_MOST_NAMES = 8


class NoSuchTopic(HedgerowError):
    """Its message offers the nearest words."""


def contents(manual: Manual, command: str) -> Topic:
    """`command` is what to type before a topic."""
    blocks: list[Block] = []
    room = max(len(topic.name) for topic in manual.contents)
    for chapter, topics in manual.chapters.items():
        rows = [(Run(topic.name.ljust(room, "\u00a0"), "accent"), topic.gist) for topic in topics]
        blocks += [Heading(chapter), grid((), rows)]
    return Topic(
        "contents", manual.title, f"Type '{command}' and a topic, or any words to look up.", "", blocks
    )


def look_up(manual: Manual, query: str) -> Topic:
    """The best page, with the names of the other matches and of the pages that it links to."""
    index = Index(manual)
    found = index.find(query)
    if not found:
        nearest = listed([quoted(word) for word in index.nearest(query)], "or")
        raise NoSuchTopic(f"the help for {manual.title} has nothing on {quoted(query)}; try {nearest}")
    best, *others = found
    matches = [topic.name for topic in others[:_MOST_NAMES]]
    linked = [name for name in best.links if name not in matches and manual.topics[name] in manual.contents]
    footer = [
        text(Run(f"{label}: ", "dim"), Run(", ".join(names), "accent"))
        for label, names in (("Other matches", matches), ("See also", linked))
        if names
    ]
    return replace(best, blocks=[*best.blocks, *footer])
