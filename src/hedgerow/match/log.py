"""A match in sentences. Secrets stay out until the game is over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple

from hedgerow.engine.events import Event
from hedgerow.engine.game import M, S
from hedgerow.engine.wording import Deed, Wording
from hedgerow.engine.words import counted, doing, listed
from hedgerow.match.match import Match


class LogEntry(NamedTuple):
    name: str
    """Whose turn this tells of. It is empty for an announcement."""
    text: str
    briefs: tuple[str, ...] = ()
    """Ever shorter ways to tell it, for where the text won't fit."""

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text


def log(
    match: Match[S, M], wording: Wording[S, M], since: int = 0, until: int | None = None
) -> list[LogEntry]:
    """An entry for each turn, and for each announcement and take-back, over a range of the moves."""
    until = len(match.steps) if until is None else until
    entries = _opening(match) if since == 0 < until else []
    for take_back in match.take_backs:
        if since <= take_back.at <= until:
            entries += _turns(match, wording, since, take_back.at)
            entries.append(LogEntry("", f"Take-back: {match.names[take_back.seat]} undid a move."))
            since = take_back.at
    return [*entries, *_turns(match, wording, since, until)]


class GrowingLog(Generic[S, M]):
    """The whole log, with each finished turn put into words only once."""

    def __init__(self, match: Match[S, M], wording: Wording[S, M]) -> None:
        self._match, self._wording = match, wording
        self._finished: list[LogEntry] = []
        self._moves = 0
        self._worded_from: object = None

    def entries(self) -> list[LogEntry]:
        match, start = self._match, self._match.turn_start
        if self._moves > start or self._worded_from != self._basis():
            self._finished, self._moves = [], 0
        # A take-back at the join would be told on both sides of it.
        if start > self._moves and all(take_back.at != start for take_back in match.take_backs):
            self._finished += log(match, self._wording, self._moves, start)
            self._moves = start
        self._worded_from = self._basis()
        return [*self._finished, *log(match, self._wording, self._moves)]

    def _basis(self) -> object:
        """What the log so far rests on. If any of it changes, what was worded may no longer hold."""
        match = self._match
        return match.steps[max(0, self._moves - 1) : self._moves], tuple(match.take_backs), match.over


def _opening(match: Match[S, M]) -> list[LogEntry]:
    """What the turns' points are added to, unless all start with none."""
    totals = {name: match.game.total(match.start, seat) for seat, name in enumerate(match.names)}
    if not any(totals.values()) or not (match.over or match.options.running_scores):
        return []
    return [LogEntry("", f"Points at the start: {', '.join(f'{name} {n}' for name, n in totals.items())}.")]


def _turns(match: Match[S, M], wording: Wording[S, M], since: int, until: int) -> Iterator[LogEntry]:
    game, steps = match.game, match.steps
    for _, numbers in groupby(range(since, until), key=lambda number: game.turn(steps[number].before)):
        events: list[Event] = []
        points: Counter[int] = Counter()  # by the first event of the move that won them
        for number in numbers:
            step = steps[number]
            if match.over or match.options.running_scores:
                after = steps[number + 1].before if number + 1 < len(steps) else match.state
                points[len(events)] += game.total(after, step.seat) - game.total(step.before, step.seat)
            events += [event if match.laid_open(event.seat) else event.public() for event in step.events]
        deeds = wording.deeds(events)
        if text := _told(deeds, points):
            yield LogEntry(match.names[step.seat], text, tuple(_briefs(deeds, points.total())))
        announced = (wording.announcement(event, match.names) for event in events)
        yield from (LogEntry("", text) for text in announced if text)


def _told(deeds: Sequence[Deed], points: Counter[int]) -> str:
    """A turn's deeds in full, each with the points that its own move won."""
    parts: list[str] = []
    won = 0
    for index, deed in enumerate(deeds):
        won += points[index]
        if deed.words:
            words, won = f"{deed.words} ({won:+})" if won else deed.words, 0
            parts.append(f"{parts.pop()} {words}" if deed.follows else words)
    return ", then ".join(filter(None, [*parts[:1], ", ".join(parts[1:])]))


def _briefs(deeds: Sequence[Deed], points: int) -> Iterator[str]:
    """Ever shorter tellings of a turn, with one deed fewer each time.

    The points are the whole turn's, so that none goes to the wrong piece.
    """
    kept, total = (
        [deed for deed in deeds if deed.words and not deed.follows],
        f" ({points:+} in all)" if points else "",
    )
    more = ""
    while kept:
        told = ", ".join(deed.brief or deed.words for deed in kept)
        yield told + more + total
        if len(kept) == 1:
            yield told
        del kept[min(reversed(range(len(kept))), key=lambda index: kept[index].weight)]
        more = ", and more"


def notation(match: Match[S, M]) -> list[str]:
    public = match.game.public_move
    return [str(step.move) if match.laid_open(step.seat) else public(step.move) for step in match.steps]


def headline(match: Match[S, M]) -> str:
    """Who won, or in solo what was scored."""
    winners = match.game.winners(match.state)
    names = listed([match.names[seat] for seat in winners])
    points = counted(match.game.total(match.state, winners[0]), "point")
    if len(match.seats) == 1:
        return f"{doing(names, 'scores', 'score')} {points}"
    won = doing(names, "wins", "win") if len(winners) == 1 else f"{names} share the win"
    return f"{won} with {points}"


def verdict(match: Match[S, M], wording: Wording[S, M]) -> list[str]:
    lines = wording.verdict(match.state, match.names)
    if match.take_backs:
        who = listed(list(dict.fromkeys(match.names[each.seat] for each in match.take_backs)))
        lines = [*lines, f"This game had {counted(len(match.take_backs), 'take-back')}, by {who}."]
    if tips := Counter(match.names[tip.seat] for tip in match.tips):
        takers = [f"{name} took {counted(count, 'tip')}" for name, count in tips.items()]
        lines = [*lines, f"{listed(takers)}."]
    return lines
