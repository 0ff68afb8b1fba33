"""One measured figure, and how it is printed."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float
    """In the same unit."""
    against: str
    """What the baseline is."""
    at_least: float | None = None
    at_most: float | None = None
    """The targets are for the ratio."""

    @property
    def ratio(self) -> float:
        return self.value / self.baseline

    @property
    def met(self) -> bool:
        too_low = self.at_least is not None and self.ratio < self.at_least
        return not too_low and (self.at_most is None or self.ratio <= self.at_most)

    def __str__(self) -> str:
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = "".join(f", {words} {bound:g}" for words, bound in bounds if bound is not None)
        return (
            f"{self.name}: {self.ratio:.2f} x {self.against}{target}{'' if self.met else ', MISSED'}"
            f" ({_number(self.value)} against {_number(self.baseline)} {self.unit})"
        )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
