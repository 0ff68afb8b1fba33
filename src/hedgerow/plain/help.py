"""A page of help as lines to be read aloud. Pictures give way to their captions."""

from hedgerow.engine.words import sentence, slug
from hedgerow.help.lookup import NoSuchTopic, contents, look_up
from hedgerow.help.printing import page_lines
from hedgerow.help.topics import Manual

_WIDTH = 78


def help_on(manual: Manual, query: str) -> list[str]:
    if slug(query) == "contents":
        return page_lines(contents(manual, "help"), _WIDTH, pictures=False)
    try:
        page, lead, more = look_up(manual, query, "help")
    except NoSuchTopic as error:
        return [sentence(str(error))]
    return page_lines(page, _WIDTH, pictures=False, lead=lead, more=more)
