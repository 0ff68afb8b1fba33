"""The changes that people make to their history."""

from dataclasses import replace
from datetime import date

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import quoted
from hedgerow.history.players import NO_NAME, Identity
from hedgerow.history.results import on_day
from hedgerow.match.seats import check_names
from hedgerow.storage.history import History, editing
from hedgerow.storage.result import Deleted, Result, SeatResult


def _found(history: History, id: str) -> Result:
    if not (result := history.results.get(id)):
        raise BadArgument(f"no result has the id {quoted(id)}; it may have been deleted")
    return result


def delete_result(id: str) -> Result:
    """Returns what was deleted. Its save or pad is left."""
    with editing() as history:
        result = _found(history, id)
        history.put(Deleted(id, True))
    return result


def date_result(id: str, day: date) -> None:
    with editing() as history:
        result = _found(history, id)
        history.put(replace(on_day(result, day), corrections=result.corrections + 1))


def games_of(name: str, results: list[Result]) -> list[Result]:
    return [result for result in results if any(_is(seat, name) for seat in result.seats)]


def check_rename(old: str, new: str, results: list[Result]) -> list[Result]:
    """Returns the games that it would change. Raises `BadArgument`."""
    if not new or "," in new or new.casefold().startswith("bot:") or new.casefold() == NO_NAME:
        raise BadArgument(f"{quoted(new)} can't be a person's name; give one with no comma or 'bot:'")
    check_names([new])
    if not (games := games_of(old, results)):
        raise BadArgument(f"no person in the history is called {quoted(old)}; 'hedgerow history' lists them")
    for game in games:
        rivals = [Identity.named(seat.name) for seat in game.seats if not _is(seat, old)]
        if Identity.named(new) in rivals:
            raise BadArgument(
                f"{quoted(old)} played against {quoted(new)} on {game.date}, so they can't be merged"
            )
    return games


def rename_player(old: str, new: str) -> int:
    """Onto a name that is in use, this merges the two. Returns the number of games changed."""
    with editing() as history:
        games = check_rename(old, new, [*history.results.values()])
        for game in games:
            seats = tuple(seat.renamed(new) if _is(seat, old) else seat for seat in game.seats)
            history.put(replace(game, seats=seats))
    return len(games)


def _is(seat: SeatResult, name: str) -> bool:
    return not seat.bot and Identity.named(seat.name or NO_NAME) == Identity.named(name)
