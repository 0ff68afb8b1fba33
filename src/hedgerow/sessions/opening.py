"""Opening any code. A game's is set against the games that this copy keeps, and may raise a question."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from secrets import token_hex
from typing import TypeAlias

from hedgerow.codes.game import GameCode
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed
from hedgerow.match.match import AnyMatch
from hedgerow.match.seats import find_people
from hedgerow.plugin import AnyPlugin
from hedgerow.sessions.away import AwaySession
from hedgerow.sessions.challenge_source import take_challenge
from hedgerow.sessions.codes import find_code, replay_code
from hedgerow.sessions.game import AnySession
from hedgerow.sessions.puzzle import PuzzleSource
from hedgerow.sessions.puzzle_sources import from_code
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.listing import SaveIndex
from hedgerow.storage.saves import SaveFile, fresh_path
from hedgerow.storage.settings import load_settings, store_settings


@dataclass(frozen=True)
class FindPuzzle:
    source: PuzzleSource


@dataclass(frozen=True)
class Play:
    session: AnySession
    news: str = ""
    """To be said first."""
    watch: bool = False
    """Whether the code has brought moves to watch."""


@dataclass(frozen=True)
class AskWho:
    """Which player is this copy? `answer` takes a name, or several with commas, and may refuse them."""

    title: str
    text: str
    names: Sequence[str]
    """The likeliest first."""
    notes: Sequence[str]
    answer: Callable[[str], "Opening"]


@dataclass(frozen=True)
class AskWhether:
    """A question, to which anything but a clear yes leaves all as it was."""

    title: str
    text: str
    yes: str
    then: Callable[[], "Opening"]


@dataclass(frozen=True)
class AskName:
    """What is a newcomer called? It may go `unasked`, as the game can be played without a name."""

    title: str
    text: str
    answer: Callable[[str], "Opening"]
    unasked: Play


Opening: TypeAlias = FindPuzzle | Play | AskWho | AskWhether | AskName


def open_code(registry: GameRegistry, text: str, who: str | None = None) -> Opening:
    """What comes of a pasted message. `who` names those at this keyboard. Raises `BadArgument`.

    Nothing is written until a front end opens the session.
    """
    code = find_code(registry, text)
    if not isinstance(code, GameCode):
        return FindPuzzle(partial(from_code, registry, code))
    if code.is_challenge:
        return _open_challenge(registry, code, who)
    return _open_turn(registry, code, who)


def _open_challenge(registry: GameRegistry, code: GameCode, who: str | None) -> Opening:
    play, settings = Play(*take_challenge(registry, code, who)), load_settings()
    if who or settings.players or (play.session.file and play.session.file.path.exists()):
        return play

    def named(name: str) -> Play:
        play = Play(*take_challenge(registry, code, name))
        store_settings(settings, settings.model_copy(update={"players": play.session.match.names}))
        return play

    text = f"{code.seats[0].name} challenges you at {registry.title(code.game)}. Your reply will name you."
    return AskName("What is your name?", text, named, play)


def _open_turn(registry: GameRegistry, code: GameCode, who: str | None) -> Opening:
    if sum(not seat.bot for seat in code.seats) < 2:
        raise BadArgument("this code is not a game between friends: only one person plays in it")
    saves = list(SaveIndex())
    sessions = [registry.resume(save.path) for save in saves if save.code_id == code.id]
    table = code.game, code.seats, code.seed
    kept = [each for each in sessions if (each.match.game.name, each.match.seats, each.match.seed) == table]
    plugin, sent = replay_code(registry, code, kept[0].plugin if kept else None)
    sent.make_forced_moves()
    if not kept:
        if any(save.id == code.id for save in saves):
            sent.id = token_hex(8)
        return _ask_who(plugin, sent) if who is None else _join(plugin, sent, who)

    # A finished save with other seats is a friend's, which came in with their history.
    playing = {each.match.away for each in kept if not each.match.over}
    own = [each for each in kept if each.match.away in playing] or kept
    # The game that agrees for longest, and of two such the one that the code simply extends.
    session = max(own, key=lambda each: (_agreed(each.match, sent), -len(each.match.steps)))
    ours = session.match
    if who is not None and find_people(ours.seats, who) != set(ours.here):
        raise BadArgument(f"in this game you are {_names(ours, ours.here)} here, for good; leave out --as")
    return _follow(session, sent)


def _ask_who(plugin: AnyPlugin, match: AnyMatch) -> AskWho:
    seats = sorted(match.people, key=lambda seat: (seat - match.seat) % len(match.seats))
    notes = [
        "to move" if seat == match.seat and not match.over else "has played" if match.choices([seat]) else ""
        for seat in seats
    ]
    yours = "shows only your hand, and plays" if match.game.has_hands else "plays"
    text = f"{match.game.title}: {listed(match.names)}. From now on this copy {yours} only your turns."
    names = [match.names[seat] for seat in seats]
    return AskWho("Which player are you?", text, names, notes, partial(_join, plugin, match))


def _join(plugin: AnyPlugin, match: AnyMatch, who: str) -> Play:
    match.mark_away(set(match.people) - find_people(match.seats, who))
    news = f"You are {_names(match, match.here)} in this game."
    if made := match.choices(match.here):
        news += f" It has moves of yours that were not made here, up to {_turn(match, made[-1])}."
    return Play(AwaySession(plugin, match, SaveFile(fresh_path(match))), news, watch=True)


def _follow(session: AnySession, sent: AnyMatch) -> Opening:
    """Set a code against the kept game that it is nearest to."""
    ours, agreed = session.match, _agreed(session.match, sent)
    if agreed == len(sent.steps):
        which = "is older than the last one" if agreed < ours.shared else "is the one that you already have"
        return Play(session, f"This code {which}, so nothing has changed.")
    strange = [n for n in sent.choices(ours.here) if n >= agreed]
    not_ours = f"moves of yours that were not made here, from {_turn(sent, strange[0])}" if strange else ""
    if agreed < len(ours.steps):
        text = f"It differs at {_turn(sent, agreed)} from the game that you have."
        text += f" It has {not_ours}." if strange else ""
        text += " If you open it, both games are kept, and a later code goes to the one that it follows."
        keep_both = partial(_take, session, sent, in_place=False)
        return AskWhether("This code contradicts your game", text, "Open it, and keep both", keep_both)
    take = partial(_take, session, sent, in_place=True)
    if strange:
        text = f"It has {not_ours}. Open it only if you made them on another machine."
        return AskWhether("This code has played for you", text, "They are mine: open it", take)
    return take()


def _take(old: AnySession, sent: AnyMatch, in_place: bool) -> Play:
    """Go on from the code, in the kept game's save or in a new one."""
    ours = old.match
    sent.mark_away(ours.away)
    sent.id = ours.id if in_place else token_hex(8)
    file, news = (old.file, "") if in_place else (SaveFile(fresh_path(sent)), "Both games are kept.")
    return Play(AwaySession(old.plugin, sent, file), news, watch=True)


def _agreed(ours: AnyMatch, theirs: AnyMatch) -> int:
    """How many moves two accounts of a game begin with in common."""
    pairs = zip(ours.steps, theirs.steps, strict=False)
    return len(list(takewhile(lambda pair: str(pair[0].move) == str(pair[1].move), pairs)))


def _turn(match: AnyMatch, move: int) -> str:
    """Whose turn a move was made in, and which of theirs."""
    seat = match.steps[move].seat
    turns = {match.game.turn(step.before) for step in match.steps[: move + 1] if step.seat == seat}
    return f"{match.names[seat]}'s turn {len(turns)}"


def _names(match: AnyMatch, seats: Collection[int]) -> str:
    return listed([match.names[seat] for seat in seats])
