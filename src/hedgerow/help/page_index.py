"""Finding the pages that have most to say of some words. SQLite's FTS5 ranks them."""

import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from hedgerow.engine.words import slug
from hedgerow.help.topics import Manual, Topic
from hedgerow.help.vocabulary import Vocabulary, key_words, open_database, words_of

_WEIGHTS = {"title": 3.0, "phrase": 2.0, "gist": 1.0, "passage": 1.0}
"""A page scores for its best row of each kind."""
_WHOLE_PHRASE = 6.0
_ENTRY = 0.4
"""What is left of the score of a page for a single piece."""


def _rows(topic: Topic, passages: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "title", topic.title
    yield from (("phrase", phrase) for phrase in topic.words.split(","))
    yield "gist", topic.gist
    yield from (("passage", passage) for passage in passages)


class PageIndex:
    def __init__(self, vocabulary: Vocabulary, manual: Manual) -> None:
        self._vocabulary, self._manual = vocabulary, manual
        self._database = open_database(
            "CREATE VIRTUAL TABLE rows USING fts5(text, topic UNINDEXED, kind UNINDEXED, tokenize = porter)"
        )
        weakref.finalize(self, self._database.close)
        vocabulary.learn(list(manual.spellings))
        self._respelled = {vocabulary.stem(other): word for other, word in manual.spellings.items()}
        self._titles: dict[frozenset[str], Topic] = {}
        self._phrases: dict[frozenset[str], Topic] = {}

    def add_names(self, topic: Topic) -> None:
        """Index what a page is called. Of two pages that answer to a phrase, the first added keeps it."""
        for title in (topic.title, topic.name):
            self._titles.setdefault(self._meaning(words_of(title)), topic)
        for phrase in (topic.title, *topic.words.split(",")):
            if meaning := self._meaning(key_words(phrase)):
                self._phrases.setdefault(meaning, topic)

    def add_text(self, topic: Topic, passages: Iterable[str]) -> None:
        rows = [(kind, key_words(text)) for kind, text in _rows(topic, passages)]
        self._vocabulary.prepare(word for _, words in rows for word in words)
        for kind, words in rows:
            self._vocabulary.learn(words)
            self._database.execute("INSERT INTO rows VALUES (?, ?, ?)", (" ".join(words), topic.name, kind))

    def _respell(self, word: str) -> str:
        return self._respelled.get(self._vocabulary.stem(word), word)

    def _meaning(self, words: Sequence[str]) -> frozenset[str]:
        return frozenset(self._vocabulary.stem(self._respell(word)) for word in words)

    def named(self, query: str) -> Topic | None:
        """The page with just this name or title."""
        return self._manual.topics.get(slug(query)) or self._titles.get(self._meaning(words_of(query)))

    def listing(self, query: str) -> Topic | None:
        """The page that lists just this phrase among its words."""
        return self._phrases.get(self._meaning(words_of(query)))

    def find(self, query: str) -> list[Topic]:
        """The pages that match: first one that answers to just these words, then those with most to say."""
        words = list(dict.fromkeys(key_words(query) or words_of(query)))
        scores = self._scores([form for word in words for form in self._forms(word)])
        # A whole phrase within a longer question counts for more than its words would.
        meaning = self._meaning(words)
        for phrase, topic in self._phrases.items():
            if len(phrase) > 1 and phrase <= meaning:
                scores[topic] += _WHOLE_PHRASE * len(phrase)
        ranked = sorted(scores, key=lambda topic: -scores[topic])
        return list(dict.fromkeys([*filter(None, [self._phrases.get(meaning)]), *ranked]))

    def _forms(self, word: str) -> list[str]:
        """The word as the pages spell it. One that they don't have may be the start of some that they do."""
        whole = self._database.execute("SELECT 1 FROM rows(?)", (f'"{self._respell(word)}"',)).fetchone()
        forms = [word] if whole else self._vocabulary.starting(word)
        spelled = [*forms, *map(self._respell, forms)]
        return list({self._vocabulary.stem(form): form for form in spelled}.values())

    def _scores(self, words: list[str]) -> defaultdict[Topic, float]:
        scores: defaultdict[Topic, float] = defaultdict(float)
        if not words:
            return scores
        any_word = " OR ".join(f'"{word}"' for word in words)
        # `rank` is bm25, which is below zero, and lowest for the best row.
        best = "SELECT topic, kind, -min(rank) FROM rows(?) GROUP BY topic, kind"
        for name, kind, score in self._database.execute(best, (any_word,)):
            topic = self._manual.topics[name]
            scores[topic] += score * _WEIGHTS[kind] * (1 if topic in self._manual.contents else _ENTRY)
        return scores
