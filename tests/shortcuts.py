"""Work that would be repeated for every test, done once. Nothing here changes a result."""

import pickle
from functools import cache

from textual import _callback
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet

from hedgerow.cli import options
from hedgerow.files import data
from hedgerow.files.document import read_built_in
from hedgerow.games import load_plugin
from tests.support import plugin_of

_parse_rules, _count_parameters = Stylesheet._parse_rules, _callback._count_parameters
_parsed, _counted = {}, {}


def _parse_once(stylesheet, *source, **how):
    """Textual keeps parsed rules for one app only. They depend on just the source and the variables."""
    rules = _parsed.setdefault(frozenset(stylesheet._variables.items()), {})
    key = (source, *how.items())
    if key not in rules:
        rules[key] = _parse_rules(stylesheet, *source, **how)
    return rules[key]


def _count_once(callback):
    """Textual inspects the signature of each callback, every time that it is posted."""
    if not hasattr(callback, "__code__") or hasattr(callback, "__wrapped__"):
        return _count_parameters(callback)
    key = (callback.__code__, hasattr(callback, "__self__"))
    if key not in _counted:
        _counted[key] = _count_parameters(callback)
    return _counted[key]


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
    Stylesheet._parse_rules = _parse_once
    _callback._count_parameters = _count_once
    # By identity, as its own is, but without a call into Python for each rule and each widget.
    RuleSet.__hash__ = object.__hash__
    data.read_built_in = _read_built_in_once
    options.load_plugin = _share_built_in
