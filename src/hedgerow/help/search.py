"""What to show for whatever is typed: a page's name, some words, or a whole question."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from hedgerow.engine.words import quoted
from hedgerow.help.answer_index import AnswerIndex, Hit
from hedgerow.help.page_index import PageIndex
from hedgerow.help.passages import Highlight, find_quote
from hedgerow.help.topics import Manual, Topic
from hedgerow.help.vocabulary import Vocabulary, words_of

_LABEL_INKS = {"Solo": "green", "Ruling": "gold", "Ours": "purple"}
_LONGEST_QUERY = 400
_FITS, _FITS_WELL = 0.5, 0.6
"""Below the first no answer is given, and below the second it comes with a caution."""
_ALIKE, _VERY_ALIKE = 0.33, 0.5
"""The likeness that a sure answer needs, and that it needs when another is close or a word is unknown."""
_CLOSE = 0.92
"""A second answer with this much of the best one's score is given too."""
_FEWEST_WORDS = 3
"""Fewer are words to look up, and not a question that went unanswered."""


@dataclass(frozen=True)
class Lead:
    """What goes above a page."""

    caution: str = ""
    hits: Sequence[Hit] = ()
    mark: Highlight | None = None

    @property
    def paragraphs(self) -> list[list[tuple[str, str]]]:
        """The lead as runs of text, each with its ink. A verdict never shows without its question."""
        rows = [] if self.hits or not self.caution else [[(self.caution, "bold bad")]]
        for number, hit in enumerate(self.hits):
            opening = "Or:" if number else self.caution
            labels = [(f" ({label.lower()})", f"bold {_LABEL_INKS[label]}") for label in hit.labels]
            asked = (hit.question.text, "bold accent")
            rows.append([(f"{opening} ", "dim"), asked, *labels] if opening else [asked, *labels])
            verdict = [(f"{hit.question.verdict}. ", "bold")] if hit.question.verdict else []
            rows.append([*verdict, (hit.answer.text, "")])
        return rows


@dataclass(frozen=True)
class Results:
    pages: Sequence[Topic] = ()
    hits: Sequence[Hit] = ()
    """Best first. The first one is on the first page."""
    caution: str = ""
    """To be said before anything else."""

    def lead(self, topic: Topic) -> Lead:
        own = [hit for hit in self.hits if hit.topic is topic][:1]
        mark = find_quote(topic.passages, own[0].answer.quote) if own else None
        if topic not in self.pages[:1]:
            return Lead("", own, mark)
        return Lead(self.caution, own + _close_second(self.hits), mark)


class Index:
    def __init__(self, manual: Manual) -> None:
        self._manual, self._vocabulary = manual, Vocabulary()
        self._pages = PageIndex(self._vocabulary, manual)
        self._answers = AnswerIndex(self._vocabulary, manual.thesaurus())
        self._unread = deque(
            [*manual.contents, *(each for topic in manual.contents for each in topic.entries)]
        )

    def read_page(self) -> bool:
        """Index one more page, and return whether there was one. The first search reads any that are left."""
        if not self._unread:
            return False
        topic = self._unread.popleft()
        self._pages.add(topic)
        self._answers.add(topic, single_piece=topic not in self._manual.contents)
        return True

    def search(self, query: str) -> Results:
        while self.read_page():
            pass
        query = query[:_LONGEST_QUERY]
        words = self._vocabulary.mended(query)
        mended = " ".join(words)
        pages = self._pages.find(mended)
        if named := self._pages.named(query) or self._pages.named(mended):
            return Results(_distinct(named, *pages))
        finished = self._finished(words)
        hits = self._answers.find(finished)
        if listing := self._pages.listing(mended):
            own = [hit for hit in hits if hit.topic is listing and hit.fit >= _FITS_WELL]
            # A single piece's words are other names for it.
            return Results(_distinct(listing, *pages), own if listing in self._manual.contents else ())
        if hits and hits[0].fit >= _FITS:
            fitting = [hit for hit in hits if hit.fit >= _FITS]
            sure = _is_sure(fitting, all(map(self._vocabulary.knows, finished)))
            caution = _reading(query, words) if sure else "No sure answer. Nearest:"
            return Results(_distinct(*(hit.topic for hit in fitting), *pages), fitting, caution)
        asked = pages and len(words) >= _FEWEST_WORDS
        return Results(pages, (), "No answer fits that. This is the nearest page." if asked else "")

    def _finished(self, words: list[str]) -> list[str]:
        """The words, with the last one completed if it seems half typed."""
        if len(words) < 2 or len(words[-1]) < 3 or self._vocabulary.knows(words[-1]):
            return words
        return [*words[:-1], min(self._vocabulary.starting(words[-1]), key=len, default=words[-1])]


def nearest_names(manual: Manual, query: str) -> list[str]:
    """Names of pages, for a query that finds nothing."""
    names = [topic.name for topic in manual.contents]
    return get_close_matches(" ".join(words_of(query[:80])), names, n=3, cutoff=0)


@lru_cache(maxsize=4)
def index_of(manual: Manual) -> Index:
    """The manual's search index, made once. Raises `NoSearch` if there can be none."""
    return Index(manual)


def _close_second(hits: Sequence[Hit]) -> list[Hit]:
    return [hit for hit in hits[1:2] if hit.score >= _CLOSE * hits[0].score]


def _is_sure(hits: Sequence[Hit], words_known: bool) -> bool:
    needed = _ALIKE if words_known and not _close_second(hits) else _VERY_ALIKE
    return hits[0].fit >= _FITS_WELL and hits[0].likeness >= needed


def _reading(query: str, words: Sequence[str]) -> str:
    """Owns up to a mended slip, which may have been a good word that the help lacks, such as "paint"."""
    pairs = zip(words_of(query), words, strict=True)
    return next((f"Reading {quoted(typed)} as {quoted(word)}:" for typed, word in pairs if typed != word), "")


def _distinct(*topics: Topic) -> list[Topic]:
    return list(dict.fromkeys(topics))
