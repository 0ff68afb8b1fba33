"""Questions that players ask, and their answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Thesaurus(NamedTuple):
    synonyms: Mapping[str, Sequence[str]]
    """The words and phrases that each term stands for. Those under "" mean nothing."""
    broader: Mapping[str, Sequence[str]]
    """The terms that each one includes, so that an answer about insects serves for a bee."""
    vague: Sequence[str]
    """Terms that say little of what a question is about."""


Force = Literal["must", "does", "may", "needless", "never", "depends"]


class Claim(NamedTuple):
    """A fact, as a pattern of terms. `faq.yaml` explains both parts."""

    force: Force
    pattern: str


@dataclass(frozen=True, eq=False)
class Answer:
    questions: Sequence[str]
    text: str
    """A sentence or two, which make sense without a verdict before them."""
    quote: str = ""
    """Words from the passage of the page that says the same."""
    words: str = ""
    """More to find it by."""
    flag: str = ""
    """Ruling or Ours, unless it is a published rule."""
    solo: bool = False
    """An exception, which must not answer for the usual game."""
    claims: Iterable[Claim] = ()
