"""Why the expert likes a move, in a sentence."""

from collections import Counter

from hedgerow.engine.words import counted, sentence
from hedgerow.games.pergola.bot.features import turns_left
from hedgerow.games.pergola.rules import moves
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.names import flower_name
from hedgerow.games.pergola.rules.outlook import Outlook
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Flower, Insect, Lantern
from hedgerow.games.pergola.rules.scoring import BONUSES, COUNTED
from hedgerow.games.pergola.rules.state import State, Task

_LONGEST = 110
_LANTERN_USES = {
    Lantern.DRIP: "a second water drip",
    Lantern.JUMP: "a second frog jump",
    Lantern.TWIN: "a second insect",
    Lantern.SWAP: "a change of action",
}


def reason(game: Pergola, view: State, move: moves.Move, end: State) -> str:
    """A sentence on what the move is good for. On a player's last turn it speaks of that turn alone.

    `end` is where the best plan that begins with the move leaves the turn.
    """
    if isinstance(move, moves.End | moves.Pass):
        return sentence(_declining(game, view, end))
    if isinstance(move, moves.Take | moves.Swap):
        return sentence(_whole_turn(game, view, end))
    after = game.advance(view, move)
    more = game.total(end, view.seat) - game.total(after, view.seat)
    own, purpose = _scoring(game, view, after), _purpose(game, view, move, after)
    if not purpose and game.total(end, view.seat) <= game.total(view, view.seat) and turns_left(view):
        purpose = _groundwork(move)
    text = f"it {' and '.join(filter(None, (own, purpose))) or 'scores nothing by itself'}"
    fuller = f"{text}; the plan adds {more} more this turn"
    return sentence(fuller if more > 0 and len(fuller) < _LONGEST else text)


def passed_over(game: Pergola, view: State, take: moves.Move) -> str:
    """A sentence on the tool with the highest badge, unless that is the one taken."""
    outlook = Outlook(game, view, whole=True)
    badges = {move: outlook.after(move).points for move in game.legal_moves(view)}
    top = max(badges, key=badges.__getitem__)
    if not isinstance(top, moves.Take) or badges[top] == badges[take]:
        return ""
    drawback = "should end lower" if turns_left(view) else "should leave rivals more"
    return f"Tool {top.space} can score {badges[top]} now, but {drawback}."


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


def _changes(game: Pergola, before: State, after: State) -> list[tuple[int, str]]:
    """The rows of the score pad that change, the greatest gain first."""
    pairs = zip(game.scorer.score(before.garden).lines, game.scorer.score(after.garden).lines, strict=True)
    changes = [(new.points - old.points, new.category) for old, new in pairs if new.points != old.points]
    return sorted(changes, key=lambda change: -change[0])


def _scoring(game: Pergola, before: State, after: State) -> str:
    """The change in score, with parts that add up to it. Empty if there is none."""
    changes = _changes(game, before, after)
    total = sum(points for points, _ in changes)
    if total <= 0:
        return f"gives up {counted(-total, 'point')}" if total else ""
    if len(changes) == 1:
        return f"scores {total} for {changes[0][1]}"
    parts = [f"{points} for {category}" for points, category in changes]
    if len(changes) > 2:
        rest = sum(points for points, _ in changes[2:])
        parts[2:] = [f"{rest} elsewhere"] * bool(rest)
    return f"scores {total} ({', '.join(parts)})"


def _whole_turn(game: Pergola, view: State, end: State) -> str:
    text = f"played as the expert plans, the turn {_scoring(game, view, end) or 'scores nothing'}"
    fuller = text + _for_later(view.garden, end.garden)
    return fuller if turns_left(view) and len(fuller) < _LONGEST else text


def _for_later(before: Garden, after: Garden) -> str:
    if len(after.pots) > len(before.pots):
        return " and fills a honey pot"
    if kept := Counter(after.lanterns) - Counter(before.lanterns):
        return f" and keeps a {min(kept)} lantern"
    if len(after.flowers.of(Flower.LAVENDER)) > len(before.flowers.of(Flower.LAVENDER)):
        return " and adds a lavender flower"
    return ""


def _purpose(game: Pergola, view: State, move: moves.Move, after: State) -> str:
    """What a move is for, if it is made for more than its points."""
    garden, pending = after.garden, after.owed[0] if after.owed else None
    match move:
        case moves.Fill(pot) if turns_left(view):
            return f"will grow with more {COUNTED[pot][1]}"
        case moves.Drip(_, str(space)) if space in BONUSES and turns_left(view):
            growth = f"will grow with more {COUNTED[BONUSES[space]][1]}"
            return growth if game.scorer.prize(garden, BONUSES[space]) else f"takes a bonus that {growth}"
        case moves.Pair(flower=True):
            bees, points = BEE_SPACES[Flower.LAVENDER], game.components.tables.full_flowers[Flower.LAVENDER]
            return f"scores {points} once it has {bees} bees"
        case moves.Pair():
            return f"needs no bees, where a flower needs {BEE_SPACES[Flower.LAVENDER]}"
        case moves.Hang(lantern) if turns_left(view):
            return f"can be spent on {_LANTERN_USES[lantern]}, on any turn"
    if pending and pending.task is Task.HONEY:
        return "fills a honey pot"
    if pending and pending.task is Task.GAIN:
        if len(pending.items) > 1:
            return "brings a choice of insect"
        insect = Insect(pending.items[0])
        return f"brings a {insect}" + (
            ", with a space waiting" if garden.home(insect).free() else ", which will be loose"
        )
    match move:
        case moves.Land(spot) | moves.Twin(spot) | moves.Flutter(_, spot) if spot.flower and turns_left(view):
            if lacking := BEE_SPACES[spot.flower] - spot.bees - 1:
                return f"leaves that {flower_name(spot.flower)} {counted(lacking, 'bee')} from scoring"
    return ""


def _groundwork(move: moves.Move) -> str:
    """What a move that scores nothing this turn does for later ones."""
    match move:
        case moves.Land(spot) | moves.Twin(spot) if spot.loose:
            return f"gives a loose {spot.insect}, which a later flutter can land"
        case moves.Land(spot) | moves.Twin(spot) | moves.Flutter(_, spot):
            return f"leaves the spaces better arranged for the next {spot.insect}"
        case moves.Jump(str()):
            return "gains nothing now, but places the frog for its next jump"
        case moves.Grow():
            return "scores nothing yet, but makes room for insects"
    return ""


def _declining(game: Pergola, view: State, end: State) -> str:
    legal = game.legal_moves(view)
    if len(legal) == 1:
        return "nothing is left to do this turn"
    if end.garden.lanterns.count(Lantern.TWIN) < view.garden.lanterns.count(Lantern.TWIN):
        return "the twin lantern is planned for a later insect this turn"
    if not turns_left(view):
        return "nothing on offer now would add to the final score"
    if not view.owed[0].flutters:
        return "the lantern should gain more on a later turn"
    swap = ", and the swap lantern is better kept" * any(isinstance(move, moves.Swap) for move in legal)
    return f"no flutter would help in the long run{swap}"
