"""Asks the engine whether the cards that a question names may go beside, or on top of, each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from hedgerow.engine.words import listed
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import LAWN, Colour, Feature, Green, Kind, Tree
from hedgerow.games.village_green.rules.grid import SPACES
from hedgerow.games.village_green.rules.legality import spaces_for
from hedgerow.help.faq import Answer, Claim, Force
from hedgerow.help.question import Mood, Question

_FAMILIES = (Colour, Kind, Tree, Feature)
PARTS = {part.value: part for family in _FAMILIES for part in family}
ANY_CARD = ("flower", "tree", "card", "green")
_MIDDLE, _BESIDE, _CORNER = 4, (1, 3, 5, 7), (0, 2, 6, 8)
_NOT_PLACING = "!score|count|award|take|have|there|row|deck|order"


def answers(components: Components, question: Question) -> Iterator[tuple[str, Answer]]:
    terms = question.terms
    if question.mood in ("must", "need", "skip"):
        return
    if {"beside", "between", "diagonal", "match", "above"} & {*terms}:
        yield from _beside(components, terms)
    else:
        yield from _on_top(components, terms, question.mood)


def _beside(components: Components, terms: Sequence[str]) -> Iterator[tuple[str, Answer]]:
    named = named_cards(terms)
    if len(named) == 1 and {"2", "eachother", "another"} & {*terms}:
        named *= 2
    if not 2 <= len(named) <= len(_BESIDE) or not any(part in PARTS for card in named for part in card):
        return
    if "different" in terms and not {"colour", "type"} & {*terms} and "flower" in terms:
        return  # Different flowers may or may not share a colour.
    choices = [{card.flower: card for card in meant_by(components, parts)}.values() for parts in named]
    spaces = _CORNER if "diagonal" in terms else _BESIDE
    cases = [cards for cards in product(*choices) if _as_said(cards, terms)]
    fits = {_fits(card, dict(zip(spaces, others, strict=False)), covering=False) for card, *others in cases}
    flowers = any(isinstance(PARTS.get(part), Colour | Kind) for card in named for part in card)
    force: Force = "never" if fits == {False} else "does" if fits == {True} or not flowers else "depends"
    if "diagonal" in terms:
        text = "Diagonal cards are not neighbours, so they need not match."
    elif any("lawn" in card for card in named) and fits == {True}:
        text = "A lawn has no flower. It fits beside anything, and anything fits beside it."
    elif len(fits) > 1 and not flowers:
        text = "Their flowers must share a colour or a type. Trees, ponds and structures make no difference."
    elif len(fits) > 1:
        unsaid = [word for word, family in (("colours", Colour), ("types", Kind)) if _unsaid(named, family)]
        text = f"It depends on the flowers' {listed(unsaid)}: neighbours must share a colour or a type."
    elif cases:
        text = _reason(cases, named)
    else:
        return
    besides = "piece|lawn|beside|between|diagonal|match|eachother|another|2|same|different|type|both?"
    pattern = f"{' '.join(part for card in named_cards(terms) for part in card)} {_NOT_PLACING} {besides}"
    claim = Claim(force, f"{pattern} beside|between|diagonal|match|above")
    yield "placing", Answer([], text, "Two flowers match", claims=[claim])


def _on_top(components: Components, terms: Sequence[str], mood: Mood) -> Iterator[tuple[str, Answer]]:
    at = next((terms.index(term) for term in ("covered", "cover", "on") if term in terms), None)
    if at is None:
        return
    before, after = named_cards(terms[:at]), named_cards(terms[at + 1 :])
    if terms[at] == "covered":
        if {"go", "place"} & {*terms[:at]}:
            return  # To go under a card may be to go in the space below it.
        before, after = after, before
    # "Cover with a lawn" names no lower card, and in "can Cover go on a pond" it is the power.
    if terms[at + 1 : at + 2] in (["with"], ["go"]):
        return
    if (
        not after
        or "match" in terms
        or len(before + after) > 2
        or (terms[at] == "on" and not {"place", "go"} & {*terms[:at]} and not before)
    ):
        return
    # "Cover a lawn with a pond" names the lower card first.
    lower, upper = after[0], [*before, *after[1:], ["card"]][0]
    covering = bool({"villagecard", "flip"} & {*terms}) and "no" not in terms
    cases = product(meant_by(components, upper), meant_by(components, lower))
    if not (fits := {_fits(card, {_MIDDLE: under}, covering) for card, under in cases}):
        return
    if "lawn" in lower:
        if covering and mood != "can":
            return  # It asks whether the village card is spent on it.
        page, quote = "lawns", "any green may be laid"
        text = "Any green may go on top of a lawn, if it matches the flowers beside that space."
    elif covering:
        page, quote = "village-card", "This once"
        text = (
            "Your village card's Cover lets any green go on top of any other, if it matches the neighbours."
        )
    else:
        page, quote = ("lawns", "other way round") if "lawn" in upper else ("placing", "never move")
        pair = f"a {_name(upper)} goes on a {_name(lower)}"
        text = f"Only a lawn can be built over: {pair} only with your village card's Cover, once a game."
    power = "no+villagecard|flip" if "no" in terms else "villagecard|flip" if covering else ""
    named = " ".join(part for card in before + after for part in card)
    besides = "piece|lawn|cover|another|later|villagecard|flip|move?"
    pattern = f"{named} {terms[at]} {power} {_NOT_PLACING} {besides}"
    force: Force = "never" if fits == {False} else "may" if "lawn" in lower else "does"
    yield page, Answer([], text, quote, claims=[Claim(force, pattern)])


def named_cards(terms: Sequence[str]) -> list[list[str]]:
    """The terms that describe cards, a list for each card."""
    cards: list[list[str]] = [[]]
    for previous, term in pairwise(["", *terms]):
        family = type(PARTS.get(term))
        repeats = (
            term in PARTS and family is not Tree and any(type(PARTS.get(t)) is family for t in cards[-1])
        )
        if term in PARTS or (term in ANY_CARD and previous not in ("flip", "villagecard")):
            if repeats or (term in PARTS and "lawn" in (term, *cards[-1])):
                cards.append([])
            cards[-1].append(term)
        elif term != "with" or "cover" in terms:
            cards.append([])
    return [card for card in cards if card]


def meant_by(components: Components, parts: Sequence[str]) -> list[Green]:
    """The cards in use that these terms may mean. A lawn is meant only if it is named."""
    wanted = {PARTS[part] for part in parts if part in PARTS}
    return [
        card
        for card in dict.fromkeys(components.greens)
        if wanted <= {*(card.flower or ()), card.feature, *card.trees} and (card is LAWN) == ("lawn" in parts)
    ]


def _as_said(cards: Sequence[Green], terms: Sequence[str]) -> bool:
    """Whether the cards have the "same colour" or "different type" that the question gives them."""
    alike = None
    for term in terms:
        alike = {"same": True, "different": False}.get(term, alike)
        if alike is not None and term in ("colour", "type"):
            shown = {card.flower and card.flower[term == "type"] for card in cards}
            if (len(shown) == 1) != alike:
                return False
    return True


def _fits(card: Green, others: dict[int, Green], covering: bool) -> bool:
    return _MIDDLE in spaces_for(card, tuple(map(others.get, SPACES)), covering)


def _unsaid(named: Sequence[Sequence[str]], family: type[Colour | Kind]) -> bool:
    return not all(any(isinstance(PARTS.get(part), family) for part in card) for card in named)


def _name(parts: Sequence[str]) -> str:
    flower = [part for part in parts if isinstance(PARTS.get(part), Colour | Kind)]
    if flower and isinstance(PARTS[flower[-1]], Colour):
        flower.append("flower")
    return " ".join(flower) or ("tree" if parts[0] in tuple(Tree) else parts[0])


def _reason(cases: Sequence[Sequence[Green]], named: Sequence[Sequence[str]]) -> str:
    """What the first card shares with each of the others, in every case."""
    shares = []
    for at, parts in enumerate(named[1:], 1):
        pairs = [(cards[0].flower, cards[at].flower) for cards in cases]
        common = [
            word
            for side, word in enumerate(("its colour", "its type"))
            if all(one and other and one[side] is other[side] for one, other in pairs)
        ]
        if "lawn" not in parts:
            shares.append(
                f"{listed(common) if common else 'neither colour nor type'} with the {_name(parts)}"
            )
    return (
        f"The {_name(named[0])} shares {', and it shares '.join(shares)}. Neighbours must share one or both."
    )
