"""Results and players in words, for either front end."""

from hedgerow.drawing.text import Span
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, listed
from hedgerow.history.gaps import FEWEST_GAMES, Comparison
from hedgerow.history.players import NO_NAME, Player
from hedgerow.match.challenge import Challenger
from hedgerow.storage.result import MOST_STARS, Result, SeatResult

NONE_YET = "No finished games yet. Each is listed here when it ends."


def ranked(result: Result) -> list[SeatResult]:
    return sorted(result.seats, key=lambda seat: (not seat.won, -seat.score))


def scored(seat: SeatResult) -> str:
    return f"{seat.name or NO_NAME} {seat.score}"


def tags(result: Result) -> list[str]:
    """What sets it apart from a plain game on the screen."""
    had = {
        "daily": result.daily,
        "real box": result.with_box,
        "tips": result.tips,
        "take-back": result.take_backs,
    }
    return [tag for tag in had if had[tag]]


def summary(result: Result) -> str:
    """The scores, the winner, and who had help."""
    sentences = [", ".join(map(scored, ranked(result)))]
    if len(result.seats) > 1:
        winners = [seat.name for seat in result.seats if seat.won]
        sentences.append(f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}")
    for seat in result.seats:
        if seat.aided:
            sentences.append(f"{seat.name or 'It'} had {aids(seat)}")
    if daily := result.daily:
        par = "" if daily.par is None else f", par {daily.par}"
        sentences.append(f"Daily deal of {daily.day}, try {daily.number}{par}")
    if result.with_box:
        sentences.append("Played with the real box")
    return ". ".join(sentences) + "."


def aids(player: SeatResult | Challenger[S, M]) -> str:
    counts = {"tip": player.tips, "take-back": player.take_backs}
    return listed([counted(count, word) for word, count in counts.items() if count])


def stars(won: int, gap: str = "") -> list[Span]:
    return [(f"★{gap}" * won, "bold gold"), (f"·{gap}" * (MOST_STARS - won), "faint")]


def margin(score: int, par: int) -> str:
    gap = f"{score - par} better than" if score > par else f"{par - score} short of"
    return f"{'level with' if score == par else gap} par ({par})"


def against_par(result: Result) -> str:
    score = result.player.score
    return counted(score, "point") + ("" if result.par is None else f", {margin(score, result.par)}")


def to_share(title: str, about: str, outcome: str, arguments: str) -> str:
    """Three lines for a chat: what was played, how it went, and the command that plays it."""
    return f"Hedgerow: {title}, {about}\n{outcome}\nhedgerow {arguments}"


def deal_to_share(title: str, result: Result) -> str:
    """It names no move or piece, and owns up to any help, earlier try or lateness."""
    daily, seat = result.daily, result.player
    assert daily is not None
    how = [
        "First try" if daily.number == 1 else f"Try {daily.number}",
        f"with {aids(seat)}" if seat.aided else "unaided",
        *(["late"] if daily.late else []),
    ]
    outcome = f"{against_par(result)}. {', '.join(how)}"
    return to_share(title, f"daily deal {daily.day}", outcome, f"play {result.game} --date {daily.day}")


def against_expert(comparison: Comparison) -> tuple[str, str]:
    """Where the player trails, and what that rests on."""
    games, left_out = comparison.games, comparison.left_out
    worst = [gap.kind for gap in comparison.trailing[:2]]
    if games < FEWEST_GAMES:
        verdict = f"It takes {FEWEST_GAMES} games to tell a weakness from luck."
    else:
        verdict = f"Trails most in {listed(worst)}." if worst else "No shortfall is clear of luck yet."
    basis = {
        f"From {counted(games, 'game')}, against the expert's means at tables of the same size.": games,
        f"{counted(left_out, 'old game')} left out.": left_out,
    }
    return verdict, " ".join(words for words, count in basis.items() if count)


def best(player: Player) -> str:
    return f"{player.best.score}{' aided' if player.best.aided else ''}"
