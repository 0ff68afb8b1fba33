"""YAML as people type it, read into plain data that remembers its lines.

Every scalar stays text, or None if blank, and the schema says what it means. So `no` is not False and
`010` is not eight. Keys are folded to snake case.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import TypeAlias

import yaml

from hedgerow.engine.errors import BadFile
from hedgerow.engine.words import quoted, slug
from hedgerow.files.text import CONTROL, MEGABYTE, decode, read_bytes

MAX_DEPTH = 20
MAX_ITEMS = 10_000

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BLANKS = {"", "~", "null"}
_TYPOGRAPHY = str.maketrans("\u00a0\u202f\u3000\u2212\u2013", "   --", "\u200b\ufeff")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # comes along when a file is pasted from a chat
_REPAIRS = (
    (re.compile(r"([\[,])(?= *,)"), r"\1~"),  # [a, , c]
    (re.compile(r"([:\[,] *)-(?= *(?:[,\]#]|$))", re.MULTILINE), r"\1'-'"),  # a: -
    (re.compile(r"^(\w[\w -]*: +)((?:\w+: +\d++,? *)+)(?=#|$)", re.MULTILINE), r"\1{\2} "),  # a: b: 1, c: 2
)
_ODD_INDENT = re.compile(r"^((?:  )*) (?=\S)")
_LINE_UP = "this line's indent is out of step; line it up with the others"
_SLIPS: tuple[tuple[str | re.Pattern[str], str, str], ...] = (
    (_ODD_INDENT, r"\1", _LINE_UP),
    (_ODD_INDENT, r"\1  ", _LINE_UP),
    (r"^([ -]*\w+):(?=\S)", r"\1: ", "a colon needs a space after it"),
    (r"^([ -]*\w+)(?= [^:]*$| [\[{]|$)", r"\1:", "this line has no colon; write it as 'key: value'"),
    (r"^( +)(?=[^\s-])", r"\1- ", "this line is an item of a list; begin it with '- '"),
    (r'^([^"]*)"(?=[^"]*$)', r"\1", "this line's quote is never closed"),
)
"""What YAML may notice only on a later line: how to find it, how to mend it, and what to say."""
_LOOK_BACK = 30
_TOO_DEEP = f"nested too deep; the limit is {MAX_DEPTH} levels"
_SHAPE = "write 'key: value' lines, line up their indents, and close every bracket and quote"


class OpenEnded(list[object]):
    """A list typed as [a, b, ]. Only a schema that knows its length can tell if a blank ends it."""


@dataclass(frozen=True)
class Document:
    data: object
    places: dict[KeyPath, str]
    """`file:line` for each value. The empty place is always there."""
    faults: list[str] = field(default_factory=list)
    """What was wrong but didn't stop the reading, to be reported with the schema's faults."""

    def where(self, place: KeyPath) -> str:
        while place not in self.places:
            place = place[:-1]
        return self.places[place]

    def respelled(self, spellings: Mapping[str, str]) -> "Document":
        """With the outermost keys in their usual spelling. A second spelling stays, to be refused."""
        if not isinstance(self.data, dict):
            return self
        new: dict[str | int, str] = {}
        for old, key in spellings.items():
            if old in self.data and self.data.get(key) is None and key not in new.values():
                new[old] = key
        data = self.data | {key: self.data[old] for old, key in new.items()}
        moved = {(new[at[0]], *at[1:]): where for at, where in self.places.items() if at and at[0] in new}
        return Document({key: data[key] for key in data if key not in new}, self.places | moved, self.faults)


def read_document(path: Path) -> Document:
    """Read a file that a person may have saved, in any usual encoding."""
    return _parse(decode(read_bytes(path, MEGABYTE), path), path)


def read_built_in(path: Path) -> Document:
    """Read one of our own files, which are UTF-8, without the cost of loading the detector."""
    return _parse(path.read_text(encoding="utf-8"), path)


def _parse(text: str, path: Path) -> Document:
    text = _FENCE.sub("", text.translate(_TYPOGRAPHY))
    if control := CONTROL.search(text.replace("\n", " ").replace("\t", " ")):
        raise BadFile(_control_fault(f"{path}:{text.count(chr(10), 0, control.start()) + 1}", control))
    faults = []
    for reading in _readings(text):
        try:
            return _Reader(path, reading).document()
        except yaml.MarkedYAMLError as error:
            faults.append(_syntax_fault(error, text))
        except (yaml.YAMLError, ValueError, OverflowError):
            faults.append((1, f"this is not valid YAML; {_SHAPE}"))
    # The reading that got furthest is likeliest to be what was meant.
    line, fault = max(faults, key=itemgetter(0))
    line, fault = _slip(text.expandtabs(2), line, path) or (line, fault)
    raise BadFile(f"{path}:{line}: {fault}")


def _readings(text: str) -> Iterator[str]:
    """The text, and then its repairs for what YAML forbids but people type."""
    for tab in (2, 4, 8) if "\t" in text else (2,):
        yield (spaced := text.expandtabs(tab))
        repaired = spaced
        for pattern, repair in _REPAIRS:
            repaired = pattern.sub(repair, repaired)
        if repaired != spaced:
            yield repaired


def _slip(text: str, noticed: int, path: Path) -> tuple[int, str] | None:
    """The nearest line, at or above the one where YAML gave up, whose mending makes the text sound."""
    lines = text.split("\n")
    for index in reversed(range(max(0, noticed - _LOOK_BACK), noticed)):
        for pattern, repair, advice in _SLIPS:
            if (mended := re.sub(pattern, repair, lines[index])) != lines[index]:
                with suppress(yaml.YAMLError, ValueError, OverflowError, BadFile):
                    _Reader(path, "\n".join([*lines[:index], mended, *lines[index + 1 :]])).document()
                    return index + 1, f"this is not valid YAML; {advice}"
    return None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    # An unclosed bracket or a missing colon is noticed later than it was typed.
    began = error.context_mark if "block" not in (error.context or "") else None
    mark = began or error.problem_mark
    line = min(mark.line, text.rstrip().count("\n")) + 1 if mark else 1
    if "nesting" in (error.problem or ""):
        return line, _TOO_DEEP
    return line, f"this is not valid YAML ({error.problem}); {_SHAPE}"


def _control_fault(where: str, control: re.Match[str]) -> str:
    return f"{where}: control character U+{ord(control.group()):04X}; delete it"


@dataclass(frozen=True)
class _Anchor:
    value: object
    items: int
    depth: int


class _Reader:
    """Builds data from the parser's events, so that a limit stops it before the cost is paid."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.lines = text.split("\n")
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.places: dict[KeyPath, str] = {(): f"{path}:1"}
        self.faults: list[str] = []
        self.anchors: dict[str | None, _Anchor] = {}
        self.items = 0
        self.deepest = 0

    def document(self) -> Document:
        data = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            if data is None:
                data = self.value(event, ())
            elif self.value(event, ("",)) is not None:
                raise BadFile(f"{self.where(event)}: a second document begins; keep one to a file")
        if data is None:
            raise BadFile(f"{self.path}:1: the file is empty; it should hold 'key: value' lines")
        return Document(data, self.places, self.faults)

    def where(self, event: yaml.Event) -> str:
        return f"{self.path}:{event.start_mark.line + 1 if event.start_mark else 1}"

    def where_text_is(self, event: yaml.ScalarEvent) -> str:
        """Its first line or, if a stray indent has run another into it, that one."""
        assert event.start_mark and event.end_mark
        first, last = event.start_mark.line, event.end_mark.line
        strays = (
            at for at, line in enumerate(self.lines[first : last + 1], first) if _ODD_INDENT.match(line)
        )
        return f"{self.path}:{next(strays, first) + 1}"

    def value(self, event: yaml.Event, place: KeyPath) -> object:
        assert isinstance(event, yaml.NodeEvent)
        self.places.setdefault(place, self.where(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, place)
        items, deepest, self.deepest = self.items, self.deepest, 0
        self.spend(event, 1, len(place))
        value: object
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
            self.places[place] = self.where_text_is(event) if value else self.places[place]
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(place)
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(value, self.items - items, self.deepest - len(place))
        self.deepest = max(self.deepest, deepest)
        return value

    def spend(self, event: yaml.Event, items: int, depth: int) -> None:
        self.items += items
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise BadFile(f"{self.where(event)}: {_TOO_DEEP}")
        if self.items > MAX_ITEMS:
            raise BadFile(f"{self.where(event)}: too many items, aliases counted; the limit is {MAX_ITEMS:,}")

    def alias(self, event: yaml.AliasEvent, place: KeyPath) -> object:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            raise BadFile(f"{self.where(event)}: alias {quoted(event.anchor)} names nothing; define it above")
        self.spend(event, anchor.items, len(place) + anchor.depth)
        return anchor.value

    def scalar(self, event: yaml.ScalarEvent) -> str | None:
        text = " ".join(event.value.split())
        if control := CONTROL.search(text):
            raise BadFile(_control_fault(self.where(event), control))
        # A word processor curls the quotes, and YAML then takes them for part of the value.
        if len(text) > 1 and text[0] in "“‘" and text[-1] in "”’":
            text = text[1:-1].strip()
        return None if text.casefold() in _BLANKS else text

    def sequence(self, place: KeyPath) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*place, len(items))))
        end = event.start_mark
        before = self.lines[end.line][: end.column] if end and end.line < len(self.lines) else ""
        return OpenEnded(items) if before.rstrip().endswith(",") else items

    def mapping(self, place: KeyPath) -> dict[str, object]:
        own: dict[str, object] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise BadFile(f"{self.where(event)}: a key must be a word; {_SHAPE}")
            key = slug(self.scalar(event) or "").replace("-", "_")
            if key in own:
                first = self.places[(*place, key)].rpartition(":")[2]
                self.faults.append(
                    f"{self.where(event)}: duplicate key {quoted(key)}, first on line {first}; keep one"
                )
            self.places.setdefault((*place, key), self.where(event))
            own.setdefault(key, self.value(next(self.events), (*place, "" if key in own else key)))
        if isinstance(merged := own.get("<<"), dict):
            del own["<<"]
            return merged | own
        return own
