"""Copying to the system's clipboard, for the many terminals that ignore a request to copy."""

import os
import subprocess
import sys

_PATIENCE_SECONDS = 3

# pyperclip doesn't notice when the tool that it runs fails, so the text is read back.
_COPY = """
import sys, pyperclip
text = sys.stdin.buffer.read().decode()
pyperclip.copy(text)
sys.exit(pyperclip.paste().split() != text.split())
"""


def copy_to_system(text: str) -> bool:
    """Copy the text, and return whether it is known to be on the player's clipboard. This blocks.

    It takes a process of its own, as clipboard tools may hang, or print their errors over the screen.
    """
    if "SSH_CONNECTION" in os.environ:  # this machine's clipboard is not the player's
        return False
    try:
        subprocess.run(
            [sys.executable, "-P", "-c", _COPY],
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_PATIENCE_SECONDS,
            start_new_session=True,  # under X11 the tool stays to serve the text, and must outlive the window
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
