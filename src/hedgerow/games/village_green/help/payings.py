"""Works out what the award that a question names pays for the things that it names."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.help.placings import ANY_CARD, PARTS, meant_by, named_cards
from hedgerow.games.village_green.rules.awards import THINGS, Award, Per, Term, Thing, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Colour, Kind, Tree
from hedgerow.games.village_green.wording.awards import describe, plain_title, short_title
from hedgerow.help.faq import Answer, Claim
from hedgerow.help.question import Question

_THINGS = {thing.name: thing for thing in THINGS}
_NAMES = {
    **{part: part for part in PARTS},
    **{colour.value: f"{colour} flower" for colour in Colour},
    "tree": "tree",
    "pair": "pair of like trees",
    "trio": "trio of like trees",
    "colour": "colour",
    "empty": "empty space",
    "green": "green card",
    "card": "green card",
}
"""The thing that each term names."""
_FULL_SETS = {
    "colour": {f"{colour} flower" for colour in Colour},
    "flower type": {kind.value for kind in Kind},
    "tree species": {tree.value for tree in Tree},
}
"""To name each of these is to say "all three"."""
_NOT_COUNTED = ("", "each", "for", "on", "total")
_LINES = ("row", "column", "line")
_BESIDES = "award|line|all|only|same|different|type|flower|space|enough|count?"


def award_term(award: Award) -> str:
    return "award:" + "".join(char if char.isalnum() else "-" for char in award.id)


def award_names(award: Award) -> list[str]:
    """What a question may call the award. A name such as "ponds" needs the word "award" with it."""
    plain, own = plain_title(award).removesuffix(" Award").lower(), award.id.replace("-", " ")
    names = [award.title, short_title(award), f"award for {own}"]
    names += [name.replace("&", "and") for name in (*names, plain)] if "&" in plain else []
    for name in (plain, own, plain.partition(" of ")[0]):
        if not all(word.removesuffix("s") in (*PARTS, *ANY_CARD) for word in name.split()):
            names.append(name)
        elif name != "structures":  # A structure's award is the one that it brings.
            names += [f"{name} award", f"{name.removesuffix('s')} award"]
    return names


def answers(components: Components, question: Question) -> Iterator[tuple[str, Answer]]:
    named = [award for award in components.awards.values() if award_term(award) in question.terms]
    # "An empty row" is not one empty space.
    if len(named) != 1 or any(pair[0] == "empty" and pair[1] in _LINES for pair in pairwise(question.terms)):
        return
    (award,), terms = named, question.terms
    things = {thing.name for term in award.terms for thing in _things(term)}
    # In "2 per pair" and "lose 3", the number is points.
    terms = [
        term for term, after in pairwise([*terms, ""]) if not (term.isdecimal() and after in _NOT_COUNTED)
    ]
    stated = _stated(
        terms, "tree species" if things & {"tree species", "pair of like trees"} else "flower type"
    )
    said = " ".join([award_term(award), *(term for term in terms if term in _NAMES or term.isdecimal())])
    said += f" {'no' if 'no' in terms else ''} {_BESIDES}"
    text, claims = f"{short_title(award)}: {describe(award)}.", []
    counts = _implied(stated)
    paying = [term for term in award.terms if any(thing.name in counts for thing in _things(term))]
    numbered = any(term.isdecimal() or term in ("no", "all") for term in terms)
    numbered |= any(name in things and members <= stated.keys() for name, members in _FULL_SETS.items())
    if any(counts[name] > _THINGS[name].most for name in things):
        return
    # "Does a pond count as a structure?" and "Can a tree count in two pairs?" ask for no sum.
    if len(stated) > 1 and "count" in terms and (not numbered or _stated(terms[terms.index("count") :], "")):
        return
    if paying and (numbered or all(isinstance(term, Per) for term in paying)):
        each = "each" in terms and len(stated) == 1 and len(paying) == 1 and isinstance(paying[0], Per)
        points = sum(_points(term, _implied(dict.fromkeys(stated, 1)) if each else counts) for term in paying)
        own = components.pond_points * counts["pond"] if "total" in terms else 0
        claims.append(Claim("does", f"{said} =${points + own}"))
        if counts["pond"] and not own:  # "Is a pond worth 4 with it?" adds the pond's own points.
            whole = points + components.pond_points * (1 if each else counts["pond"])
            claims.append(Claim("does", f"{said.replace(award_term(award), '')} score+${whole}>with+named"))
        claims.append(Claim("does" if points > 0 else "never", f"{said} good"))
        claims.append(Claim("does" if points < 0 else "never", f"{said} bad"))
        if isinstance(paying[0], When):
            alone = len(award.terms) == 1 and points > 0
            claims.append(
                Claim("must" if alone else "does" if points else "never", f"{said} !$0.. !negative")
            )
        if numbered and not each:
            shown = listed([counted(n, name, _THINGS[name].plural) for name, n in stated.items()])
            text += f" For {shown}, that is {points}."
    elif len(award.terms) == 1 and (paying or not stated) and isinstance(only := award.terms[0], Per | When):
        claims.append(Claim("does", f"{said} =${only.points}"))
    if paying and not any(isinstance(term, Per) for term in paying) and not numbered:
        claims.append(Claim("never", f"{said} $0..|0..+each"))
    if len(stated) == 1 and (noticed := _notices(components, award, terms, bool(paying))) is not None:
        heeded = f"{said} count|matter" if noticed else f"{said} score|negative|$1..|matter?"
        claims.append(Claim("does" if noticed else "never", heeded))
    yield f"award:{award.id}", Answer([], text, claims=claims)


def _things(term: Term) -> list[Thing]:
    return [each.thing for each in term.conditions] if isinstance(term, When) else [term.thing]


def _stated(terms: Sequence[str], type_means: str) -> dict[str, int]:
    """How many of each thing the question names. With no number it is one."""
    alike = "same" in terms and "tree" in terms
    names = _NAMES | ({"tree": Tree.OAK.value} if alike and "pair" not in terms else {"type": type_means})
    stated: dict[str, int] = {}
    number, last = 1, ""
    for term in terms:
        if term.isdecimal() or term in ("no", "all"):
            number, last = int(term) if term.isdecimal() else 3 * (term == "all"), ""
        elif name := names.get(term, ""):
            if last and term in tuple(Kind) and last.endswith(" flower"):
                name, number = f"{last.removesuffix(' flower')} {term}", stated.pop(last)
            elif last == "tree" and term in ("type", "pair", "trio"):
                number = stated.pop(last)
            elif last and term in ("tree", "card", "colour"):
                continue
            stated[name], number, last = number, 1, name
        elif term not in ("different", "flower", "same"):
            last = ""
    return stated


def _implied(stated: Mapping[str, int]) -> Counter[str]:
    """The counts, with those that follow from them: two oaks are two trees, and a pair."""
    counts: Counter[str] = Counter()
    for name, number in stated.items():
        first, _, last = name.partition(" ")
        counts.update({name: number})
        if last in tuple(Kind):
            counts.update({last: number, f"{first} flower": number})
        elif name in tuple(Tree):
            counts.update({"tree": number, "tree species": min(number, 1)})
            counts.update({"pair of like trees": number // 2, "trio of like trees": number // 3})
        elif name in ("pond", "empty space"):
            counts.update({"pond or empty space": number})
        if name in ("pond", "lawn", "structure"):
            counts.update({"green card": number})
    for name, members in _FULL_SETS.items():
        if all(stated.get(member) for member in members):
            counts[name] = len(members)
    return counts


def _points(term: Term, counts: Counter[str]) -> int:
    """What the term scores on a line that has these counts."""

    def fixed(thing: Thing) -> Thing:
        return replace(thing, count=lambda _: counts[thing.name])

    if isinstance(term, When):
        conditions = tuple(replace(each, thing=fixed(each.thing)) for each in term.conditions)
        return replace(term, conditions=conditions).score(())
    return replace(term, thing=fixed(term.thing)).score(())


def _notices(components: Components, award: Award, terms: Sequence[str], pays: bool) -> bool | None:
    """Whether the award takes any notice of what is named. None if that depends on the rest of the card."""
    cards = [card for card in named_cards(terms) if PARTS.keys() & card or "tree" in card]
    if pays or not cards:
        return pays
    meant = [card for card in meant_by(components, cards[0]) if card.trees or "tree" not in cards[0]]
    things = [thing for term in award.terms for thing in _things(term)]
    seen = [{bool(thing.count((card,) * 3)) for card in meant} for thing in things]
    if len(cards) > 1 or ("tree" in cards[0] and any(thing.name in tuple(Tree) for thing in things)):
        return None
    vague = any(
        thing.name.startswith(tuple(cards[0])) or thing.name.endswith(tuple(cards[0])) for thing in things
    )
    return True if {True} in seen else None if vague and any(True in each for each in seen) else False
