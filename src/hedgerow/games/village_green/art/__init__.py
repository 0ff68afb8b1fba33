"""The game's art, a folder for each painter."""

from pathlib import Path

ART = Path(__file__).parent
