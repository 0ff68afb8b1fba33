"""The built-in components as they were in each release, which keep every code playable."""

from collections.abc import Iterator
from pathlib import Path

from hedgerow.files.data import built_in
from hedgerow.files.document import Document
from hedgerow.files.safe import write_atomically
from hedgerow.files.stored import encode, read_stored

FORMAT = 1


def frozen_components(game: str) -> Iterator[Document]:
    for path in sorted(_folder().glob(f"{game}-?????.json")):
        yield Document(read_stored(path, "an edition", FORMAT).get("components"), {(): str(path)})


def freeze(game: str, edition: str, components: object) -> None:
    """Add an edition. It is kept for good, since shared codes name it."""
    content = {"format": FORMAT, "components": components}
    write_atomically(_folder() / f"{game}-{edition}.json", encode(content))


def _folder() -> Path:
    return built_in() / "puzzles" / "editions"
