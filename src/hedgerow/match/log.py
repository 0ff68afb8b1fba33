"""A match in sentences. Secrets stay out until the game is over."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hedgerow.engine.game import M, S
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import counted, listed
from hedgerow.match.match import Match, Step


class LogEntry(NamedTuple):
    name: str
    """Whose turn this tells of. It is empty for an announcement."""
    text: str

    def __str__(self) -> str:
        return f"{self.name} {self.text}" if self.name else self.text


def log(
    match: Match[S, M], wording: Wording[S, M], since: int = 0, until: int | None = None
) -> list[LogEntry]:
    """An entry for each turn, and for each announcement and take-back, over a range of the moves."""
    entries: list[LogEntry] = []
    until = len(match.steps) if until is None else until
    for take_back in match.take_backs:
        if since <= take_back.at <= until:
            entries += _turns(match, wording, match.steps[since : take_back.at])
            entries.append(LogEntry("", f"Take-back: {match.names[take_back.seat]} undid a move."))
            since = take_back.at
    return [*entries, *_turns(match, wording, match.steps[since:until])]


def _turns(match: Match[S, M], wording: Wording[S, M], steps: Sequence[Step[S, M]]) -> Iterator[LogEntry]:
    for _, turn in groupby(steps, key=lambda step: match.game.turn(step.before)):
        events = [event if match.over else event.public() for step in turn for event in step.events]
        if deeds := [deed for event in events if (deed := wording.event(event))]:
            yield LogEntry(match.names[events[0].seat], f"{listed(deeds)}.")
        yield from (
            LogEntry("", text) for event in events if (text := wording.announcement(event, match.names))
        )


def notation(match: Match[S, M]) -> list[str]:
    return [str(step.move) if match.over else match.game.public_move(step.move) for step in match.steps]


def headline(match: Match[S, M]) -> str:
    """Who won, or in solo what was scored."""
    winners = match.game.winners(match.state)
    names = listed([match.names[seat] for seat in winners])
    points = counted(match.game.total(match.state, winners[0]), "point")
    if len(match.seats) == 1:
        return f"{names} scores {points}"
    return f"{names} {'wins' if len(winners) == 1 else 'share the win'} with {points}"


def verdict(match: Match[S, M], wording: Wording[S, M]) -> list[str]:
    lines = wording.verdict(match.state, match.names)
    if match.take_backs:
        who = listed(list(dict.fromkeys(match.names[each.seat] for each in match.take_backs)))
        lines = [*lines, f"This game had {counted(len(match.take_backs), 'take-back')}, by {who}."]
    return lines
