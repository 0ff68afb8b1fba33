"""Folders of components: the built-in one, and an owner's own laid out like it."""

from collections.abc import Iterable
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.words import slug
from hedgerow.files.document import Document, KeyPath, read_built_in, read_document
from hedgerow.files.text import reason

SUFFIXES = (".yaml", ".yml")


def built_in() -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel carries the data inside the package; a checkout keeps it at the top.
    return package / "data" if (package / "data").is_dir() else package.parent.parent / "data"


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise BadFile(f"{folder}: can't be read as a folder: {reason(error)}") from None


def find(root: Path, folder: str, stem: str) -> Path | None:
    """`root/folder/stem.yaml`, in any letter case and with either suffix."""
    found = [
        path
        for inner in entries(root)
        if slug(inner.name) == folder and inner.is_dir()
        for path in entries(inner)
        if slug(path.stem) == slug(stem) and path.suffix.lower() in SUFFIXES
    ]
    if len(found) > 1:
        raise BadFile(f"{found[1]}: {found[0].name} is here too, and only one can be used; remove the other")
    return found[0] if found else None


def read_data(folder: str, stems: Iterable[str], own: Path | None = None) -> Document:
    """Several files as one document, keyed by stem. A file that `own` lacks is the built-in one."""
    data: dict[str, object] = {}
    places: dict[KeyPath, str] = {(): str((own or built_in()) / folder)}
    faults: list[str] = []
    for stem in stems:
        fallback = built_in() / folder / f"{stem}.yaml"
        path = own and find(own, folder, stem)
        try:
            document = read_document(path) if path else read_built_in(fallback)
        except BadFile as error:
            # The built-in file stands in, so that the other files' faults are reported too.
            faults += error.faults
            document = read_built_in(fallback)
        data[stem] = document.data
        places |= {(stem, *place): where for place, where in document.places.items()}
        faults += document.faults
    return Document(data, places, faults)
