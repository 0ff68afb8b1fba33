"""Typed text as terms to search by: stemmed by SQLite, with slips mended and synonyms made one."""

import re
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain
from unicodedata import combining, normalize

from hedgerow.engine.errors import HedgerowError

_SMALL_WORDS = re.compile(
    "a|an|and|any|are|at|be|by|can|do|does|for|from|get|go|goes|has|have|how|i|if|in|is|it|its|may|me|my|"
    "of|on|or|s|t|that|the|there|to|we|what|when|where|which|who|with|work|works|you|your"
)
_REWRITES = (
    (r"\bcan\W?t\b", "cannot"),
    (r"\b(do|does|did|is|are|have|has|would|should)n\W?t\b|\bwon\W?t\b", "not"),
    (r"\b(what|who|where|how|there)s\b", r"\1"),
    (r"\bha(ve|s) to\b", "must"),
    ("ł", "l"),
    (r"(?<=\w{3})our", "or"),
)
_IDIOMS = [(re.compile(written), meant) for written, meant in _REWRITES]
_SHORTEST_SLIP, _LONG_SLIP = 4, 7
_ALIKE = 0.8


class NoSearch(HedgerowError):
    """The help can't be searched on this Python."""


def open_database(schema: str) -> sqlite3.Connection:
    """A database in memory with these FTS5 tables. Raises `NoSearch` if SQLite was built without FTS5."""
    # Whichever thread collects the garbage closes it.
    database = sqlite3.connect(":memory:", check_same_thread=False)
    try:
        database.executescript(schema)
    except sqlite3.OperationalError as error:
        database.close()
        if "no such module" in str(error):
            raise NoSearch("searching needs SQLite's FTS5, which this Python lacks") from None
        raise
    return database


def words_of(text: str) -> list[str]:
    bare = text.casefold()
    if not bare.isascii():
        bare = "".join(char for char in normalize("NFKD", bare) if not combining(char))
    for written, meant in _IDIOMS:
        bare = written.sub(meant, bare)
    return re.findall(r"[^\W_]+", bare)


def key_words(text: str) -> list[str]:
    return [word for word in words_of(text) if not _SMALL_WORDS.fullmatch(word)]


class Vocabulary:
    """Every word that the help uses."""

    def __init__(self) -> None:
        self._database = open_database(
            "CREATE VIRTUAL TABLE words USING fts5(word, tokenize = porter);"
            "CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance);"
        )
        weakref.finalize(self, self._database.close)
        self.words: dict[str, None] = {}
        self._stems: set[str] = set()
        self._stem_of: dict[str, str] = {}

    def stem(self, word: str) -> str:
        if word not in self._stem_of:
            self.prepare([word])
        return self._stem_of[word]

    def prepare(self, words: Iterable[str]) -> None:
        """Find many stems at once, which is quicker. SQLite shows them only through a table."""
        new = [word for word in {*words} if word not in self._stem_of]
        self._database.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(new))
        self._stem_of |= dict.fromkeys(new, "")
        for stem, row in self._database.execute("SELECT term, doc FROM stems"):
            self._stem_of[new[row]] += stem
        self._database.rollback()

    def learn(self, words: Sequence[str]) -> list[str]:
        """Add the words, and return their stems."""
        stems = [self.stem(word) for word in words]
        self.words |= dict.fromkeys(words)
        self._stems.update(stems)
        return stems

    def knows(self, word: str) -> bool:
        return self.stem(word) in self._stems

    def starting(self, letters: str) -> list[str]:
        return [word for word in self.words if word.startswith(letters)]

    def mended(self, text: str) -> list[str]:
        """Its words, with the nearest known word in place of each slip."""
        return [word if self.knows(word) else self._mend(word) for word in words_of(text)]

    def _mend(self, slip: str) -> str:
        if len(slip) < _SHORTEST_SLIP or self.starting(slip):
            return slip
        # The first letter is seldom the wrong one, and without it "steal" would pass for "deal".
        # A short word with two letters more is another word: "fish" is no slip for "finish".
        leeway = 2 if len(slip) >= _LONG_SLIP else 1
        near = [word for word in self.starting(slip[0]) if abs(len(word) - len(slip)) <= leeway]
        shuffled = [word for word in near if sorted(word) == sorted(slip)]
        close = get_close_matches(slip, shuffled, 1, 0.7) or get_close_matches(slip, near, 1, _ALIKE)
        return close[0] if close else slip


class Synonyms:
    def __init__(self, vocabulary: Vocabulary, groups: Mapping[str, Iterable[str]]) -> None:
        """`groups` gives the words and phrases that each term stands for. Those under "" mean nothing."""
        vocabulary.prepare(words_of(" ".join(chain(groups, *groups.values()))))
        self._meanings = {
            tuple(vocabulary.learn(words_of(phrase))): vocabulary.learn(words_of(term))
            for term, phrases in groups.items()
            for phrase in phrases
        }
        self._longest = {run[0]: len(run) for run in sorted(self._meanings, key=len)}
        """Of the phrases that open with each stem."""

    def terms(self, stems: Sequence[str]) -> Iterator[str]:
        """The terms that the stems stand for. The longest phrase wins."""
        at = 0
        while at < len(stems):
            runs = (
                tuple(stems[at : at + length]) for length in range(self._longest.get(stems[at], 0), 0, -1)
            )
            run = next((run for run in runs if run in self._meanings), (stems[at],))
            yield from self._meanings.get(run, run)
            at += len(run)
