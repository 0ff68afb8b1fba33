"""The history, by lines."""

from collections.abc import Iterator, Sequence

from hedgerow.engine.words import counted
from hedgerow.history.players import Player, players
from hedgerow.history.wording import NONE_YET, best, summary
from hedgerow.plain.console import Console
from hedgerow.sessions.history import catch_up
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import read_results, take_in
from hedgerow.storage.result import Result

_LATEST_SCORES = 10


def show_history(registry: GameRegistry, console: Console) -> None:
    catch_up(registry)
    console.say(*history_lines(registry, read_results()[::-1]), *filter(None, [take_in()]))


def history_lines(registry: GameRegistry, results: Sequence[Result]) -> Iterator[str]:
    """Results are oldest first, so that the latest and the players' figures are left on the screen."""
    if not results:
        yield NONE_YET
    for result in results:
        yield f"{result.date}  {registry.title(result.game)}: {summary(result)}"
    for game in registry.listings:
        if played := [result for result in results if result.game == game.name]:
            yield from ("", f"{game.title}, {counted(len(played), 'game')}")
            for player in players(played):
                yield from _player_lines(player)


def _player_lines(player: Player) -> Iterator[str]:
    games, wins = counted(len(player.seats), "game"), counted(player.wins, "win")
    yield f"  {player.name}: {games}, {wins}, mean {player.mean:.1f}, best {best(player)}"
    yield f"    Latest scores, oldest first: {', '.join(map(str, player.scores[-_LATEST_SCORES:]))}"
    if means := player.category_means:
        yield f"    Means: {', '.join(f'{category} {mean:.1f}' for category, mean in means.items())}"
    for rival in player.rivalries:
        yield f"    Against {rival.name}: won {rival.won}, drew {rival.drawn}, lost {rival.lost}"
