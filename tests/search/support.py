"""Tables of bots, and boxes with edited components."""

from copy import deepcopy

from hedgerow.engine.chance import Chance
from hedgerow.files.document import Document
from hedgerow.games import open_box, read_components
from hedgerow.search.bots import choose

GAMES = ["village-green", "pergola"]


def edited_box(name, change):
    data = deepcopy(read_components(name).data)
    change(data)
    return open_box(name, Document(data, {(): "edited"}))


def bot_move(box, bot, state, seed=0):
    game = box.game
    return choose(bot, game, box.strategy, game.view(state, game.to_move(state)), Chance(seed))


def bot_turn(box, bot, state):
    """The notation of each of the bot's moves this turn, and the state after them."""
    game, turn, made = box.game, box.game.turn(state), []
    while game.turn(state) == turn and not game.is_over(state):
        move = bot_move(box, bot, state)
        made.append(str(move))
        state = game.apply(state, move)
    return made, state


def bot_game(box, bots, seed, limit=2000):
    """The moves of a whole game, and its end."""
    game, state, moves = box.game, box.game.new(len(bots), seed), []
    while not game.is_over(state):
        assert len(moves) < limit, "the table has stalled"
        moves.append(bot_move(box, bots[game.to_move(state)], state, len(moves)))
        state = game.apply(state, moves[-1])
    return moves, state
