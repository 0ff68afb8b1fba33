"""A game's help: topics, gathered into chapters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hedgerow.help.blocks import Block, Flag, Note, Run, runs_of, text


@dataclass(frozen=True, eq=False)
class Topic:
    name: str
    """What links, a board's focus and `hedgerow rules` call it."""
    title: str
    gist: str
    """The page in a sentence."""
    words: str
    """What people may type to find it, with commas between the phrases."""
    blocks: Sequence[Block]
    entries: Sequence["Topic"] = ()
    """Pages for single pieces. Links, search and the cursor reach them, but the contents leave them out."""

    @property
    def links(self) -> list[str]:
        return list(dict.fromkeys(run.link for block in self.blocks for run in runs_of(block) if run.link))

    def with_note(self, lines: Sequence[str]) -> "Topic":
        """The page under what a board says of the thing at its cursor."""
        note = Note(Flag.HERE, tuple(text(Run(line)) for line in lines))
        return replace(self, blocks=[note, *self.blocks]) if lines else self


class Manual:
    def __init__(
        self, title: str, chapters: Mapping[str, Sequence[Topic]], spellings: Mapping[str, str]
    ) -> None:
        """`spellings` maps other people's words for things to the words that the pages use."""
        self.title = title
        self.chapters = chapters
        self.spellings = spellings
        self.contents = [topic for topics in chapters.values() for topic in topics]
        self.topics = {page.name: page for topic in self.contents for page in (topic, *topic.entries)}
        self.listed_under = {page.name: topic for topic in self.contents for page in (topic, *topic.entries)}
