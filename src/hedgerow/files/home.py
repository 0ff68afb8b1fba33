"""Where saves, records and settings live."""

import os
import sys
from pathlib import Path

from platformdirs import user_config_path, user_data_path

_SETTINGS = "settings.json"


def _own_home() -> Path | None:
    home = os.environ.get("HEDGEROW_HOME")
    return Path(home).expanduser() if home else None


def data_home() -> Path:
    return _own_home() or _unless_in_library(user_data_path("hedgerow", appauthor=False))


def stored_path(path: Path) -> str:
    """A path as it is stored: relative to the data folder if it is inside, so that the folder can move."""
    real, home = Path(os.path.realpath(path)), os.path.realpath(data_home())
    return (real.relative_to(home) if real.is_relative_to(home) else real).as_posix()


def settings_path() -> Path:
    if home := _own_home():
        return home / _SETTINGS
    return _unless_in_library(user_config_path("hedgerow", appauthor=False), _SETTINGS)


def _unless_in_library(folder: Path, name: str = "") -> Path:
    """The usual path or, on macOS, the one in `~/Library` if only that exists.

    platformdirs once ignored `XDG_*` there, and what was kept in those days is used where it lies.
    """
    usual, former = folder / name, Path("~/Library/Application Support/hedgerow", name)
    if sys.platform == "darwin" and not os.path.lexists(usual) and os.path.lexists(former.expanduser()):
        return former.expanduser()
    return usual
