"""Reading the files of help, which Jinja fills in from the components in use.

A page is YAML front matter and then Markdown. A file whose name starts with `_` is a part of other pages.
Whatever a page prints with `{{ }}` is escaped, so words from a data file stay as they were typed.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from urllib.parse import quote

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup
from pydantic import BaseModel, TypeAdapter

from hedgerow.engine.words import counted, listed, sentence
from hedgerow.help.faq import Answer, Thesaurus
from hedgerow.help.faq_file import LOADER, Faq, read_faq, read_terms
from hedgerow.help.lesson import Cue
from hedgerow.help.lexicon import Lexicon
from hedgerow.help.passages import INK_SCHEME, Figure, Flag, Passage, escape, split
from hedgerow.help.topics import Topic

_SHARED = Path(__file__).with_name("pages")
_FAQ, _TERMS = "faq.yaml", "terms.yaml"
_PLAIN_TEXT = Environment(undefined=StrictUndefined)


class _FrontMatter(BaseModel, extra="forbid"):
    title: str
    gist: str
    words: str = ""
    gathers: Flag | None = None
    """The page is given every other page's notes with this flag, so that it can't drift from them."""


class Pages:
    """One game's folder of pages, and the pages that all games share."""

    def __init__(self, folder: Path, values: Mapping[str, object]) -> None:
        self._values = {"counted": counted, "listed": listed, "sentence": sentence, "inked": _inked, **values}
        self._folder = folder
        self._figures: dict[str, Figure] = {}
        self._sources_of_notes: list[Topic] = []
        self._loader = FileSystemLoader([folder, _SHARED])
        self._jinja = Environment(
            loader=self._loader,
            undefined=StrictUndefined,
            # This makes what a macro returns `Markup`, which is then not escaped twice.
            autoescape=True,
            finalize=self._as_markdown,
            trim_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.globals.update(self._values, read_habits=self._read_habits)
        # Every award has a page made from the same file.
        self._read = cache(self._read_file)
        self._compile = cache(self._jinja.from_string)

    def topic(self, name: str, entries: Sequence[Topic] = (), file: str = "", **own: object) -> Topic:
        """Load a page. The page `pot:leaves` is in `pot-leaves.md`, unless `file` names another."""
        file = file or f"{name.replace(':', '-')}.md"
        front, body = self._read(file)

        def render() -> list[Passage]:
            notes = list(self._notes(front.gathers)) if front.gathers else []
            parts = self._jinja.get_template("_parts.md").module
            markdown = self._compile(body).render(own, entries=entries, notes=notes, parts=parts)
            return list(split(markdown, self._figures))

        values = self._values | own
        title, gist, words = (_fill(text, values) for text in (front.title, front.gist, front.words))
        topic = Topic(name, title, gist, words, render, entries, partial(self._answers, file, values))
        if not front.gathers:
            self._sources_of_notes.append(topic)
        return topic

    @cached_property
    def _faq(self) -> Faq:
        return read_faq(_SHARED.with_name(_FAQ)).joined(read_faq(self._folder.with_name(_FAQ)))

    def thesaurus(self) -> Thesaurus:
        return Thesaurus(self._faq.synonyms, self._faq.broader, self._faq.vague)

    def lexicon(self, names: Mapping[str, Sequence[str]] = {}) -> Lexicon:
        """The words of yes-or-no questions. `names` gives more terms, each with what it is called."""
        return Lexicon(read_terms(_SHARED.with_name(_TERMS), self._folder.with_name(_TERMS)), names)

    def _answers(self, file: str, values: Mapping[str, object]) -> list[Answer]:
        entries = self._faq.pages.get(file.removesuffix(".md"), [])
        return [entry.answer(lambda text: _fill(text, values)) for entry in entries]

    def _read_habits(self) -> object:
        """What `tuning/habits.py` measured, for the strategy page."""
        return json.loads(self._folder.with_name("habits.json").read_bytes())

    def _read_file(self, file: str) -> tuple[_FrontMatter, str]:
        source, _, _ = self._loader.get_source(self._jinja, file)
        _, front, body = source.split("---\n", 2)
        return _FrontMatter.model_validate(yaml.load(front, LOADER)), body

    def _notes(self, flag: Flag) -> Iterator[tuple[Topic, Markup]]:
        for topic in self._sources_of_notes:
            for passage in topic.passages:
                if passage.flag is flag:
                    yield topic, Markup(passage.unquoted.removeprefix(flag.label))

    def _as_markdown(self, value: object) -> Markup:
        if isinstance(value, Markup):
            return value
        if isinstance(value, Figure):
            key = f"figure:{len(self._figures)}"
            self._figures[key] = value
            return Markup(key)
        return Markup(escape(str(value)))


def _inked(text: str, ink: str) -> Markup:
    return Markup(f"[{escape(text)}]({INK_SCHEME}{quote(ink)})")


@cache
def _text_template(source: str) -> Template:
    return _PLAIN_TEXT.from_string(source)


def _fill(text: str, values: Mapping[str, object]) -> str:
    """Fill in a template of plain text, in which nothing is escaped."""
    return _text_template(text).render(values) if "{" in text else text


def read_cues(path: Path, values: Mapping[str, object]) -> list[Cue]:
    """A lesson's script, with the numbers in its ideas filled in."""
    cues = TypeAdapter(list[Cue]).validate_python(yaml.safe_load(path.read_text(encoding="utf-8")))
    return [
        replace(cue, ideas=[idea._replace(words=_fill(idea.words, values)) for idea in cue.ideas])
        for cue in cues
    ]
