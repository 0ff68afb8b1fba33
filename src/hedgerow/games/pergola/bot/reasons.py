"""Why the expert likes a move, in a sentence."""

from hedgerow.engine.words import a_or_an, counted, listed, sentence
from hedgerow.games.pergola.bot.features import turns_left
from hedgerow.games.pergola.rules import moves
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.names import flower_name
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Dragonfly, Flower, Insect, Lantern
from hedgerow.games.pergola.rules.scoring import BONUSES, COUNTED, things
from hedgerow.games.pergola.rules.state import State, Task

_LANTERN_USES = {
    Lantern.DRIP: "a second water drip",
    Lantern.JUMP: "a second frog jump",
    Lantern.TWIN: "a second insect",
    Lantern.SWAP: "a change of action",
}


def reason(game: Pergola, view: State, move: moves.Move, end: State) -> str:
    """A sentence on what the move is good for.

    `end` is where the best plan that begins with the move leaves the turn.
    """
    if isinstance(move, moves.End | moves.Pass):
        return sentence(_declining(game, view))
    after = game.advance(view, move)
    if isinstance(move, moves.Take | moves.Swap):
        return sentence(_whole_turn(game, view, end))
    if purpose := _purpose(game, view, move, after):
        return sentence(purpose)
    if gains := _gains(game, view, after):
        more = game.total(end, view.seat) - game.total(after, view.seat)
        return sentence(f"it scores {gains}" + (f", with {more} more to come this turn" if more > 0 else ""))
    if gains := _gains(game, view, end):
        return sentence(f"it leads to {gains} this turn")
    return sentence(_groundwork(move))


def change_of_plan(game: Pergola, old: State, new: State) -> str:
    """A sentence on how two plans differ, given where they leave the turn.

    Only what a reason can foretell is compared.
    """
    if more := game.total(new, new.seat) - game.total(old, old.seat):
        return f"The plan has changed, to score {abs(more)} {'more' if more > 0 else 'less'} this turn."
    return (
        "" if _foretold(game, old) == _foretold(game, new) else "The plan has changed, for the same points."
    )


def _foretold(game: Pergola, end: State) -> object:
    garden = end.garden
    points = [line.points for line in game.scorer.score(garden).lines]
    return points, len(garden.pots), sorted(garden.lanterns), len(garden.flowers.of(Flower.LAVENDER))


def _gains(game: Pergola, before: State, after: State) -> str:
    """The two rows of the score pad that grow most, and what the rest add."""
    pairs = zip(game.scorer.score(before.garden).lines, game.scorer.score(after.garden).lines, strict=True)
    rises = sorted([(new.points - old.points, new.category) for old, new in pairs], key=lambda rise: -rise[0])
    most = [f"{points} for {category}" for points, category in rises[:2] if points > 0]
    rest = sum(points for points, _ in rises[2:] if points > 0)
    return listed([*most, f"{rest} more"] if rest else most)


def _whole_turn(game: Pergola, view: State, end: State) -> str:
    points, gains = game.total(end, view.seat) - game.total(view, view.seat), _gains(game, view, end)
    text = (
        f"the turn can score {points}, with {gains}"
        if gains
        else "it scores nothing yet, but builds for later"
    )
    if not turns_left(view):
        return text
    before, after = view.garden, end.garden
    if len(after.pots) > len(before.pots):
        return f"{text}, and fills a honey pot"
    if kept := [
        lantern
        for lantern in after.lanterns
        if after.lanterns.count(lantern) > before.lanterns.count(lantern)
    ]:
        return f"{text}, and keeps a {kept[0]} lantern"
    if len(after.flowers.of(Flower.LAVENDER)) > len(before.flowers.of(Flower.LAVENDER)):
        return f"{text}, and adds a lavender flower"
    return text


def _purpose(game: Pergola, view: State, move: moves.Move, after: State) -> str:
    """What a move is for, if it is made for more than its points."""
    tables, garden = game.components.tables, after.garden
    small = tables.dragonflies[Dragonfly.SMALL]
    match move:
        case moves.Fill(pot):
            counts = counted(things(garden, pot), *COUNTED[pot])
            growth = ", and more will add to it" if turns_left(view) else ""
            return f"it scores {game.scorer.prize(garden, pot)} for your {counts}{growth}"
        case moves.Pair(flower=True):
            bees, points = BEE_SPACES[Flower.LAVENDER], tables.full_flowers[Flower.LAVENDER]
            return f"filled with {bees} bees it will score {points}, where a dragonfly scores {small}"
        case moves.Pair():
            return f"it is sure of {small}, and another flower would be hard to fill with bees"
        case moves.Hang(lantern):
            return f"it gives you {_LANTERN_USES[lantern]} when you want one"
        case moves.Drip(_, str(space)) if space in BONUSES:
            counts = counted(things(garden, BONUSES[space]), *COUNTED[BONUSES[space]])
            points = game.scorer.prize(garden, BONUSES[space])
            return f"it scores {points} for your {counts}, and you choose an insect"
    if after.owed and after.owed[0].task is Task.HONEY:
        return (
            f"it makes {counted(garden.flowers.on_buttercups, 'bee')} on buttercups, which fills a honey pot"
        )
    if after.owed and after.owed[0].task is Task.GAIN and len(after.owed[0].items) == 1:
        return _gaining(game, view, Insect(after.owed[0].items[0]), after)
    return ""


def _gaining(game: Pergola, view: State, insect: Insect, after: State) -> str:
    now = game.total(after, view.seat)
    landings = [game.total(game.advance(after, move), view.seat) - now for move in game.legal_moves(after)]
    if max(landings) > 0:
        use = f"which can score {max(landings)} at once"
    elif after.garden.home(insect).free():
        use = "which has a space waiting"
    else:
        use = "to wait loose for a flutter"
    gains = _gains(game, view, after)
    return f"it {f'scores {gains} and ' if gains else ''}brings {a_or_an(insect)}, {use}"


def _groundwork(move: moves.Move) -> str:
    match move:
        case moves.Land(spot) | moves.Twin(spot) | moves.Flutter(_, spot):
            return _settling(spot)
        case moves.Jump():
            return "it puts the frog in the best place for its next jump"
        case moves.Grow():
            return "it scores nothing yet, but makes room for insects"
    return "it scores nothing yet, but brings an insect"


def _settling(spot: Spot) -> str:
    if spot.loose:
        return f"a loose {spot.insect} can flutter to a space later, and counts for an insect set"
    if spot.flower and (lacking := BEE_SPACES[spot.flower] - spot.bees - 1):
        return f"that {flower_name(spot.flower)} will then be {counted(lacking, 'bee')} from scoring"
    return f"it scores no more now, but leaves a better space free for the next {spot.insect}"


def _declining(game: Pergola, view: State) -> str:
    if len(game.legal_moves(view)) == 1:
        return "nothing is left to do this turn"
    if view.owed[0].flutters:
        return "no flutter would leave your insects better placed"
    return (
        "the lantern should gain you more on a later turn"
        if turns_left(view)
        else "the lantern would gain you nothing"
    )
