"""Tables of bots, and plugins with edited components."""

from copy import deepcopy

from hedgerow.bots.levels import choose
from hedgerow.engine.chance import Chance
from hedgerow.files.document import Document
from hedgerow.games import load_plugin, read_components

GAMES = ["village-green", "pergola"]


def edited_plugin(name, change):
    data = deepcopy(read_components(name).data)
    change(data)
    return load_plugin(name, Document(data, {(): "edited"}))


def bot_move(plugin, bot, state, seed=0):
    game = plugin.game
    return choose(bot, game, plugin.strategy, game.view(state, game.to_move(state)), Chance(seed))


def bot_turn(plugin, bot, state, seed=0):
    """The notation of each of the bot's moves this turn, and the state after them."""
    game, turn, made = plugin.game, plugin.game.turn(state), []
    while game.turn(state) == turn and not game.is_over(state):
        move = bot_move(plugin, bot, state, seed)
        made.append(str(move))
        state = game.apply(state, move)
    return made, state


def bot_game(plugin, bots, seed, limit=2000):
    """The moves of a whole game, and its end."""
    game, state, moves = plugin.game, plugin.game.new(len(bots), seed), []
    while not game.is_over(state):
        assert len(moves) < limit, "the table has stalled"
        moves.append(bot_move(plugin, bots[game.to_move(state)], state, len(moves)))
        state = game.apply(state, moves[-1])
    return moves, state
