"""The grammar of a yes-or-no question: which clause asks, in what mood, and whether it is denied.

In TRUE THAT I CAN NOT move 2 bee, the terms in capitals are grammar. They give the mood (can) and the sign
(denied), and are then dropped.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from hedgerow.help.lexicon import UNKNOWN, Lexicon
from hedgerow.help.quantities import with_units

Mood = Literal["can", "does", "must", "need", "skip"]
"""A question of need asks whether one thing is required for another."""

_VERBS = ("CAN", "DO", "MUST", "NEED")
_SIGNS = ("NOT", "SKIP", "DENY")
_JOINTS = ("IF", ",", "before", "after")
"""Each ends one clause and opens another."""
_FEWEST_WORDS = 3


class Question(NamedTuple):
    mood: Mood
    denied: bool
    """It asks whether the thing is not so, which turns the verdict round."""
    terms: Sequence[str]
    """Those of the main clause come first."""
    main_size: int
    """How many they are."""
    slips: Mapping[str, str]
    """Each mistyped word, and what it was read as."""


def read_question(text: str, lexicon: Lexicon) -> Question | None:
    """The question, unless it is an open one, mere words to look up, or unclear in its sign."""
    words = lexicon.words(text)
    slips = lexicon.slips(words)
    terms = lexicon.terms([slips.get(word, word) for word in words])
    asks = "?" in text or any(term in (*_VERBS, "SKIP", "TRUE") for term in terms) or terms[:1] == ["any"]
    if not asks and (len(words) < _FEWEST_WORDS or terms[-1:] == ["points"]):
        return None
    main, rest = _split_at_main(_without_preamble(terms, lexicon))
    if "WHAT" in terms[:1] + main[:1] or {"SKIP", "MUST"} <= {*main}:
        return None
    inverted = "TRUE" not in terms and main[:1] in (["CAN"], ["DO"])
    if (denials := _count_denials(main, inverted)) is None:
        return None
    mood = _mood(main)
    if _opens_with_no(main, inverted):
        main.remove("no")
        denials += 1
    main = [term for term in main if term not in _SIGNS]
    return Question(mood, denials % 2 == 1, _without_grammar(main + rest), len(_without_grammar(main)), slips)


def _is_grammar(term: str) -> bool:
    return term == "," or (term.isalpha() and term.isupper())


def _without_preamble(terms: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The terms, less any chatter and "is it true that", whose "that" opens no clause."""
    clauses = [clause for clause in " ".join(terms).split(",") if not _is_chatter(clause.split(), lexicon)]
    kept = re.sub(r"TRUE( THAT)?", "", " , ".join(clauses)).replace("THAT", "IF").split()
    while kept and kept[0] in (",", "THEN", "and"):
        del kept[0]
    return kept


def _is_chatter(clause: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether it is in strange words and says nothing of the game, as "settle an argument" does."""
    weighty = lexicon.pivots.union(lexicon.things, _VERBS, _SIGNS)
    strange = [term for term in clause if term.startswith(UNKNOWN)]
    return len(strange) > 1 and not any(term in weighty or term.isdecimal() for term in clause)


def _split_at_main(terms: Sequence[str]) -> tuple[list[str], list[str]]:
    """The clause that asks, and all the rest."""
    start = _main_start(terms)
    asked = ["before" if term == "THEN" else term for term in terms[start:]]
    end = next((at for at, term in enumerate(asked) if at and term in _JOINTS), len(asked))
    main, later = asked[:end], asked[end:]
    if main[:1] == ["DO"] and len(later) > 2 and later[-1] in ("SKIP", "MUST") and "I" not in later:
        # "Is the award after a structure optional?" ends with the word that asks.
        main.append(later.pop())
    return main, [*later, ",", *terms[:start]]


def _main_start(terms: Sequence[str]) -> int:
    """The asking starts at a verb that opens a clause or comes before its subject: "can I", not "I can"."""
    padded = [",", *terms, ""]
    verbs = [at for at, term in enumerate(terms) if term in _VERBS and padded[at] != "I"]
    starts = [at for at in verbs if padded[at] == "," or padded[at + 2] == "I"]
    if not starts and terms and terms[0] in _JOINTS:
        # "If the deck is empty, the game ends?" asks in the order of a statement.
        after_commas = [at + 1 for at, term in enumerate(terms) if term == ","]
        subjects = [at for at, term in enumerate(terms) if term == "I" and at > 1]
        starts = after_commas or subjects or verbs[-1:]
    return starts[0] if starts else 0


def _mood(main: Sequence[str]) -> Mood:
    if "SKIP" in main:
        return "skip"
    if "MUST" in main:
        forbids = main[main.index("MUST") + 1 :][:1] == ["NOT"]
        return "can" if forbids else "must"
    return "need" if "NEED" in main else "can" if "CAN" in main else "does"


def _count_denials(main: Sequence[str], inverted: bool) -> int | None:
    """None if a bare Yes could mean either thing, as it could to "Do loose bees not score?"."""
    nots = main.count("NOT")
    if inverted and main[1:2] == ["NOT"]:
        nots -= 1  # "Can't I pass?" is answered as "Can I pass?" is.
    elif nots and (inverted or main[0] in _JOINTS):
        return None
    return nots + main.count("DENY")


def _opens_with_no(main: Sequence[str], inverted: bool) -> bool:
    """Whether a "no" denies the whole clause, as in "No discarding in solo?" or "Is there no limit?"."""
    said = (term for term in main if term == "UN" or not (_is_grammar(term) or term in ("there", "solo")))
    return next(said, "") == "no" and (not inverted or "there" in main)


def _without_grammar(terms: Sequence[str]) -> list[str]:
    """The terms that claims speak of. Any denial that is left is a plain "no"."""
    plain = ("no" if term in (*_SIGNS, "UN") else term for term in terms if term != "I")
    return with_units(["" if _is_grammar(term) else term for term in plain])
