"""A game's help: topics, gathered into chapters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from hedgerow.help.faq import Answer, Thesaurus

if TYPE_CHECKING:
    # Every game imports this file, and should not wait for a Markdown parser.
    from hedgerow.help.lexicon import Lexicon
    from hedgerow.help.passages import Passage
    from hedgerow.help.question import Question


@dataclass(frozen=True, eq=False)
class Topic:
    name: str
    """What links, a board's focus and `hedgerow rules` call it."""
    title: str
    gist: str
    """The page in a sentence."""
    words: str
    """What people may type to find it, with commas between the phrases."""
    render: Callable[[], Sequence["Passage"]]
    entries: Sequence["Topic"] = ()
    """Pages for single pieces. Links, search and the cursor reach them, but the contents leave them out."""
    read_answers: Callable[[], Sequence[Answer]] = tuple

    @cached_property
    def passages(self) -> Sequence["Passage"]:
        return self.render()

    @cached_property
    def answers(self) -> Sequence[Answer]:
        """Its part of the FAQ."""
        return self.read_answers()

    @property
    def links(self) -> list[str]:
        return list(dict.fromkeys(name for passage in self.passages for name in passage.links))


class Manual:
    def __init__(
        self,
        title: str,
        chapters: Mapping[str, Sequence[Topic]],
        spellings: Mapping[str, str],
        thesaurus: Callable[[], Thesaurus],
        lexicon: Callable[[], "Lexicon"],
        referee: Callable[["Question"], Iterable[tuple[str, Answer]]],
    ) -> None:
        """`spellings` maps other people's words for things to the words that the pages use.

        The `thesaurus` is looser, and serves only to match a question to the FAQ. The `lexicon` reads
        yes-or-no questions, and the `referee` answers those that name pieces, each with the name of a page.
        """
        self.title = title
        self.chapters = chapters
        self.spellings = spellings
        self.thesaurus = thesaurus
        self.lexicon = lexicon
        self.referee = referee
        self.contents = [topic for topics in chapters.values() for topic in topics]
        self.topics = {page.name: page for topic in self.contents for page in (topic, *topic.entries)}
        self.listed_under = {page.name: topic for topic in self.contents for page in (topic, *topic.entries)}
