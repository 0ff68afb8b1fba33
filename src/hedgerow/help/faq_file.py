"""The shape of a `faq.yaml`. The one beside this file explains it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator

from hedgerow.help.faq import Answer, FaqQuestion

# The base loader keeps `yes` and `no` as words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_Questions = Annotated[list[str], BeforeValidator(lambda text: re.split(r"(?<=\?) ", text))]
_Phrases = Annotated[list[str], BeforeValidator(lambda text: text.split(", "))]


class _Entry(BaseModel, extra="forbid"):
    ask: _Questions = []
    yes: _Questions = []
    no: _Questions = []
    say: str
    at: str = ""
    words: str = ""
    flag: Literal["Ruling", "Ours", ""] = ""
    solo: bool = False

    def answer(self, fill: Callable[[str], str]) -> Answer:
        questions = [
            *(FaqQuestion(fill(text)) for text in self.ask),
            *(FaqQuestion(fill(text), "Yes") for text in self.yes),
            *(FaqQuestion(fill(text), "No") for text in self.no),
        ]
        return Answer(questions, fill(self.say), self.at, fill(self.words), self.flag, self.solo)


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
    return Faq.model_validate(yaml.load(path.read_text(encoding="utf-8"), _LOADER))
