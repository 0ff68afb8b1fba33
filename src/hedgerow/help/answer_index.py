"""Finding the answer to a question. SQLite's FTS5 ranks the FAQ, and the closest wording settles it."""

import weakref
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import log
from typing import NamedTuple

from hedgerow.help.faq import Answer, Thesaurus
from hedgerow.help.topics import Topic
from hedgerow.help.vocabulary import Synonyms, Vocabulary, open_database, words_of

_SOLO, _SKIP, _NOT = "solo", "skip", "not"
"""Terms that the shared thesaurus makes."""
_SHORTLIST = 15
_RANK, _FIT, _MEANING, _WORDING, _ORDER = 0.6, 1.6, 1.0, 0.6, 0.3
"""The parts of a score: bm25, the fit, and one question's likeness in terms, words and order."""
_SAID = 0.9
"""The worth of a term that is only in an answer's text, and in none of its questions."""
_STRANGE = 5.5
"""The weight of a word that the FAQ never uses."""
_VAGUE = 0.35
"""What is left of the weight of a word, such as "get", that is rare in the FAQ and yet says little."""
_SUBJECT = 2.0
"""A piece or action that has a page is in many answers, and yet is what a question is about."""
_SOLO_FIRST, _SINGLE_PIECE = 1.2, 0.94
"""An exception outranks the usual rule, and the usual rule outranks one card's."""
_MOST_WIDENED = 2
_GENERAL = 0.88
"""What is left of a score found by putting broader terms in the question."""
_OTHER_FORM, _BARE_WORDS = 0.7, 0.92
"""What is left of a yes-or-no question's likeness to an open one, or of "must" to "skip"."""
_UNASKED = 0.75
"""What is left of a wording's likeness if it brings in a piece, or a "not", that the question doesn't."""
_UNANSWERED = 0.8
"""And if it leaves out a piece that the question names."""
_OPENS = frozenset(("how", "what", "when", "where", "which", "who", "why"))
_CLOSES = frozenset(("am", "ar", "can", "could", "do", "doe", "is", "mai", "must", "should", "will"))
"""As stems."""


class Hit(NamedTuple):
    topic: Topic
    answer: Answer
    question: str
    """The wording nearest to what was typed."""
    score: float
    fit: float
    """How much of what was typed it speaks of, from 0 to 1."""
    likeness: float
    """Of the question to what was typed, from 0 to 1."""


class _Wording(NamedTuple):
    question: str
    stems: Sequence[str]
    terms: frozenset[str]


class _Entry(NamedTuple):
    topic: Topic
    answer: Answer
    wordings: Sequence[_Wording]
    asked: frozenset[str]
    said: frozenset[str]
    aliases: frozenset[str]
    """The terms of its `words`, which may be added to any of its wordings."""
    single_piece: bool


class _Rarity:
    """Weighs words by how few answers use them."""

    def __init__(self, vague: Iterable[str] = ()) -> None:
        self._vague = frozenset(vague)
        self._answers = 0
        self._uses: Counter[str] = Counter()
        self.subjects: set[str] = set()

    def count(self, words: set[str]) -> None:
        self._answers += 1
        self._uses.update(words)

    def __contains__(self, word: str) -> bool:
        return word in self._uses

    def weight(self, words: Iterable[str]) -> float:
        return sum(map(self._weight, words))

    def _weight(self, word: str) -> float:
        if word not in self._uses:
            return _STRANGE
        rarity = log(1 + self._answers / self._uses[word])
        if word in self._vague:
            return rarity * _VAGUE
        return rarity * _SUBJECT if word in self.subjects else rarity

    def likeness(self, ours: frozenset[str], theirs: frozenset[str]) -> float:
        return 2 * self.weight(ours & theirs) / (self.weight(ours) + self.weight(theirs))


class AnswerIndex:
    def __init__(self, vocabulary: Vocabulary, thesaurus: Thesaurus) -> None:
        self._vocabulary, self._synonyms = vocabulary, Synonyms(vocabulary, thesaurus.synonyms)
        self._broader = {
            vocabulary.stem(word): vocabulary.stem(term)
            for term, words in thesaurus.broader.items()
            for word in words
        }
        self._database = open_database("CREATE VIRTUAL TABLE answers USING fts5(asked, said)")
        weakref.finalize(self, self._database.close)
        self._entries: list[_Entry] = []
        self._terms, self._stems = _Rarity(map(vocabulary.stem, thesaurus.vague)), _Rarity()

    def add(self, topic: Topic, single_piece: bool) -> None:
        if not single_piece:
            self._terms.subjects.update(self._learn(topic.name))
        self._vocabulary.prepare(
            words_of(" ".join(" ".join([*each.questions, each.text]) for each in topic.answers))
        )
        for answer in topic.answers:
            aliases = frozenset(asked := self._learn(answer.words))
            wordings = []
            for question in answer.questions:
                stems = self._vocabulary.learn(words_of(question))
                terms = list(self._synonyms.terms(stems))
                wordings.append(_Wording(question, stems, frozenset(terms)))
                asked += terms
            said = self._learn(answer.text)
            self._database.execute(
                "INSERT INTO answers (rowid, asked, said) VALUES (?, ?, ?)",
                (len(self._entries), " ".join(asked), " ".join(said)),
            )
            self._entries.append(
                _Entry(topic, answer, wordings, frozenset(asked), frozenset(said), aliases, single_piece)
            )
            self._terms.count({*asked, *said})
            self._stems.count({stem for each in wordings for stem in each.stems})

    def _learn(self, text: str) -> list[str]:
        return list(self._synonyms.terms(self._vocabulary.learn(words_of(text))))

    def find(self, words: Sequence[str]) -> list[Hit]:
        """The answers that may fit these words, best first."""
        stems = [self._vocabulary.stem(word) for word in words]
        # A number that no answer has is a score or a count of the asker's own.
        terms = [term for term in self._synonyms.terms(stems) if term in self._terms or not term.isdigit()]
        hits = self._hits(stems, terms)
        narrow = [term for term in dict.fromkeys(terms) if term in self._broader][:_MOST_WIDENED]
        for chosen in (chosen for size in range(len(narrow)) for chosen in combinations(narrow, size + 1)):
            wider = {term: self._broader[term] for term in chosen}
            general = self._hits(*([wider.get(each, each) for each in run] for run in (stems, terms)))
            hits += [hit._replace(score=hit.score * _GENERAL) for hit in general]
        best: dict[Answer, Hit] = {}
        for hit in sorted(hits, key=lambda hit: -hit.score):
            best.setdefault(hit.answer, hit)
        return list(best.values())

    def opens_question(self, word: str) -> bool:
        return self._vocabulary.stem(word) in _OPENS | _CLOSES

    def _hits(self, stems: Sequence[str], terms: Sequence[str]) -> list[Hit]:
        shortlist = self._shortlist(terms) if terms else []
        return [self._hit(entry, rank, stems, frozenset(terms)) for entry, rank in shortlist]

    def _hit(self, entry: _Entry, rank: float, stems: Sequence[str], terms: frozenset[str]) -> Hit:
        # The solo game keeps every usual rule to which it makes no exception.
        wanted, weight = terms - {_SOLO} or terms, self._terms.weight
        said = wanted & (entry.said - entry.asked)
        fit = (weight(wanted & entry.asked) + _SAID * weight(said)) / weight(wanted)
        likeness, question = max(
            (self._likeness(each, entry.aliases, stems, terms), each.question) for each in entry.wordings
        )
        score = _RANK * rank + _FIT * fit + likeness
        if entry.single_piece:
            score *= _SINGLE_PIECE
        if entry.answer.solo and terms != {_SOLO}:
            score *= _SOLO_FIRST
        return Hit(entry.topic, entry.answer, question, score, fit, likeness / (_MEANING + _WORDING + _ORDER))

    def _likeness(
        self, wording: _Wording, aliases: frozenset[str], stems: Sequence[str], terms: frozenset[str]
    ) -> float:
        """How like the question a wording is.

        The small words, which are not terms, tell "when do I get honey" from "what does honey do".
        """
        worded = wording.terms | (aliases & terms)
        likeness = _MEANING * self._terms.likeness(terms, worded)
        likeness += _WORDING * self._stems.likeness(frozenset(stems), frozenset(wording.stems))
        likeness += _ORDER * len({*pairwise(stems)} & {*pairwise(wording.stems)}) / len(stems)
        if (worded - terms) & {_NOT, *self._terms.subjects}:
            likeness *= _UNASKED
        if (terms - worded) & self._terms.subjects:
            likeness *= _UNANSWERED
        return likeness * _agreement(wording, stems[0], terms)

    def _shortlist(self, terms: Sequence[str]) -> list[tuple[_Entry, float]]:
        """The answers that FTS5 ranks highest, each with its rank, where the best has 1."""
        # Pairs tell a lawn on a flower from a flower on a lawn.
        phrases = dict.fromkeys([*terms, *map(" ".join, pairwise(terms))])
        rows = self._database.execute(
            "SELECT rowid, bm25(answers, 1, 0.4) AS score FROM answers(?) ORDER BY score",
            (" OR ".join(f'"{phrase}"' for phrase in phrases),),
        )
        found = [(self._entries[row], score) for row, score in rows]
        found = [(entry, score) for entry, score in found if _SOLO in terms or not entry.answer.solo]
        return [(entry, score / found[0][1]) for entry, score in found[:_SHORTLIST]]


def _agreement(wording: _Wording, opening: str, terms: frozenset[str]) -> float:
    """How far a wording has the form of the question, which begins with `opening`."""
    closed = wording.stems[0] in _CLOSES
    other_form = opening != wording.stems[0] and opening in (_OPENS if closed else _CLOSES)
    if other_form or (_SKIP in terms) != (_SKIP in wording.terms):
        return _OTHER_FORM
    # Bare words, such as "pond points", are most often an open question.
    return _BARE_WORDS if closed and opening not in _CLOSES else 1
