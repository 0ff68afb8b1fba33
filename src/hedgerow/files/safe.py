"""Writing so that neither a kill nor a second copy of the program can spoil a file."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hedgerow.files.home import data_home

_PATIENCE = 3  # seconds; a copy that was suspended while holding the lock must not stop this one


@contextmanager
def locked() -> Iterator[None]:
    """Hold other copies off while a file is read and then replaced. Don't nest it."""
    from filelock import FileLock

    with ExitStack() as held:
        # With a read-only home there is no lock, but a file elsewhere may still be writable.
        with suppress(OSError):
            data_home().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(data_home() / ".lock", timeout=_PATIENCE))
        yield


def write_atomically(path: Path, content: bytes) -> None:
    """Afterwards, or after a kill at any instant, the file is wholly old or wholly new. Raises `OSError`."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".hedgerow-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
