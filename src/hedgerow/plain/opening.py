"""Opening a code, by lines."""

from contextlib import suppress

from hedgerow.codes.word import BadCode
from hedgerow.engine.errors import BadArgument, HedgerowError
from hedgerow.engine.words import sentence
from hedgerow.plain.console import Console
from hedgerow.plain.playing import table_for
from hedgerow.plain.puzzle import PlainPuzzle
from hedgerow.plain.waiting import waiting_for
from hedgerow.sessions.opening import AskName, AskWhether, AskWho, FindPuzzle, Opening, Play, open_code
from hedgerow.sessions.registry import GameRegistry

_LINES_KEPT = 30
"""As many as the longest code is broken into."""


def paste_code(registry: GameRegistry, console: Console) -> None:
    console.say("Paste or type the code, or the whole message. Or type quit.")
    lines: list[str] = []
    with suppress(EOFError):
        while (line := console.ask()).casefold() != "quit":
            lines = [*lines, line][-_LINES_KEPT:]
            try:
                follow(_open_last(registry, lines), console)
                return
            except HedgerowError as error:
                # A line that ends in a colon only leads up to the code.
                if line and not line.endswith(":"):
                    console.say(sentence(str(error)))


def _open_last(registry: GameRegistry, lines: list[str]) -> Opening:
    """Open the code that ends in the last line. It may have been broken over those before."""
    try:
        return open_code(registry, lines[-1])
    except BadCode:
        with suppress(BadCode):
            return open_code(registry, " ".join(lines))
        raise


def follow(opening: Opening, console: Console) -> bool:
    """Ask what has to be asked, and play. Returns whether the code was opened."""
    match opening:
        case FindPuzzle(source):
            PlainPuzzle(waiting_for(source), console).run()
        case Play(session, news):
            table_for(session, console, news).run()
        case AskName(unasked=play):
            # Whether it asks would depend on the settings, which a script can't know.
            console.say(f"You play as {play.session.match.names[0]}. For another name, add --as NAME.")
            follow(play, console)
        case AskWho() | AskWhether():
            if answered := _answer(opening, console):
                return follow(answered, console)
            console.say("The code was not opened, and nothing has changed.")
            return False
    return True


def _answer(question: AskWho | AskWhether, console: Console) -> Opening | None:
    with suppress(EOFError):
        if isinstance(question, AskWho):
            return _ask_who(question, console)
        console.say(f"{question.title}. {question.text}", "Open it? Type yes or no.")
        if console.agrees():
            return question.then()
    return None


def _ask_who(question: AskWho, console: Console) -> Opening | None:
    console.say(question.text, f"{question.title} Type a number or a name, or several names with commas.")
    numbered = {str(number): name for number, name in enumerate(question.names, 1)}
    for (number, name), note in zip(numbered.items(), question.notes, strict=True):
        console.say(f"  {number}. {name}" + (f" ({note})" if note else ""))
    while (line := console.ask()).casefold() != "quit":
        try:
            return question.answer(numbered.get(line, line))
        except BadArgument as error:
            console.say(sentence(str(error)))
    return None
