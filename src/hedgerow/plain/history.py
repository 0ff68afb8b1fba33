"""The history, by lines."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from hedgerow.engine.words import counted
from hedgerow.history.gaps import compare, expert_figures
from hedgerow.history.players import Player, players
from hedgerow.history.rating_words import rating_lines
from hedgerow.history.wording import NONE_YET, against_expert, best, summary
from hedgerow.plain import report
from hedgerow.plain.console import Console
from hedgerow.plain.review import review_offer
from hedgerow.sessions.history import index_saves, open_pad_of, open_result, why_no_boards
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.result import Result

_LATEST_SCORES = _LATEST_GAMES = 10


def show_history(registry: GameRegistry, console: Console) -> None:
    problem = index_saves(registry)
    results = read_results()
    console.say(*history_lines(registry, results[::-1]), *filter(None, [problem or load_history().problem]))
    kept = (each for each in results if not why_no_boards(each))
    if latest := list(islice(kept, _LATEST_GAMES)):
        choices = [
            (entry_line(registry, each), partial(_show_game, registry, each, console)) for each in latest
        ]
        console.say("")
        console.choose("For a game's boards and scores, type its number. The latest is first.", choices)


def _show_game(registry: GameRegistry, past: Result, console: Console) -> None:
    session = (
        open_pad_of(registry, past, finished=True).game() if past.with_box else open_result(registry, past)
    )
    match = session.match
    console.say(*session.plugin.wording.position(match.view(), match.names, True))
    console.say("", *report.result(session), *review_offer(session))


def entry_line(registry: GameRegistry, result: Result) -> str:
    return f"{result.date}  {registry.title(result.game)}: {summary(result)}"


def history_lines(registry: GameRegistry, results: Sequence[Result]) -> Iterator[str]:
    """The history as text, oldest first, so that the latest results are left on the screen."""
    if not results:
        yield NONE_YET
    yield from (entry_line(registry, result) for result in results)
    for game in registry.listings:
        if played := [result for result in results if result.game == game.name]:
            yield from ("", f"{game.title}, {counted(len(played), 'game')}")
            for player in players(played):
                yield from _player_lines(player, game.name)
            yield from rating_lines(game.name)


def _player_lines(player: Player, game: str) -> Iterator[str]:
    games, wins = counted(len(player.seats), "game"), counted(player.wins, "win")
    yield f"  {player.name}: {games}, {wins}, mean {player.mean:.1f}, best {best(player)}"
    yield f"    Latest scores, oldest first: {', '.join(map(str, player.scores[-_LATEST_SCORES:]))}"
    comparison = compare(player, expert_figures(game))
    if means := [f"{gap.kind} {gap.mean:.1f} ({gap.lead:+z.1f})" for gap in comparison.gaps]:
        yield f"    Means, and gaps to the expert: {', '.join(means)}"
    yield f"    {' '.join(against_expert(comparison))}"
    for rival in player.rivalries:
        yield f"    Against {rival.name}: won {rival.won}, drew {rival.drawn}, lost {rival.lost}"
