"""Turning the words of a question into terms, by the phrases of `terms.yaml`.

"Is it true that I can't move two bees?" becomes TRUE THAT I CAN NOT move 2 bee.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

UNKNOWN = "?"
"""Goes before a word that `terms.yaml` lacks."""
_PHRASE_SECTIONS = ("grammar", "light", "minor", "things", "pivots")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
"""The ending of a plural or a tense, and what the bare word has in its place."""
_SHORTEST_SLIP, _LONG_SLIP, _SLIP_LIKENESS = 4, 6, 0.82


class Lexicon:
    def __init__(
        self, sections: Mapping[str, Mapping[str, Sequence[str]]], names: Mapping[str, Sequence[str]]
    ) -> None:
        """`sections` are those of `terms.yaml`. `names` are pivots from the components, such as titles."""
        self.light = {*sections["light"], "1"}
        self.minor = set(sections["minor"])
        self.things = set(sections["things"])
        self.pivots = {*sections["pivots"], *names}
        self.implied = sections["implied"]
        self.backwards = [pattern for patterns in sections["backwards"].values() for pattern in patterns]
        self._idioms, self._readings = sections["idioms"], sections["readings"]
        self._articles = set(sections["grammar"]["THE"])
        self._kinds = {**sections["kinds"], "named": list(names)}
        self._phrases = {self._bare(self.words(name)): [term] for term in names for name in names[term]} | {
            self._bare(phrase.split()): terms.split()
            for section in _PHRASE_SECTIONS
            for terms, phrases in sections[section].items()
            for phrase in phrases
        }
        self._openings = {phrase[:size] for phrase in self._phrases for size in range(1, len(phrase) + 1)}
        self._words = self._articles.union(*self._phrases)
        self.known = {*self._kinds}.union(*self._phrases.values())

    def senses(self, term: str) -> set[str]:
        """The term, and each kind of thing that it is."""
        return {term}.union(*(self.senses(kind) for kind, terms in self._kinds.items() if term in terms))

    def words(self, text: str) -> list[str]:
        """The words, with a comma for each break between them."""
        text = _rewritten(text.casefold(), self._idioms)
        return re.findall(r"[^\W_]+|,", re.sub(r"[.;:?!]| - ", ",", text).strip(", "))

    def slips(self, words: Sequence[str]) -> dict[str, str]:
        """Each word that seems mistyped, and what was meant."""
        return {word: meant for word in words if not self._forms(word) and (meant := self._mend(word))}

    def terms(self, words: Sequence[str]) -> list[str]:
        found: list[str] = []
        words = self._bare(words)
        while words:
            if phrase := max(self._opening_phrases(words), key=len, default=()):
                found += self._phrases[phrase]
            else:
                found.append(words[0] if words[0].isdecimal() else UNKNOWN + words[0])
            words = words[len(phrase) or 1 :]
        return _rewritten(" ".join(found), self._readings).split()

    def _bare(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(word for word in words if word not in self._articles)

    def _opening_phrases(self, words: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """The phrases with which the words begin. Of those of one length, the words as typed come first."""
        runs: list[tuple[str, ...]] = [()]
        for word in words:
            runs = [(*run, form) for run in runs for form in self._forms(word)]
            if not (runs := [run for run in runs if run in self._openings]):
                return
            yield from (run for run in runs if run in self._phrases)

    def _forms(self, word: str) -> list[str]:
        """The word if it is known, and the known word of which it is a plural or a tense."""
        bases = [word.removesuffix(end) + add for end, add in _ENDINGS if word.endswith(end)]
        bases += [base[:-1] for base in bases if base[-2:-1] == base[-1:]]  # "hopping"
        known = [base for base in bases if base in self._words and len(base) > 1]
        return [word, *known[:1]] if word in self._words else known[:1]

    def _mend(self, slip: str) -> str:
        if len(slip) < _SHORTEST_SLIP:
            return ""
        words = sorted(word for word in self._words if word[0] == slip[0])
        near = [word + ending for ending in ("", "s", "ed", "ing") for word in words]
        if len(slip) >= _LONG_SLIP:
            return "".join(get_close_matches(slip, near, 1, _SLIP_LIKENESS))
        # With one letter changed, a short word is most often another word: "paint" is not "point".
        return next((word for word in near if sorted(word) == sorted(slip) or slip in _less_one(word)), "")


def _rewritten(text: str, rules: Mapping[str, Sequence[str]]) -> str:
    for written, (meant,) in rules.items():
        text = re.sub(written, meant, text)
    return text


def _less_one(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word))}
