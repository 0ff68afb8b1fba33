"""Pages for a reader who can't follow a link, and types the name of the next page instead."""

from dataclasses import replace

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.words import listed, quoted
from hedgerow.help.passages import escape, split
from hedgerow.help.search import Lead, index_of
from hedgerow.help.topics import Manual, Topic

_MOST_NAMES = 8


class NoSuchTopic(HedgerowError):
    """Its message offers the nearest words."""


def contents(manual: Manual, command: str) -> Topic:
    """`command` is what to type before a topic."""
    lines = []
    for chapter, topics in manual.chapters.items():
        lines += [f"## {chapter}", "| | |", "|---|---|"]
        lines += [f"| `{topic.name}` | {escape(topic.gist)} |" for topic in topics]
    gist = f"Type '{command}' and a topic, or any words to look up."
    return Topic("contents", manual.title, gist, "", lambda: list(split("\n".join(lines), {})))


def look_up(manual: Manual, query: str) -> tuple[Topic, Lead]:
    """The best page and what goes above it.

    The page ends with the names of the other matches and of the pages that it links to.
    """
    index = index_of(manual)
    results = index.search(query)
    if not results.pages:
        nearest = listed([quoted(word) for word in index.nearest(query)], "or")
        raise NoSuchTopic(f"the help for {manual.title} has nothing on {quoted(query)}; try {nearest}")
    best, *others = results.pages
    matches = [topic.name for topic in others[:_MOST_NAMES]]
    linked = [name for name in best.links if name not in matches and manual.topics[name] in manual.contents]
    footer = "\n\n".join(
        f"*{label}:* {escape(', '.join(names))}"
        for label, names in (("Other matches", matches), ("See also", linked))
        if names
    )
    return replace(best, render=lambda: [*best.passages, *split(footer, {})]), results.lead(best)
