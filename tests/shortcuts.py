"""Work that Textual would repeat for every test's app. Nothing here changes a result."""

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet

_parse_rules = Stylesheet._parse_rules
_parsed = {}


def _parse_once(stylesheet, *source, **options):
    """Textual keeps parsed rules for one app only. They depend on just the source and the variables."""
    rules = _parsed.setdefault(frozenset(stylesheet._variables.items()), {})
    key = (source, *options.items())
    if key not in rules:
        rules[key] = _parse_rules(stylesheet, *source, **options)
    return rules[key]


def take_shortcuts():
    Stylesheet._parse_rules = _parse_once
    # By identity, as its own is, but without a call into Python for each rule and each widget.
    RuleSet.__hash__ = object.__hash__
