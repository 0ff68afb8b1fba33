"""The two rows under the board, and the keys."""

from collections.abc import Iterator

from hedgerow.drawing.board import KeyHint, Prompt
from hedgerow.drawing.text import Line, Span, shorten, width, wrap
from hedgerow.engine.words import sentence
from hedgerow.games.pergola.board.cursor import Cursor
from hedgerow.games.pergola.board.menus import OFFERED, Menu, Option
from hedgerow.games.pergola.board.notes import Notes
from hedgerow.games.pergola.board.targets import Perch, Target, TargetKind, is_a
from hedgerow.games.pergola.board.tools import discarded
from hedgerow.games.pergola.rules.moves import END, PASS, Take
from hedgerow.games.pergola.rules.names import action_name
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.moves import best_words
from hedgerow.games.pergola.wording.pieces import tool_name
from hedgerow.games.pergola.wording.wording import PergolaWording

_ROOM = 78
SCORING_KEY = "s"
_SCORING = KeyHint(SCORING_KEY, "scoring")


def prompt(wording: PergolaWording, notes: Notes, cursor: Cursor, preview: State) -> Prompt:
    labels = (option.label for option in cursor.offer.options) if cursor.offer else ()
    return _words(wording, notes, cursor, preview)._replace(capitals="".join(filter(str.isalpha, labels)))


def _words(wording: PergolaWording, notes: Notes, cursor: Cursor, preview: State) -> Prompt:
    menu, option, inputs = cursor.menu, cursor.option, cursor.inputs
    keys = list(_keys(cursor))
    if menu is None or option is None:
        return Prompt(_note(notes, cursor.looking_at), keys)
    game = wording.game
    change = game.total(preview, inputs.seat) - game.total(inputs.view, inputs.seat) if inputs.points else 0
    if cursor.hovered:
        return Prompt(_note(notes, cursor.hovered), keys, change or None)
    if cursor.view.taken is None and isinstance(take := option.moves[0], Take):
        ready = cursor.outlook.at_action(take)
        return Prompt(_pick(wording.task(menu.state), notes, option, take, ready), keys)
    task = menu.task or wording.task(menu.state)
    if len(option.moves) > 1:
        task = (
            f"{sentence(wording.move(inputs.view, option.moves[0]))[:-1]}, then {task[0].lower()}{task[1:]}"
        )
    heading: list[Span] = [(task, "bold")]
    aside = [(f"  {menu.aside}", "bold gold")] if menu.aside else []
    lettered = any(each.label.isalpha() for each in menu.options)
    hint = aside or [("  Use the arrows, or Shift+letter.", "dim")] * lettered
    deed = _deed(wording, notes, menu, option)
    scored = inputs.points and not option.shut
    best = [_at_best(option)] if scored and option.best.points != change else []
    gains = [*(_gains(wording, cursor, preview) if scored else ()), *best]
    # The fullest wording that fits.
    wordings: list[list[Line]] = [
        [[*heading, *hint], [deed, *gains]],
        [[(f"{task} ", "bold"), deed], [(text.lstrip(), ink) for text, ink in gains[:1]] + gains[1:] + aside],
        [[(f"{task} ", "bold"), deed, *gains, *aside]],
        [[deed, *gains, *aside]],
        [[deed, *best, *aside]],
    ]
    fitting = (lines for lines in wordings if sum(len(wrap(line, _ROOM)) for line in lines) <= 2)
    return Prompt(next(fitting, [[(shorten(deed[0], 2 * _ROOM - 20), deed[1])]]), keys, change or None)


def _pick(task: str, notes: Notes, option: Option, take: Take, ready: State) -> list[Line]:
    view, action = notes.view, notes.components.actions[take.space - 1]
    tool = view.row[take.space - 1]
    assert tool
    first: list[Span] = [(f"{task} ", "bold"), (sentence(f"take {tool_name(tool)}"), "")]
    if notes.inputs.points:
        first.append(
            _at_best(option)
            if option.best.whole
            else (f"  {option.best.points:+} for the items alone", "good")
        )
    offer = notes.offer(action, ready)
    gone = discarded(view, take.space)
    warning = f" ✗ Discards tool {gone}." if gone else ""
    then = shorten(f"Then {action_name(action)}, {offer}.", _ROOM - len(warning))
    return [first[width(first) > _ROOM :], [(then, ""), (warning, "bad")]]


def _note(notes: Notes, target: Target | None) -> list[Line]:
    lines = notes.on(target).lines
    if lines and len(lines[0]) > _ROOM:
        return [shorten(lines[0], 2 * _ROOM - 20)]
    return [[(shorten(line, _ROOM), ink)] for line, ink in zip(lines, ("text", "dim"), strict=False)]


def _deed(wording: PergolaWording, notes: Notes, menu: Menu, option: Option) -> Span:
    if option.shut:
        return f"✗ {notes.on(option.target).lines[0]}", "bad"
    if option.then:
        doing = "Move the" if isinstance(option.target, Perch) else "Drip"
        return f"{doing} {option.caption}.", ""
    if option.moves != (END,):
        return sentence(wording.move(menu.state, option.moves[-1])), ""
    view = menu.state
    if view.turn + 1 == view.last_turn:
        return "This ends the game.", "dim"
    if menu.declines and view.owed[0].task in OFFERED and view.turn + len(view.gardens) < view.last_turn:
        return "Keep it for later, and end the turn.", ""
    return "The tools slide along when the turn ends.", "dim"


def _gains(wording: PergolaWording, cursor: Cursor, preview: State) -> Iterator[Span]:
    seat, score = cursor.inputs.seat, wording.game.scorer.score
    lines = zip(score(cursor.view.gardens[seat]).lines, score(preview.gardens[seat]).lines, strict=True)
    for before, after in lines:
        if gain := after.points - before.points:
            yield f"  {after.category}\u00a0{gain:+}", "good" if gain > 0 else "bad"


def _at_best(option: Option) -> Span:
    return f"  {best_words(option.best)}", "good" if option.best.points > 0 else "dim"


def _looking(cursor: Cursor) -> str:
    """The same for every tool, or the footer would shift and be sent again at each move of the cursor."""
    return "see action" if is_a(cursor.target, TargetKind.TOOL) else "look"


def _keys(cursor: Cursor) -> Iterator[KeyHint]:
    menu, option = cursor.menu, cursor.option
    if menu is None or option is None:
        yield KeyHint("arrows", "look")
        if cursor.menus:
            yield KeyHint("tab", cursor.menus[0].name)
        yield _SCORING
        return
    if len(menu.options) > 1:
        yield KeyHint("arrows", "move")
    yield KeyHint("enter", menu.name if menu.declines else "end turn" if option.moves == (END,) else "choose")
    if cursor.decline and option.moves != (cursor.decline,):
        yield KeyHint("space", "keep lantern" if cursor.decline == PASS else "end turn")
    following = cursor.menus[cursor.tab + 1 :]
    yield KeyHint("tab", following[0].name if following else _looking(cursor))
    yield _SCORING
