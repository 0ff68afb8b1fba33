"""An itemised score."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ScoreLine:
    category: str
    """The row of the score pad, one of the game's `categories`."""
    points: int
    name: str = ""
    """What scored there, if the category doesn't say."""
    working: str = ""
    """The arithmetic, in words."""

    @property
    def label(self) -> str:
        return f"{self.category}: {self.name}" if self.name else self.category


@dataclass(frozen=True)
class Score:
    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)

    def points_for(self, category: str) -> int:
        return sum(line.points for line in self.lines if line.category == category)
