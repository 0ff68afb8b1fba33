"""Checking a document against a pydantic model, with every fault as `file:line: wrong; right`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Self, TypeAlias, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from hedgerow.engine.errors import BadFile
from hedgerow.engine.words import nearest, quoted, slug
from hedgerow.files.document import Document, KeyPath, OpenEnded
from hedgerow.files.text import CONTROL

T = TypeVar("T")

Fault: TypeAlias = tuple[KeyPath, str]

_MAX_FAULTS = 50
_NONE = re.compile(r"(no|none|nope|nothing|nil|null|zero|empty|blank|gap|n/?a|no-(card|award))\.?|[-0.,/~]*")


class Schema(BaseModel):
    """The base of every typed file's model.

    A validator refuses a value by raising `ValueError("what is wrong; what would be right")`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def faults(self) -> Iterable[Fault]:
        """What makes no sense once each value is sound by itself. Places are relative to this model."""
        return ()

    @model_validator(mode="wrap")
    @classmethod
    def _in_plain_words(cls, data: object, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(data, dict):
            # A key left blank is a key left out.
            data = {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}
        try:
            model = handler(data)
        except ValidationError as error:
            faults = [(fault["loc"], _reword(fault, cls)) for fault in _causes(error.errors())]
        else:
            faults = list(model.faults())
            if not faults:
                return model
        raise ValidationError.from_exception_data(
            cls.__name__,
            [
                InitErrorDetails(type=PydanticCustomError("worded", "{text}", {"text": t}), loc=p, input=None)
                for p, t in faults
            ],
        )


Model = TypeVar("Model", bound=Schema)


def validate(document: Document, model: type[Model], context: object = None) -> Model:
    """The model, or `BadFile` with all the faults. Validators find `context` in their `info`."""
    faults = list(document.faults)
    try:
        checked = model.model_validate(document.data, context=context)
    except ValidationError as error:
        faults += located(document, ((fault["loc"], fault["msg"]) for fault in error.errors()))
    if len(faults) > _MAX_FAULTS:
        faults[_MAX_FAULTS:] = [f"{document.where(())}: and {len(faults) - _MAX_FAULTS} more faults"]
    if faults:
        raise BadFile(*faults)
    return checked


def located(document: Document, faults: Iterable[Fault]) -> Iterator[str]:
    return (f"{document.where(place)}: {text}" for place, text in faults)


def _causes(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """Without the missing keys, if an unknown one may be any of them misspelt: that has a line to name."""
    if any(fault["type"] == "extra_forbidden" for fault in faults):
        return [fault for fault in faults if fault["type"] != "missing"]
    return faults


def _reword(fault: ErrorDetails, model: type[Schema]) -> str:
    kind, given, limits = fault["type"], fault["input"], fault.get("ctx", {})
    key = quoted(next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "this"))
    match kind:
        case "worded":
            return fault["msg"]
        case "value_error":
            return str(limits["error"])
        case "extra_forbidden":
            keys = [field.alias or name for name, field in model.model_fields.items()]
            return f"unknown key {key}; {nearest(str(fault['loc'][-1]), keys)}"
        case "missing":
            field = model.model_fields.get(str(fault["loc"][-1]))
            return f"{key} is missing; add {field.description if field and field.description else 'it'}"
        case "too_short":
            return f"{key} has {limits['actual_length']} entries; it needs at least {limits['min_length']}"
        case "too_long":
            return f"{key} has too many entries; it takes at most {limits['max_length']}"
        case "list_type" | "tuple_type":
            return f"{key} has {_shape(given)} where a list belongs; write [a, b], or '- ' before each line"
        case "dict_type" | "model_type":
            return f"found {_shape(given)} where keys and values belong; write them as 'key: value'"
    return f"{key} can't be {_shape(given)}; {fault['msg'].replace('Input', 'it', 1)}"


def _shape(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys and values"
    return "a blank" if value is None else quoted(value)


def typed(read: Callable[[str], object], what: str, blank: str | None = None) -> BeforeValidator:
    """A validator for one typed value. `blank`, if given, is read in place of nothing."""

    def validator(value: object) -> object:
        value = blank if value is None else value
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise ValueError(f"found {_shape(value)}; write {what}")
        if CONTROL.search(str(value)):
            raise ValueError(f"{quoted(value)} has a control character; delete it")
        return read(str(value))

    return BeforeValidator(validator)


def means_none(text: str) -> bool:
    """Whether the text is a way to say that there is nothing: a word for it, dashes or noughts."""
    return bool(_NONE.fullmatch(slug(text)))


def from_text(read: Callable[[str], object]) -> BeforeValidator:
    """A validator for a list or a mapping that may also be typed as one line of text."""
    return BeforeValidator(lambda value: read(value) if isinstance(value, str) else value)


def split_commas(text: str) -> list[object]:
    """The items of a list that was typed with no brackets."""
    *items, last = [item.strip() or None for item in re.split("[,;]", text)]
    return [*items, last] if last else OpenEnded(items)


def choose(text: str, words: Mapping[str, T], what: str) -> T:
    """What a typed word stands for, whatever its case or spacing. `words` is keyed by slug."""
    if slug(text) not in words:
        raise ValueError(f"unknown {what} {quoted(text)}; {nearest(slug(text), words)}")
    return words[slug(text)]


def one_of(words: Mapping[str, object], what: str, blank: str | None = None) -> BeforeValidator:
    return typed(lambda text: choose(text, words, what), f"one {what}", blank)


def whole_number(least: int, most: int, blank: str | None = None) -> BeforeValidator:
    wanted = f"a whole number from {least} to {most}"

    def read(text: str) -> int:
        digits = re.fullmatch(r"([+-]?\d{1,30})(\.0?0?)?", text)
        if not digits:
            raise ValueError(f"{quoted(text)} is not a whole number; write {wanted}")
        if not least <= int(digits[1]) <= most:
            raise ValueError(f"{text} is out of range; write {wanted}")
        return int(digits[1])

    return typed(read, wanted, blank)


def short_text(longest: int) -> BeforeValidator:
    def read(text: str) -> str:
        if not 0 < len(text.strip()) <= longest:
            raise ValueError(f"{quoted(text)} has {len(text)} characters; use 1 to {longest}")
        return text

    return typed(read, "some text")


Phrases = Annotated[tuple[T, ...], from_text(split_commas)]
"""A list that needs no brackets if it has commas."""
Words = Annotated[tuple[T, ...], from_text(lambda text: re.findall(r"[^\s,;]+", text))]
"""A list of single words or numbers, which needs neither."""
Points = Annotated[int, whole_number(-99, 99)]
