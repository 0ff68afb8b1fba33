"""Where a try at a daily deal comes from."""

from datetime import date
from pathlib import Path

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.history.calendar import DealCalendar
from hedgerow.match.daily import DailyTry
from hedgerow.match.seats import parse_seats, same_name
from hedgerow.sessions.deal import AnyDealSession, DealSession, daily_seed
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.settings import load_settings


def daily_deal(
    registry: GameRegistry, game: str, day: date, player: str | None = None, path: Path | None = None
) -> AnyDealSession:
    """Carry on with the unfinished try at that day's deal, or else begin one. Raises `HedgerowError`."""
    settings, days = load_settings(), DealCalendar(game, date.today())
    seats = parse_seats([settings.solo_player] if player is None else player.split(","))
    if len(seats) > 1 or seats[0].bot:
        raise BadArgument("the daily deal is for one person alone; give one name, or none")
    if (begun := days.begun(day)) and (file := begun.file):
        try:
            session = registry.resume(file)
        except BadFile as error:
            raise BadFile(*error.faults, "To begin another try, delete it in Saved games.") from None
        if isinstance(session, DealSession) and session.key == begun.deal:
            [name] = session.match.names
            if session.match.over:
                session.save()  # A kill came between its last move and its result.
            elif path:
                raise BadArgument(f"a try at this deal is under way in {file}; leave out --save to carry on")
            elif player is not None and not same_name(player, name):
                raise BadArgument(f"{name} has a try at this deal under way; finish that one first")
            else:
                return session
    solo = GameSession.begin(registry.built_in(game), seats, settings.options, daily_seed(day), path)
    solo.match.daily = DailyTry(day, days.tries(day) + 1, par=days.par(day))
    return DealSession(solo.plugin, solo.match, solo.file)
