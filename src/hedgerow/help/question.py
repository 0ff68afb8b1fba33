"""A yes-or-no question, read into its mood, its sign and its terms. `terms.yaml` has the words.

"Is it true that I can't move two bees?" becomes TRUE THAT I CAN NOT move 2 bee. The terms in capitals are
grammar. They give the mood (can) and the sign (denied), and are then dropped.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

Mood = Literal["can", "does", "must", "need", "skip"]
"""A question of need asks whether one thing is required for another."""

_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
"""The ending of a plural or a tense, and what the bare word has in its place."""
_VERBS = ("CAN", "DO", "MUST", "NEED")
_SIGNS = ("NOT", "SKIP", "DENY")
_JOINTS = ("IF", ",", "before", "after")
"""Each ends one clause and opens another."""
_AFTER_POINTS = re.compile("|each|for|on|total|atend|with|no|itself|and|or|only|cover|full")
"""After "worth 2", these show that the 2 counts nothing but points."""
_SHORTEST_SLIP, _LONG_SLIP, _SLIP_LIKENESS = 4, 6, 0.82
_FEWEST_WORDS = 3
UNKNOWN = "?"
"""Goes before a word that `terms.yaml` lacks."""
NUMBER = re.compile(r"([LP$]?)(-?\d+)")
"""A count, or with a prefix a level, a number of players or points."""


class Question(NamedTuple):
    mood: Mood
    denied: bool
    """It asks whether the thing is not so, which turns the verdict round."""
    terms: Sequence[str]
    """Those of the main clause come first."""
    slips: Mapping[str, str]
    """Each mistyped word, and what it was read as."""


class Lexicon:
    def __init__(
        self, sections: Mapping[str, Mapping[str, Sequence[str]]], names: Mapping[str, Sequence[str]]
    ) -> None:
        """`sections` are those of `terms.yaml`. `names` are pivots from the components, such as titles."""
        self.light = {*sections["light"], "1"}
        self.pivots = {*sections["pivots"], *names}
        self.minor = set(sections["minor"])
        self._weighty = self.pivots.union(sections["things"], _VERBS, _SIGNS)
        self._idioms = sections["idioms"]
        self._articles = set(sections["grammar"]["THE"])
        self._kinds = {**sections["kinds"], "named": list(names)}
        self.implied = sections["implied"]
        self._phrases = {
            tuple(word for word in self._split(name) if word not in self._articles): [term]
            for term in names
            for name in names[term]
        } | {
            tuple(word for word in phrase.split() if word not in self._articles): terms.split()
            for section in ("grammar", "light", "minor", "things", "pivots")
            for terms, phrases in sections[section].items()
            for phrase in phrases
        }
        self._words = self._articles.union(*self._phrases)
        self.known = {*self._kinds}.union(*self._phrases.values())
        self._openings = {phrase[:size] for phrase in self._phrases for size in range(1, len(phrase) + 1)}

    def senses(self, term: str) -> set[str]:
        """The term, and each kind of thing that it is."""
        return {term}.union(*(self.senses(kind) for kind, terms in self._kinds.items() if term in terms))

    def terms(self, text: str) -> list[str]:
        return list(self._terms(self._split(text)))

    def read(self, text: str) -> Question | None:
        """The question, unless it is an open one, mere words to look up, or unclear in its sign."""
        words = self._split(text)
        slips = {word: meant for word in words if not self._forms(word) and (meant := self._mend(word))}
        terms = list(self._terms([slips.get(word, word) for word in words]))
        asked = "?" in text or {*_VERBS, "SKIP", "TRUE"} & {*terms}
        if not asked and (len(words) < _FEWEST_WORDS or terms[-1:] == ["points"]):
            return None
        text = " , ".join(part for part in " ".join(terms).split(",") if not self._is_chatter(part.split()))
        # The "that" of "is it true that I" opens no clause.
        main, rest = _clauses(re.sub(r"TRUE( THAT)?", "", text).replace("THAT", "IF").split())
        if "WHAT" in terms[:1] + main[:1] or not (form := _form(main, stated="TRUE" in terms)):
            return None
        mood, denied = form
        said = [term for term in main if term not in _SIGNS] + rest
        said = _numbered(["no" if term in (*_SIGNS, "UN") else term for term in said])
        return Question(mood, denied, [term for term in said if not _is_grammar(term)], slips)

    def _split(self, text: str) -> list[str]:
        """The words, with a comma for each break between them."""
        text = text.casefold()
        for written, (meant,) in self._idioms.items():
            text = re.sub(written, meant, text)
        return re.findall(r"[^\W_]+|,", re.sub(r"[.;:?!]| - ", ",", text).strip(", "))

    def _is_chatter(self, clause: Sequence[str]) -> bool:
        """Whether it is in strange words and says nothing of the game, as "settle an argument" does."""
        strange = [term.startswith(UNKNOWN) for term in clause if not _is_grammar(term)]
        return sum(strange) > 1 and self._weighty.isdisjoint(clause) and not any(map(str.isdecimal, clause))

    def _forms(self, word: str) -> list[str]:
        """The word if it is known, and the known word of which it is a plural or a tense."""
        bases = [word, *(word.removesuffix(end) + add for end, add in _ENDINGS if word.endswith(end))]
        bases += [base[:-1] for base in bases[1:] if base[-2:-1] == base[-1:]]  # "hopping"
        known = [base for base in bases[1:] if base in self._words and len(base) > 1]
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

    def _terms(self, words: Sequence[str]) -> Iterator[str]:
        """The longest phrase wins."""
        words = [word for word in words if word not in self._articles]
        while words:
            runs: list[tuple[str, ...]] = [()]
            size, terms = 1, [words[0] if words[0].isdecimal() else UNKNOWN + words[0]]
            for word in words:
                runs = [(*run, form) for run in runs for form in self._forms(word)]
                if not (runs := [run for run in runs if run in self._openings]):
                    break
                if whole := next((run for run in runs if run in self._phrases), None):
                    size, terms = len(whole), self._phrases[whole]
            yield from terms
            words = words[size:]


def _less_one(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word))}


def _is_grammar(term: str) -> bool:
    return term == "," or (term.isalpha() and term.isupper())


def _clauses(terms: list[str]) -> tuple[list[str], list[str]]:
    """The clause that asks, and all the rest."""
    while terms[:1] in ([","], ["THEN"], ["and"]):
        terms = terms[1:]
    # The asking starts at a verb that opens a clause or comes before its subject: "can I", not "I can".
    verbs = [at for at, term in enumerate(terms) if term in _VERBS and terms[at - 1 : at] != ["I"]]
    starts = [at for at in verbs if at == 0 or terms[at - 1] == "," or terms[at + 1 : at + 2] == ["I"]]
    if not starts and terms and terms[0] in _JOINTS:
        # "If the deck is empty, the game ends?" asks in the order of a statement.
        commas = [at + 1 for at, term in enumerate(terms) if term == ","]
        starts = commas or [at for at, term in enumerate(terms) if term == "I" and at > 1] or verbs[-1:]
    start = starts[0] if starts else 0
    asked = ["before" if term == "THEN" else term for term in terms[start:]]
    end = next((at for at, term in enumerate(asked) if at and term in _JOINTS), len(asked))
    if asked[:1] == ["DO"] and asked[end + 2 :][-1:] in (["SKIP"], ["MUST"]) and "I" not in asked[end:]:
        # "Is the award after a structure optional?" ends with the word that asks.
        return [*asked[:end], asked[-1]], [*asked[end:-1], ",", *terms[:start]]
    return asked[:end], [*asked[end:], ",", *terms[:start]]


def _form(main: list[str], stated: bool) -> tuple[Mood, bool] | None:
    """The main clause's mood, and whether it is denied. It loses a "no" that denies it all."""
    inverted = not stated and main[:1] in (["CAN"], ["DO"])
    nots = main.count("NOT")
    if inverted and main[1:2] == ["NOT"]:
        nots -= 1  # "Can't I pass?" is answered as "Can I pass?" is.
    elif nots and (inverted or main[0] in _JOINTS):
        return None  # A bare Yes to "Do loose bees not score?" could mean either.
    opening = next(
        (term for term in main if term == "UN" or not (_is_grammar(term) or term in ("there", "solo"))), ""
    )
    if opening == "no" and (not inverted or "there" in main):
        main.remove("no")
        nots += 1
    denied = (nots + main.count("DENY")) % 2 == 1
    if "SKIP" in main:
        return None if "MUST" in main else ("skip", denied)
    if "MUST" in main:
        forbids = main[main.index("MUST") + 1 :][:1] == ["NOT"]
        return "can" if forbids else "must", denied
    return "need" if "NEED" in main else "can" if "CAN" in main else "does", denied


def _numbered(terms: Sequence[str]) -> list[str]:
    """The terms, with each number marked by what it counts."""
    found: list[str] = []
    rest = [term for term in terms if term != "I"]
    while rest:
        term, *rest = rest
        before, after = "".join(found[-1:]), "".join(rest[:1])
        if not term.isdecimal():
            found.append("score" if term == "points" else term)
            continue
        number = int(term[:9])  # No rule has a longer one, and `int` refuses the very longest.
        if before in ("morethan", "lessthan"):
            number, found[-1] = (number + 1, "ormore") if before == "morethan" else (number - 1, "orless")
        alone = _is_grammar(after) or _AFTER_POINTS.fullmatch(after)
        if before == "level" and found[-2:-1] != ["same"] and after not in ("points", "each", "total"):
            found[-1] = f"L{number}"
        elif after in ("level", "player", "play"):
            found.append("solo" if (after, number) == ("player", 1) else f"{after[0].upper()}{number}")
            rest = rest[1:]
        elif before == "with" and not rest[1:] and number > 1 and "score" not in found:
            found.append(f"P{number}")  # "Do we use rakes with 3?"
        elif before == "negative" or (before in ("cost", "lose") and (alone or after == "points")):
            found[-1:] = ["score", f"${-number}"]
        elif after == "points" or (before == "score" and (alone or after == "ormore")):
            found.append(f"${number}")
        elif before in ("get", "give") and alone:
            found += ["score", f"${number}"]
        else:
            found.append(str(number))
    return [{"morethan": "more", "lessthan": "less"}.get(term, term) for term in found]
