"""Set-up's line about the bot that would make an even game."""

from functools import partial

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from hedgerow.drawing.text import shorten
from hedgerow.engine.words import possessive
from hedgerow.history.players import Identity
from hedgerow.history.rating_words import even_game, rated
from hedgerow.history.ratings import Ratings, ratings
from hedgerow.tui.work import Job

_NAME = 10


class EvenGame(Static):
    """It is blank until the ratings are worked out, and for a person who has none."""

    def __init__(self) -> None:
        super().__init__()
        self._game = self._person = ""
        self._ratings: dict[str, Ratings] = {}

    def suggest(self, game: str, person: str) -> None:
        if game not in self._ratings:
            self._ratings[game] = Ratings({}, {})
            Job(self, partial(ratings, game), partial(self._learn, game), lambda _: None)
        self._game, self._person = game, person
        advice = figure = ""
        if person and (player := self._ratings[game].people.get(Identity.named(person))):
            name = shorten(person, _NAME)
            advice = f"{name}: {even_game(game, player.rating)}"
            figure = f"{possessive(name)} rating is {rated(player.rating)}"
        self.update(Content(advice), layout=False)
        self.query_ancestor(".panel", Widget).border_subtitle = Content(figure)

    def _learn(self, game: str, found: Ratings) -> None:
        self._ratings[game] = found
        self.suggest(self._game, self._person)
