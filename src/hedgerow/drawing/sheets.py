"""Reading a folder of art. `docs/art.md` describes its files."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from hedgerow.drawing.geometry import Size

SHARED_ART = Path(__file__).with_name("art")
"""Marks and ornaments. A game's own art of the same name comes first."""

_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')
_REPEAT = re.compile(r'data-repeat="(\w+)"')


class Sprite(NamedTuple):
    """One size of a piece, in half blocks or in glyphs."""

    rows: tuple[str, ...]
    keys: tuple[str, ...]
    """For each dot or glyph, a key of `paints`."""
    paints: Mapping[str, str]
    across: tuple[int, int] | None
    """The columns that repeat to fill a wider box, as a slice."""
    down: tuple[int, int] | None
    rows_a_cell: int

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows) / self.rows_a_cell)

    def filling(self, width: int, height: int) -> "Sprite":
        """At just this size, in dots or glyphs."""

        def grid(rows: Sequence[str]) -> tuple[str, ...]:
            columns = _indices(len(rows[0]), width, self.across, kept=0.5)
            wide = ["".join(row[x] for x in columns) for row in rows]
            return tuple(wide[y] for y in _indices(len(rows), height, self.down, kept=1))

        return self._replace(rows=grid(self.rows), keys=grid(self.keys))


def _indices(have: int, want: int, repeat: tuple[int, int] | None, kept: float) -> list[int]:
    """What has nothing to repeat is cropped about the place `kept`, or drawn out from its edges."""
    if repeat is None or want < have - (repeat[1] - repeat[0]):
        first = int((have - want) * kept)
        return [min(max(index, 0), have - 1) for index in range(first, first + want)]
    start, end = repeat
    middle = (start + n % (end - start) for n in range(want - start - (have - end)))
    return [*range(start), *middle, *range(end, have)]


class Svg(NamedTuple):
    source: str
    shape: Size | None
    """Of its `viewBox`. With none it takes the shape of its box."""
    repeat: str
    """Whether it is a tile that repeats "across" or "down"."""


def _read(path: Path) -> Any:
    import yaml  # The menu has no art, and needn't wait for this.

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def tints(art: Path) -> Mapping[str, Mapping[str, str]]:
    files = (folder / "tints.yaml" for folder in (SHARED_ART, art))
    return {name: tint for path in files if path.exists() for name, tint in _read(path).items()}


@cache
def sprites(art: Path, painter: str) -> Mapping[str, Sequence[Sprite]]:
    """Each piece's sizes, smallest first."""
    found = {}
    for path in (path for folder in (SHARED_ART, art) for path in sorted((folder / painter).glob("*.yaml"))):
        sheet = _read(path)
        for name, drawings in sheet["sprites"].items():
            sizes = (_sprite(each, sheet.get("paints", {}), painter) for each in drawings)
            found[name] = sorted(sizes, key=lambda sprite: sprite.size.width * sprite.size.height)
    return found


def _sprite(drawing: Any, paints: Mapping[str, str], painter: str) -> Sprite:
    drawing = drawing if isinstance(drawing, dict) else {"rows": drawing}
    rows = drawing["rows"].splitlines()
    across = max(map(len, rows))
    keys = drawing["keys"].splitlines() if "keys" in drawing else rows
    paints = {"": drawing.get("ink", ""), **paints, **drawing.get("paints", {})}
    padded = (tuple(row.ljust(across) for row in grid) for grid in (rows, keys))
    repeats = (tuple(drawing[way]) if way in drawing else None for way in ("across", "down"))
    return Sprite(next(padded), next(padded), paints, next(repeats), next(repeats), 1 + (painter == "blocks"))


@cache
def svg(art: Path, name: str) -> Svg | None:
    for path in (folder / "pixels" / f"{name}.svg" for folder in (art, SHARED_ART)):
        if path.exists():
            source = path.read_text(encoding="utf-8")
            source = source[source.index("<svg") :]
            root = source[: source.index(">")]
            view, repeat = _VIEW_BOX.search(root), _REPEAT.search(root)
            return Svg(
                source, Size(*map(float, view.groups())) if view else None, repeat[1] if repeat else ""
            )
    return None
