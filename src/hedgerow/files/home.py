"""Where saves, records and settings live."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path


def _own_home() -> Path | None:
    home = os.environ.get("HEDGEROW_HOME")
    return Path(home).expanduser() if home else None


def data_home() -> Path:
    return _own_home() or user_data_path("hedgerow", appauthor=False)


def settings_path() -> Path:
    return (_own_home() or user_config_path("hedgerow", appauthor=False)) / "settings.json"
