"""Ratings in words, for either front end."""

from collections.abc import Mapping, Sequence

from hedgerow.drawing.text import shorten
from hedgerow.engine.words import counted
from hedgerow.history.bot_ratings import bot_ratings, win_chance
from hedgerow.history.ratings import Rating, ratings

_EVEN = 0.35
"""The least chance that either side has in an even game."""
_BRIEF_NAME = 6
_LATEST = 10


def rated(rating: Rating) -> str:
    return f"{rating.points}{', provisional' if rating.provisional else ''}"


def rating_note(rating: Rating) -> str:
    return f"{'provisional ' * rating.provisional}rating {_changed(rating)}"


def _changed(rating: Rating) -> str:
    return f"{rating.points} ({rating.change:+})"


def rating_remarks(after: Mapping[int, Rating], names: Sequence[str], brief: bool = False) -> list[str]:
    """What a game did to the ratings in these seats. To be `brief`, it gives only the changes."""
    if brief and after:
        changes = (f"{shorten(names[seat], _BRIEF_NAME)} {each.change:+}" for seat, each in after.items())
        return [f"Rating: {', '.join(changes)}."]
    groups: dict[str, list[str]] = {"Rating": [], "Provisional rating": []}
    for seat, rating in after.items():
        groups["Provisional rating" if rating.provisional else "Rating"].append(
            f"{names[seat]} {_changed(rating)}"
        )
    said = [f"{kind}{'s' * (len(each) > 1)}: {', '.join(each)}." for kind, each in groups.items() if each]
    return said or ["Not rated."]


def even_game(game: str, rating: Rating) -> str:
    """The bot that would make an even game of two, or else the nearest. It follows a name and a colon."""
    chances = {bot: win_chance(rating.mean - fixed) for bot, fixed in bot_ratings(game).items()}
    nearest = min(chances, key=lambda bot: abs(chances[bot] - 0.5))
    odds = f"{_percent(chances[nearest])} to win"
    weaker = [bot for bot in chances if chances[bot] > 0.5]
    stronger = [bot for bot in chances if bot not in weaker]
    if _EVEN <= chances[nearest] <= 1 - _EVEN:
        return f"the {nearest} bot makes an even game, {odds}."
    if not weaker or not stronger:
        return f"even the {nearest} bot is {'weaker' if weaker else 'stronger'}, {odds}."
    easy, hard = weaker[-1], stronger[0]
    return f"no bot is even. {_percent(chances[easy])} to beat {easy}, {_percent(chances[hard])} {hard}."


def _percent(chance: float) -> str:
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def rating_lines(game: str) -> list[str]:
    """Everyone's rating among the bots', highest first."""
    people = ratings(game).people.values()
    rows = [(fixed, f"{bot.title()} bot: {fixed}, fixed") for bot, fixed in bot_ratings(game).items()]
    for name, so_far in people:
        latest = ", ".join(str(rating.points) for rating in so_far[-_LATEST:])
        games = counted(len(so_far), "rated game")
        rows.append((so_far[-1].points, f"{name}: {rated(so_far[-1])}, after {games}. Lately: {latest}"))
    rows.sort(key=lambda row: -row[0])
    return ["  Ratings", *(f"    {line}" for _, line in rows)] if people else []
