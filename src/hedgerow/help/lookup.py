"""Pages for a reader who can't follow a link, and types the name of the next page instead."""

from dataclasses import replace
from typing import NamedTuple

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.words import listed, quoted, slug
from hedgerow.help.passages import escape, split
from hedgerow.help.search import Lead, Results, index_of, nearest_names
from hedgerow.help.topics import Manual, Topic
from hedgerow.help.vocabulary import NoSearch

_MOST_NAMES = 8


class NoSuchTopic(HedgerowError):
    """No page was found. The message offers the nearest names."""


def contents(manual: Manual, command: str) -> Topic:
    """A page that lists the others. `command` is what to type before a topic."""
    lines = []
    for chapter, topics in manual.chapters.items():
        lines += [f"## {chapter}", "| | |", "|---|---|"]
        lines += [f"| `{topic.name}` | {escape(topic.gist)} |" for topic in topics]
    gist = f"Type '{command}' and a topic, or any words to look up."
    return Topic("contents", manual.title, gist, "", lambda: list(split("\n".join(lines), {})))


class Found(NamedTuple):
    topic: Topic
    lead: Lead = Lead()
    more: str = ""
    """Given if only the lead and its passage are to be shown. It says how to get the whole page."""


def look_up(manual: Manual, query: str, command: str) -> Found:
    """The answer to a question, or else the best page. `command` is what to type before a topic.

    A page ends with the names of the other matches and of the pages that it links to.
    """
    nearest = listed([quoted(word) for word in nearest_names(manual, query)], "or")
    try:
        results = index_of(manual).look_up(query)
    except NoSearch as error:
        if slug(query) not in manual.topics:
            raise NoSuchTopic(f"{error}; pages still open by name, so try {nearest}") from None
        results = Results([manual.topics[slug(query)]])
    if not results.pages:
        raise NoSuchTopic(f"the help for {manual.title} has nothing on {quoted(query)}; try {nearest}")
    best, *others = results.pages
    if (lead := results.lead(best)).paragraphs:
        return Found(best, lead, f"The whole page: {command} {best.name}")
    matches = [topic.name for topic in others[:_MOST_NAMES]]
    linked = [name for name in best.links if name not in matches and manual.topics[name] in manual.contents]
    footer = "\n\n".join(
        f"*{label}:* {escape(', '.join(names))}"
        for label, names in (("Other matches", matches), ("See also", linked))
        if names
    )
    return Found(replace(best, render=lambda: [*best.passages, *split(footer, {})]))
