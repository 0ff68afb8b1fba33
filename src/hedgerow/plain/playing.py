"""The table for each kind of saved game."""

from hedgerow.engine.game import M, S
from hedgerow.plain.console import Console
from hedgerow.plain.deal import PlainDeal
from hedgerow.plain.table import PlainTable
from hedgerow.sessions.deal import DealSession
from hedgerow.sessions.game import GameSession


def table_for(session: GameSession[S, M], console: Console, news: str = "") -> PlainTable[S, M]:
    return (PlainDeal if isinstance(session, DealSession) else PlainTable)(session, console, news)
