"""Finding the page that answers a word, or a whole question. SQLite's FTS5 stems and ranks."""

import re
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from unicodedata import combining, normalize

from hedgerow.engine.words import slug
from hedgerow.help.topics import Manual, Topic

_SMALL_WORDS = re.compile(
    "a|an|and|any|are|at|be|by|can|do|does|for|from|get|go|goes|has|have|how|i|if|in|is|it|its|may|me|my|"
    "of|on|or|s|t|that|the|there|to|we|what|when|where|which|who|with|work|works|you|your"
)
_IDIOMS = ((r"\bcan\W?t\b", "cannot"), (r"\bha(ve|s) to\b", "must"), ("ł", "l"), (r"(?<=\w{3})our", "or"))
_WEIGHTS = {"title": 3.0, "phrase": 2.0, "gist": 1.0, "passage": 1.0}
"""A page scores for its best row of each kind."""
_WHOLE_PHRASE = 6.0
_ENTRY = 0.4
"""What is left of the score of a page for a single piece."""

_SCHEMA = """
CREATE VIRTUAL TABLE rows USING fts5(text, topic UNINDEXED, kind UNINDEXED, tokenize = porter);
CREATE VIRTUAL TABLE words USING fts5(word, tokenize = porter);
CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance);
"""


def _words(text: str) -> list[str]:
    bare = text.casefold()
    if not bare.isascii():
        bare = "".join(char for char in normalize("NFKD", bare) if not combining(char))
    for written, meant in _IDIOMS:
        bare = re.sub(written, meant, bare)
    return re.findall(r"[^\W_]+", bare)


def _key_words(text: str) -> list[str]:
    return [word for word in _words(text) if not _SMALL_WORDS.fullmatch(word)]


def _rows(topic: Topic) -> Iterator[tuple[str, str]]:
    yield "title", topic.title
    yield from (("phrase", phrase) for phrase in topic.words.split(","))
    yield "gist", topic.gist
    yield from (("passage", passage.text) for passage in topic.passages)


class Index:
    def __init__(self, manual: Manual) -> None:
        self._manual = manual
        # Whichever thread collects the garbage closes it.
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.executescript(_SCHEMA)
        self._stem = cache(self._ask_stem)
        self._respelled = {self._stem(other): word for other, word in manual.spellings.items()}
        self._known = dict.fromkeys(manual.spellings)
        """Every word of the pages, for completing and correcting what is typed."""
        self._phrases: dict[frozenset[str], Topic] = {}
        entries = [entry for topic in manual.contents for entry in topic.entries]
        for topic in [*manual.contents, *entries]:
            self._add(topic)

    def _add(self, topic: Topic) -> None:
        for kind, text in _rows(topic):
            words = _key_words(text)
            self._known |= dict.fromkeys(words)
            self._database.execute("INSERT INTO rows VALUES (?, ?, ?)", (" ".join(words), topic.name, kind))
        for phrase in (topic.title, *topic.words.split(",")):
            if meaning := self._meaning(_key_words(phrase)):
                self._phrases.setdefault(meaning, topic)

    def _ask_stem(self, word: str) -> str:
        """SQLite shows its stems only through a table."""
        self._database.execute("INSERT INTO words VALUES (?)", (word,))
        stem = " ".join(term for (term,) in self._database.execute("SELECT term FROM stems"))
        self._database.execute("DELETE FROM words")
        return stem

    def _respell(self, word: str) -> str:
        return self._respelled.get(self._stem(word), word)

    def _meaning(self, words: list[str]) -> frozenset[str]:
        return frozenset(self._stem(self._respell(word)) for word in words)

    def find(self, query: str) -> list[Topic]:
        """Best first: a page that answers to just these words, and then those with most to say of them."""
        words = list(dict.fromkeys(_key_words(query) or _words(query)))
        scores = self._scores([form for word in words for form in self._forms(word)])
        # A whole phrase within a longer question counts for more than its words would.
        meaning = self._meaning(words)
        for phrase, topic in self._phrases.items():
            if len(phrase) > 1 and phrase <= meaning:
                scores[topic] += _WHOLE_PHRASE * len(phrase)
        exact = [self._manual.topics.get(slug(query)), self._phrases.get(meaning)]
        ranked = sorted(scores, key=lambda topic: -scores[topic])
        return list(dict.fromkeys([*filter(None, exact), *ranked]))

    def _forms(self, word: str) -> list[str]:
        """The word as the pages spell it. One that they don't have may be the start of some that they do."""
        whole = self._database.execute("SELECT 1 FROM rows(?)", (f'"{self._respell(word)}"',)).fetchone()
        forms = [word] if whole else [known for known in self._known if known.startswith(word)]
        spelled = [*forms, *map(self._respell, forms)]
        return list({self._stem(form): form for form in spelled}.values())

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

    def nearest(self, query: str) -> list[str]:
        """Words that do find something, for a query that doesn't."""
        known = [word for word in self._known if len(word) > 2 and word.isalpha()]
        typed = " ".join(_words(query))[:80]
        close = [each for word in typed.split() for each in get_close_matches(word, known, n=3, cutoff=0.7)]
        names = [topic.name for topic in self._manual.contents]
        return list(dict.fromkeys(close or get_close_matches(typed, names, n=3, cutoff=0)))[:5]
