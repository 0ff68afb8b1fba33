"""Writing so that neither a kill nor a second copy of the program can spoil a file."""

import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from hedgerow.files.home import data_home

_PATIENCE = 3  # seconds; a copy that was suspended while holding the lock must not stop this one
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds
_FINE_TICK, _COARSE_TICK = 0.05, 2.05  # seconds; Windows' clock ticks in 16 ms, and FAT keeps even seconds
_DRAFT = re.compile(r"\.hedgerow-([0-9]{1,9})(-[0-9]+)?\.tmp")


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


def file_version(status: os.stat_result) -> str:
    """Text that is the same twice only if the file is.

    A file written within the last tick of its clock could change again unseen, so it matches nothing.
    """
    tick = _FINE_TICK if status.st_mtime_ns % 10**9 else _COARSE_TICK
    if abs(time.time() - status.st_mtime) < tick:
        return os.urandom(8).hex()
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"


def write_atomically(path: Path, content: bytes, tidy: bool = True) -> None:
    """Write a file so that a kill at any instant leaves it wholly old or wholly new. Raises `OSError`.

    To `tidy` is to remove the drafts that killed copies left in the folder, which means listing it.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    if tidy:
        _remove_orphans(path.parent)
    draft = path.with_name(f".hedgerow-{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Rename over a file, with retries, as a virus scanner on Windows holds a new one for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _remove_orphans(folder: Path) -> None:
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 (a Path for each of 10,000 saves is slow)
            if (draft := _DRAFT.fullmatch(name)) and not _may_be_writing(int(draft[1])):
                with suppress(OSError):
                    (folder / name).unlink()


def _may_be_writing(process: int) -> bool:
    if os.name != "posix":
        return False  # Windows has no harmless signal to ask with, but refuses to delete an open file
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
