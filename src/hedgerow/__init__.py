"""Village Green and Pergola. docs/api.md says what is public; all else may change."""

from hedgerow.engine.errors import HedgerowError, IllegalMove
from hedgerow.games import load_game

__all__ = ["HedgerowError", "IllegalMove", "load_game"]
