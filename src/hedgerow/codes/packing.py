"""A run of choices as one whole number, in mixed radix with the first choice lowest. No bit is wasted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_BYTE = 256
_BASE = 16


class Packer:
    def __init__(self) -> None:
        self.number = 0
        self._scale = 1

    def below(self, limit: int, value: int) -> None:
        self.number += value * self._scale
        self._scale *= limit

    def choice(self, options: Sequence[T], chosen: T) -> None:
        self.below(len(options), options.index(chosen))

    def whole(self, value: int) -> None:
        """A number from 0 up, of any size."""
        self._run(_BASE, [int(digit, _BASE) for digit in f"{value:x}".lstrip("0")])

    def text(self, value: str) -> None:
        self._run(_BYTE, value.encode())

    def _run(self, limit: int, values: Iterable[int]) -> None:
        for value in values:
            self.below(limit + 1, value + 1)
        self.below(limit + 1, 0)


class Unpacker:
    """Takes back what a `Packer` was given, in the same order. Past the end, every choice is the first."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def below(self, limit: int) -> int:
        self.rest, value = divmod(self.rest, limit)
        return value

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def whole(self) -> int:
        return int("".join(f"{digit:x}" for digit in self._run(_BASE)) or "0", _BASE)

    def text(self) -> str:
        return bytes(self._run(_BYTE)).decode(errors="replace")

    def _run(self, limit: int) -> Iterator[int]:
        while value := self.below(limit + 1):
            yield value - 1
