"""What the score pad says in and under its answer field."""

from collections.abc import Sequence

from hedgerow.drawing.text import Line, Span, shorten, width
from hedgerow.engine.game import M, S
from hedgerow.pad.support import Choice
from hedgerow.sessions.pad import EntryPreview, PadSession


def what_enter_does(pad: PadSession[S, M], value: str, room: int) -> str:
    whose = f"{shorten(pad.names[pad.seat], 16)}, {pad.fields.index(pad.field) + 1} of {len(pad.fields)}"
    if pad.complete:
        before, after = f" {whose}: ", ". Type to change, or Enter to finish"
    else:
        before, after = f" {whose}. Type an answer, or Enter for ", ""
    return before + shorten(value or "none", room - width(before + after)) + after


def remark(
    pad: PadSession[S, M], trial: EntryPreview[S] | None, choices: Sequence[Choice], chosen: int
) -> Line:
    """While an answer is typed, what it would bring. Otherwise a warning that stands, or the points."""
    known = pad.doubts(pad.seat)
    if trial:
        doubts = [each for each in pad.doubts(pad.seat, trial.sheets) if each not in known]
    else:
        doubts = [each for each in known if each.field == pad.field] or known
    warning = [(f"Check {each.field.name}: {each.text}", "orange") for each in doubts[-1:]]
    return [*_choice(choices, chosen), *warning] or [(_arithmetic(pad, trial), "dim")]


def _choice(choices: Sequence[Choice], chosen: int) -> list[Span]:
    if not choices:
        return []
    _, label, note = choices[chosen]
    others = f" ({chosen + 1} of {len(choices)})" if choices[1:] else ""
    return [(label, "bold"), (f"{f': {note}' if note else ''}{others}  ", "dim")]


def _arithmetic(pad: PadSession[S, M], trial: EntryPreview[S] | None) -> str:
    game = pad.plugin.game
    lines = game.scores(pad.state)[pad.seat].lines
    if not trial:
        return ", ".join(f"{line.category} {line.points}" for line in lines if line.points)
    changed = [line for line in game.scores(trial.state)[pad.seat].lines if line not in lines]
    return "; ".join(f"{line.category} {line.points} ({line.working})" for line in changed if line.working)
