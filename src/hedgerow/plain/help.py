"""A page of help as lines to be read aloud. Pictures give way to their captions."""

from hedgerow.drawing.palette import Look
from hedgerow.engine.words import sentence, slug
from hedgerow.help.layout import lay_out
from hedgerow.help.printing import NoSuchTopic, contents, look_up
from hedgerow.help.topics import Manual

_WIDTH = 78


def help_on(manual: Manual, query: str) -> list[str]:
    try:
        page = contents(manual, "help") if slug(query) == "contents" else look_up(manual, query)
    except NoSuchTopic as error:
        return [sentence(str(error))]
    return str(lay_out(page, _WIDTH, Look(colours="none"), pictures=False).canvas).splitlines()
