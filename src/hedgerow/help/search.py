"""Finding the page that answers a word, or a whole question."""

import re
from collections import Counter
from difflib import get_close_matches
from math import log
from unicodedata import combining, normalize

from hedgerow.engine.words import slug
from hedgerow.help.blocks import runs_of
from hedgerow.help.topics import Manual, Topic

_SMALL_WORDS = re.compile(
    "a|an|and|any|are|at|be|by|can|do|does|for|from|get|go|goes|has|have|how|i|if|in|is|it|its|may|me|my|"
    "of|on|or|s|t|that|the|there|to|we|what|when|where|which|who|with|work|works|you|your"
)
_IDIOMS = ((r"\bcan\W?t\b", "cannot"), (r"\bha(ve|s) to\b", "must"), ("ł", "l"))
_ENDINGS = (
    ("our", "or"),
    ("leaves$", "leaf"),
    (r"(?<=\w\w)ally$", "al"),
    (r"(?<=\w\w)ies$", "y"),
    (r"(?<=\w\w[^s])s$", ""),
    (r"(?<=\w{3})(ing|ed|e)$", ""),
    (r"(?<=\w\w)(\w)\1$", r"\1"),
)
_TITLE, _PHRASE, _GIST, _WHOLE_PHRASE = 8.0, 5.0, 2.0, 12.0
_PREFIX, _ENTRY = 0.9, 0.45
"""What is left of a word's weight if it is only begun, and if its page is for a single piece."""


def _words(text: str) -> list[str]:
    bare = "".join(char for char in normalize("NFKD", text.casefold()) if not combining(char))
    for written, meant in _IDIOMS:
        bare = re.sub(written, meant, bare)
    return re.findall(r"[^\W_]+", bare)


def _stem(word: str) -> str:
    """Enough to bring together "placing" and "place", or "colors" and "colour"."""
    for ending, replacement in _ENDINGS:
        word = re.sub(ending, replacement, word)
    return word


class Index:
    def __init__(self, manual: Manual) -> None:
        self._manual = manual
        self._spellings = {_stem(other): _stem(word) for other, word in manual.spellings.items()}
        self._stems: dict[str, str] = {}
        """Every word that the pages know, and its stem."""
        self._stems_of(" ".join(manual.spellings))
        self._weights: dict[str, dict[Topic, float]] = {}
        self._phrases: dict[frozenset[str], Topic] = {}
        entries = [entry for topic in manual.contents for entry in topic.entries]
        for topic in [*manual.contents, *entries]:
            self._add(topic, 1.0 if topic in manual.contents else _ENTRY)

    def _stems_of(self, text: str) -> list[str]:
        words = [word for word in _words(text) if not _SMALL_WORDS.fullmatch(word)]
        self._stems |= {word: self._stem(word) for word in words if word not in self._stems}
        return [self._stems[word] for word in words]

    def _stem(self, word: str) -> str:
        return self._spellings.get(_stem(word), _stem(word))

    def _add(self, topic: Topic, share: float) -> None:
        body = " ".join(run.words for block in topic.blocks for run in runs_of(block))
        weights = {stem: 1 + min(times, 6) / 6 for stem, times in Counter(self._stems_of(body)).items()}
        for text, weight in ((topic.gist, _GIST), (topic.words, _PHRASE), (topic.title, _TITLE)):
            for stem in dict.fromkeys(self._stems_of(text)):
                weights[stem] = weights.get(stem, 0) + weight
        for stem, weight in weights.items():
            self._weights.setdefault(stem, {})[topic] = weight * share
        for phrase in (topic.title, *topic.words.split(",")):
            if stems := frozenset(self._stems_of(phrase)):
                self._phrases.setdefault(stems, topic)

    def find(self, query: str) -> list[Topic]:
        """Best first: a page that answers to just these words, and then those with most to say of them."""
        typed = _words(query)
        words = [word for word in typed if not _SMALL_WORDS.fullmatch(word)] or typed
        scores: dict[Topic, float] = {}
        for word in dict.fromkeys(words):
            found = self._weights_of(word)
            for topic, weight in found.items():
                rarity = log(1 + len(self._manual.topics) / len(found))
                scores[topic] = scores.get(topic, 0) + weight * rarity
        # A whole phrase within a longer question counts for more than its words would.
        stems = frozenset(map(self._stem, words))
        for phrase, topic in self._phrases.items():
            if len(phrase) > 1 and phrase <= stems:
                scores[topic] += _WHOLE_PHRASE * len(phrase)
        exact = [self._manual.topics.get(slug(query)), self._phrases.get(stems)]
        ranked = sorted(scores, key=lambda topic: -scores[topic])
        return list(dict.fromkeys([*filter(None, exact), *ranked]))

    def _weights_of(self, word: str) -> dict[Topic, float]:
        if whole := self._weights.get(self._stem(word)):
            return whole
        found: dict[Topic, float] = {}
        for stem in dict.fromkeys(stem for known, stem in self._stems.items() if known.startswith(word)):
            for topic, weight in self._weights.get(stem, {}).items():
                found[topic] = max(found.get(topic, 0), weight * _PREFIX)
        return found

    def nearest(self, query: str) -> list[str]:
        """Words that do find something, for a query that doesn't."""
        known = [word for word in self._stems if len(word) > 2 and word.isalpha()]
        typed = " ".join(_words(query))[:80]
        close = [each for word in typed.split() for each in get_close_matches(word, known, n=3, cutoff=0.7)]
        names = [topic.name for topic in self._manual.contents]
        return list(dict.fromkeys(close or get_close_matches(typed, names, n=3, cutoff=0)))[:5]
