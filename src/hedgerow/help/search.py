"""What to show for whatever is typed: a page's name, some words, or a whole question."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

from hedgerow.engine.words import quoted, sentence
from hedgerow.files.text import CONTROL
from hedgerow.help.answer_index import AnswerIndex, Hit
from hedgerow.help.claims import judge
from hedgerow.help.faq import Answer
from hedgerow.help.lexicon import UNKNOWN, Lexicon
from hedgerow.help.page_index import PageIndex
from hedgerow.help.passages import Highlight, find_quote
from hedgerow.help.question import Question, read_question
from hedgerow.help.topics import Manual, Topic
from hedgerow.help.vocabulary import Vocabulary, words_of

_INKS = {"Solo": "green", "Ruling": "gold", "Ours": "purple"}
_LONGEST_QUERY = 400
_FITS, _FITS_WELL = 0.5, 0.6
"""Below the first no answer is given, and below the second it comes with a caution."""
_ALIKE, _VERY_ALIKE = 0.33, 0.5
"""The likeness that a sure answer needs, and that it needs when another is close or a word is unknown."""
_CLOSE = 0.92
"""A second answer with this much of the best one's score is given too."""
_FEWEST_WORDS = 3
"""Fewer are words to look up, and not a question that went unanswered."""
_NO_ANSWER = "No answer fits that. This is the nearest page."


class Reply(NamedTuple):
    """An answer, under the question that it answers."""

    topic: Topic
    answer: Answer
    question: str
    verdict: str = ""


@dataclass(frozen=True)
class Lead:
    """What goes above a page."""

    caution: str = ""
    replies: Sequence[Reply] = ()
    mark: Highlight | None = None

    @property
    def paragraphs(self) -> list[list[tuple[str, str]]]:
        """The lead as runs of text, each with its ink."""
        rows = [] if self.replies or not self.caution else [[(self.caution, "bold bad")]]
        for number, (_, answer, question, verdict) in enumerate(self.replies):
            opening = "Or:" if number else self.caution
            flags = [flag for flag in ("Solo" if answer.solo else "", answer.flag) if flag]
            asked = [
                (question, "bold accent"),
                *((f" ({flag.lower()})", f"bold {_INKS[flag]}") for flag in flags),
            ]
            rows.append([(f"{opening} ", "dim"), *asked] if opening else asked)
            rows.append([(f"{verdict}. ", "bold"), (answer.text, "")] if verdict else [(answer.text, "")])
        return rows


@dataclass(frozen=True)
class Results:
    pages: Sequence[Topic] = ()
    replies: Sequence[Reply] = ()
    """Best first. The first one is on the first page."""
    caution: str = ""
    """To be said before anything else."""
    close: bool = False
    """The second reply is nearly as good as the first, and is given too."""

    def lead(self, topic: Topic) -> Lead:
        own = [reply for reply in self.replies if reply.topic is topic][:1]
        mark = find_quote(topic.passages, own[0].answer.quote) if own else None
        if topic not in self.pages[:1]:
            return Lead("", own, mark)
        return Lead(self.caution, [*own, *(self.replies[1:2] if self.close else ())], mark)


class Index:
    def __init__(self, manual: Manual) -> None:
        self._manual, self._vocabulary, self._faq_words = manual, Vocabulary(), Vocabulary()
        self._pages = PageIndex(self._vocabulary, manual)
        topics = [*manual.contents, *(each for topic in manual.contents for each in topic.entries)]
        for topic in topics:
            self._pages.add_names(topic)
        self._unread_pages, self._unread_answers = deque(topics), deque(topics)

    @cached_property
    def _answers(self) -> AnswerIndex:
        return AnswerIndex(self._faq_words, self._manual.thesaurus())

    @cached_property
    def _lexicon(self) -> Lexicon:
        return self._manual.lexicon()

    def read_page(self) -> bool:
        """Index a little more, and return whether there was any. A search reads what it needs of the rest."""
        if self._read_answers():
            return True
        if self._unread_pages:
            topic = self._unread_pages.popleft()
            self._pages.add_text(topic, (passage.text for passage in topic.passages))
            return True
        return False

    def _read_answers(self) -> bool:
        if not self._unread_answers:
            return False
        topic = self._unread_answers.popleft()
        self._answers.add(topic, single_piece=topic not in self._manual.contents)
        return True

    def answer(self, query: str) -> Results | None:
        """The FAQ's answer, unless the query names a page. This is quick, as no page is set for it."""
        query = query[:_LONGEST_QUERY]
        if self._pages.named(query):
            return None
        listing = self._pages.listing(query)
        question = read_question(query, self._lexicon)
        if question and not listing and (ruled := self._rule(query, question)):
            return ruled
        while self._read_answers():
            pass
        words = self._faq_words.mended(query)
        if self._pages.named(" ".join(words)):
            return None
        finished = self._finished(words)
        hits = self._answers.find(finished)
        if listing := listing or self._pages.listing(" ".join(words)):
            # A single piece's words are other names for it.
            hits = [hit for hit in hits if hit.topic is listing and hit.fit >= _FITS_WELL]
            return _results(hits, "") if hits and listing in self._manual.contents else None
        if not hits or hits[0].fit < _FITS:
            return None
        hits = [hit for hit in hits if hit.fit >= _FITS]
        if not _is_sure(hits, all(map(self._faq_words.knows, finished))):
            return _results(hits, "No sure answer. Nearest:")
        slips = {typed: word for typed, word in zip(words_of(query), words, strict=True) if typed != word}
        return _results(hits, _reading(slips))

    def search(self, query: str) -> Results:
        """The answer, if there is one, and every page that matches."""
        return self._with_pages(query[:_LONGEST_QUERY], self.answer(query))

    def look_up(self, query: str) -> Results:
        """The answer alone, or else the best pages. A question never waits for every page to be set."""
        if answered := self.answer(query):
            return answered
        query = query[:_LONGEST_QUERY]
        words = words_of(query)
        named = self._pages.named(query) or self._pages.listing(query)
        if named or len(words) < _FEWEST_WORDS or not self._answers.opens_question(words[0]):
            return self._with_pages(query, None)
        outlines = PageIndex(Vocabulary(), self._manual)
        for topic in self._manual.topics.values():
            outlines.add_names(topic)
            outlines.add_text(topic, (answer.text for answer in topic.answers))
        return Results(outlines.find(" ".join(self._faq_words.mended(query))), (), _NO_ANSWER)

    def _with_pages(self, query: str, answered: Results | None) -> Results:
        while self.read_page():
            pass
        words = self._vocabulary.mended(query)
        mended = " ".join(words)
        pages = self._pages.find(mended)
        if answered:
            return replace(answered, pages=_distinct(*answered.pages, *pages))
        if named := self._pages.named(query) or self._pages.named(mended) or self._pages.listing(mended):
            return Results(_distinct(named, *pages))
        asked = pages and len(words) >= _FEWEST_WORDS
        return Results(pages, (), _NO_ANSWER if asked else "")

    def _rule(self, query: str, question: Question) -> Results | None:
        """The answer to just this question, from the engine or the FAQ's claims."""
        topics = self._manual.topics
        answers = [(topics[name], answer) for name, answer in self._manual.referee(question)]
        answers += [(topic, answer) for topic in topics.values() for answer in topic.answers]
        if not (found := judge(question, answers, self._lexicon)):
            return None
        asked = re.sub(r"\bi\b", "I", " ".join(CONTROL.sub(" ", query).split()).rstrip("?!. "))
        verdict = {True: "Yes", False: "No", None: ""}[found.holds]
        reply = Reply(found.topic, found.answer, sentence(f"{asked}?"), verdict)
        return Results([found.topic], [reply], _reading(question.slips) or _leaving_out(found.passed_over))

    def _finished(self, words: list[str]) -> list[str]:
        """The words, with the last one completed if it seems half typed."""
        if len(words) < 2 or len(words[-1]) < 3 or self._faq_words.knows(words[-1]):
            return words
        return [*words[:-1], min(self._faq_words.starting(words[-1]), key=len, default=words[-1])]


def nearest_names(manual: Manual, query: str) -> list[str]:
    """Names of pages, for a query that finds nothing."""
    names = [topic.name for topic in manual.contents]
    return get_close_matches(" ".join(words_of(query[:80])), names, n=3, cutoff=0)


@lru_cache(maxsize=4)
def index_of(manual: Manual) -> Index:
    """The manual's search index, made once. Raises `NoSearch` if there can be none."""
    return Index(manual)


def _results(hits: Sequence[Hit], caution: str) -> Results:
    replies = [Reply(hit.topic, hit.answer, hit.question) for hit in hits]
    return Results(_distinct(*(hit.topic for hit in hits)), replies, caution, _is_close(hits))


def _is_close(hits: Sequence[Hit]) -> bool:
    return any(hit.score >= _CLOSE * hits[0].score for hit in hits[1:2])


def _is_sure(hits: Sequence[Hit], words_known: bool) -> bool:
    needed = _ALIKE if words_known and not _is_close(hits) else _VERY_ALIKE
    return hits[0].fit >= _FITS_WELL and hits[0].likeness >= needed


def _reading(slips: Mapping[str, str]) -> str:
    """Owns up to a mended slip, which may have been a good word that the help lacks, such as "paint"."""
    return next((f"Reading {quoted(typed)} as {quoted(word)}:" for typed, word in slips.items()), "")


def _leaving_out(terms: Sequence[str]) -> str:
    """Owns up to a strange word that the verdict takes no account of."""
    strange = (term.removeprefix(UNKNOWN) for term in terms if term.startswith(UNKNOWN))
    return next((f"Leaving out {quoted(word)}:" for word in strange), "")


def _distinct(*topics: Topic) -> list[Topic]:
    return list(dict.fromkeys(topics))
