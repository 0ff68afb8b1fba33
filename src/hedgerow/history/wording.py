"""Results and players in words, for either front end."""

from hedgerow.engine.words import counted, listed
from hedgerow.history.players import NO_NAME, Player
from hedgerow.storage.result import Result, SeatResult

NONE_YET = "No finished games yet. Each is listed here when it ends."


def ranked(result: Result) -> list[SeatResult]:
    return sorted(result.seats, key=lambda seat: (not seat.won, -seat.score))


def scored(seat: SeatResult) -> str:
    return f"{seat.name or NO_NAME} {seat.score}"


def tags(result: Result) -> list[str]:
    """What sets it apart from a plain game on the screen."""
    had = {"real box": result.with_box, "tips": result.tips, "take-back": result.take_backs}
    return [tag for tag in had if had[tag]]


def summary(result: Result) -> str:
    """The scores, the winner, and who had help."""
    sentences = [", ".join(map(scored, ranked(result)))]
    if len(result.seats) > 1:
        winners = [seat.name for seat in result.seats if seat.won]
        sentences.append(f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}")
    for seat in result.seats:
        counts = {"tip": seat.tips, "take-back": seat.take_backs}
        if had := [counted(count, word) for word, count in counts.items() if count]:
            sentences.append(f"{seat.name or 'It'} had {listed(had)}")
    if result.with_box:
        sentences.append("Played with the real box")
    return ". ".join(sentences) + "."


def best(player: Player) -> str:
    return f"{player.best.score}{' aided' if player.best.aided else ''}"
