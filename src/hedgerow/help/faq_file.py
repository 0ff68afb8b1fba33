"""The shape of a `faq.yaml` and a `terms.yaml`. Those beside this file explain them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, get_args

import yaml
from pydantic import BaseModel, BeforeValidator

from hedgerow.help.faq import Answer, Claim, Force

# The base loader keeps `no` and `on` as words.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_Questions = Annotated[list[str], BeforeValidator(lambda text: re.split(r"(?<=\?) ", text))]
_Phrases = Annotated[list[str], BeforeValidator(lambda text: text.split(", "))]


@dataclass
class _Claims:
    """An answer's claims. They are filled in when first needed, as most queries need none."""

    sources: Mapping[Force, str]
    fill: Callable[[str], str]

    @cached_property
    def _all(self) -> list[Claim]:
        filled = ((force, self.fill(source).split(",")) for force, source in self.sources.items())
        return [
            Claim(force, pattern) for force, patterns in filled for pattern in patterns if pattern.strip()
        ]

    def __iter__(self) -> Iterator[Claim]:
        return iter(self._all)


class _Entry(BaseModel, extra="forbid"):
    ask: _Questions
    say: str
    at: str = ""
    words: str = ""
    flag: Literal["Ruling", "Ours", ""] = ""
    solo: bool = False
    must: str = ""
    does: str = ""
    may: str = ""
    needless: str = ""
    never: str = ""
    depends: str = ""

    def answer(self, fill: Callable[[str], str]) -> Answer:
        claims = _Claims({force: getattr(self, force) for force in get_args(Force)}, fill)
        questions = [fill(text) for text in self.ask]
        return Answer(questions, fill(self.say), self.at, fill(self.words), self.flag, self.solo, claims)


class Faq(BaseModel, extra="forbid"):
    synonyms: dict[str, _Phrases]
    broader: dict[str, _Phrases] = {}
    vague: _Phrases = []
    pages: dict[str, list[_Entry]]

    def joined(self, other: "Faq") -> "Faq":
        return Faq.model_construct(
            synonyms={
                term: self.synonyms.get(term, []) + other.synonyms.get(term, [])
                for term in self.synonyms | other.synonyms
            },
            broader=self.broader | other.broader,
            vague=self.vague + other.vague,
            pages={
                name: self.pages.get(name, []) + other.pages.get(name, [])
                for name in self.pages | other.pages
            },
        )


def read_faq(path: Path) -> Faq:
    return Faq.model_validate(yaml.load(path.read_text(encoding="utf-8"), LOADER))


def read_terms(*paths: Path) -> dict[str, dict[str, list[str]]]:
    """The files' sections, joined: the phrases for each term."""
    sections: dict[str, dict[str, list[str]]] = {}
    for path in paths:
        for name, terms in yaml.load(path.read_text(encoding="utf-8"), LOADER).items():
            for term, phrases in terms.items():
                sections.setdefault(name, {}).setdefault(term, []).extend(phrases.split(", "))
    return sections
