"""Which game a challenge belongs with: this copy's on the same deal, or else a new one."""

from contextlib import suppress
from datetime import date, timedelta

from hedgerow.codes.game import GameCode
from hedgerow.codes.word import BadCode
from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.match.seats import parse_seats, same_name
from hedgerow.plugin import AnyPlugin
from hedgerow.sessions.challenge import add_challenger, as_challenger, to_beat
from hedgerow.sessions.code_writing import game_edition
from hedgerow.sessions.codes import replay_code
from hedgerow.sessions.deal import daily_seed
from hedgerow.sessions.deal_source import daily_deal
from hedgerow.sessions.game import AnySession, GameSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.listing import SaveIndex
from hedgerow.storage.settings import load_settings


def take_challenge(registry: GameRegistry, code: GameCode, who: str | None) -> tuple[AnySession, str]:
    """The game in which to meet a challenge, and what to say first. Raises `BadArgument`."""
    if who is not None and parse_seats([who])[0].bot:
        raise BadArgument("a challenge is for a person; give --as a name, or leave it out")
    kept = _played_already(registry, code, who)
    plugin, sent = replay_code(registry, code, kept.plugin if kept else None)
    if len(sent.seats) > 1 or not sent.over:
        raise BadCode("this code is not a challenge: it holds no finished solo game")
    session, friend = kept or _begin(registry, plugin, code.seed, who), as_challenger(sent)
    if as_challenger(session.match)[:2] == friend[:2]:
        return session, "This is your own challenge. For someone else to play it here, add --as NAME."
    add_challenger(session.match, friend)
    if session.match.over:
        return session, f"You have played this deal, so your game is set against {friend.name}'s."
    return session, f"Beat {to_beat(session.match)} on the same deal. Their board is shown at the end."


def _played_already(registry: GameRegistry, code: GameCode, who: str | None) -> AnySession | None:
    """The game on this deal of `who`, or else of whoever played it last."""
    games: list[AnySession] = []
    for save in SaveIndex():
        on_this_deal = (save.game, save.solo_seed) == (code.game, str(code.seed))
        if on_this_deal and (who is None or same_name(who, save.names[0])):
            with suppress(BadFile):
                if game_edition((session := registry.resume(save.path)).plugin) == code.code.edition:
                    games.append(session)
                    who = save.names[0]
    return min(games, key=_unfairness, default=None)


def _unfairness(session: AnySession) -> tuple[bool, bool, int]:
    """Practice, or playing on from a review, must not take the place of the game that came first."""
    match = session.match
    return match.aided, not match.over, match.daily.number if match.daily else 1


def _begin(registry: GameRegistry, plugin: AnyPlugin, seed: int, who: str | None) -> AnySession:
    game, today, settings = plugin.game.name, date.today(), load_settings()
    # Played in any other way, a day's deal would be spoilt for the try that counts.
    # A friend in another time zone may have reached tomorrow's.
    day = {daily_seed(day): day for day in (today, today + timedelta(1))}.get(seed)
    if day and game_edition(plugin) == game_edition(registry.built_in(game)):
        return daily_deal(registry, game, day, who)
    return GameSession.begin(
        plugin, parse_seats([settings.solo_player if who is None else who]), settings.options, seed
    )
