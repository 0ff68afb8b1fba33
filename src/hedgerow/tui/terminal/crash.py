"""What is printed after a fault of our own. Textual's report shows local variables, and so players' hands."""

import traceback
from pathlib import Path


def crash_report(error: BaseException) -> str:
    """The error's type and place, and no more: even its message might name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"  {'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} in {f.name}" for f in frames]
    return "\n".join([f"Hedgerow stopped on a fault of its own ({type(error).__name__}), at:", *places])
