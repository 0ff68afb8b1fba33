"""Work that would be repeated for every test, done once. Nothing here changes a result."""

import os
import pickle
from functools import cache

from textual.css import stylesheet
from textual.css.parse import parse

from hedgerow.cli import options
from hedgerow.files import data
from hedgerow.files.document import read_built_in
from hedgerow.games import load_plugin
from tests.support import plugin_of

_parsed = {}


def _parse_once(*source, variable_tokens, **how):
    """Parse a stylesheet for all apps at once. Its rules depend on just its source and the variables."""
    variables = tuple((name, *(token.value for token in tokens)) for name, tokens in variable_tokens.items())
    key = (source, variables, *how.items())
    if key not in _parsed:
        _parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **how))
    return _parsed[key]


@cache
def _pickled_document(path):
    return pickle.dumps(read_built_in(path))


def _read_built_in_once(path):
    """Each caller gets a copy of its own."""
    return pickle.loads(_pickled_document(path))


def _share_built_in(name, components=None):
    """Commands and apps share the built-in games, whose help takes half a second to index."""
    shared = plugin_of(name)
    if components is None or (components.data == shared.components and not components.faults):
        return shared
    return load_plugin(name, components)


def take_shortcuts():
    stylesheet.parse = _parse_once
    os.fsync = lambda descriptor: None  # it guards against a power cut, which no test makes
    data.read_built_in = _read_built_in_once
    options.load_plugin = _share_built_in
