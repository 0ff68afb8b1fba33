"""Claims that come from the engine and the components in use."""

from collections.abc import Iterator

from hedgerow.games.village_green.help import payings, placings
from hedgerow.games.village_green.rules.components import Components, Rating
from hedgerow.games.village_green.rules.greens import Kind
from hedgerow.help.faq import Answer
from hedgerow.help.question import Question


def answers(components: Components, question: Question) -> Iterator[tuple[str, Answer]]:
    yield from placings.answers(components, question)
    yield from payings.answers(components, question)


def names(components: Components) -> dict[str, list[str]]:
    """The terms for the awards and the solo ratings, each with what a question may call it."""
    awards = {payings.award_term(award): payings.award_names(award) for award in components.awards.values()}
    ratings = {
        _rating_term(each): [each.title, each.title.removeprefix("Village ")] for each in components.ratings
    }
    return awards | ratings


def removal_claims(components: Components, players: int, true: bool) -> str:
    """What is removed at set-up, as the claims that are true or those that are false."""
    table = "solo" if players == 1 else f"P{players}"
    greens, awards = components.removed[players]
    claims = [f"remove {table} !green !award !2.."] if bool(greens + awards) == true else []
    if bool(greens + awards) != true:
        claims.append(f"{table} use|place all|full card|deck|green|award full|all|green|award?")
    for pile, other, number in (("green", "award", greens), ("award", "green", awards)):
        if bool(number) == true:
            claims.append(f"remove {table} {pile} !{other} !2..")
        if true:
            claims.append(f"remove {table} {pile} ={number} !{other} only?")
    if true:
        claims += [
            f"remove {table} {greens}+green ={awards} award",
            f"remove {table} {awards}+award ={greens} green",
        ]
        claims += [f"remove {table} ={greens + awards} card !green !award"] if not awards else []
    if (not awards) == true and greens:
        claims += [f"remove {table} green no+award {greens}|only?", f"remove {table} only green !2.."]
    return ", ".join(f"{claim} setup|deck|start?" for claim in claims)


def rating_claims(components: Components, true: bool) -> str:
    """Which solo scores earn which rating, as the claims that are true or those that are false."""
    starts = [rating.least or 0 for rating in components.ratings]
    claims = []
    for rating, least, above in zip(components.ratings, starts, [*starts[1:], 1000], strict=True):
        spans = [(least, above - 1)] if true else [(0, least - 1), (above, 999)]
        scores = "|".join(f"{unit}{low}..{high}" for low, high in spans if low <= high for unit in ("", "$"))
        if scores:
            claims.append(f"{_rating_term(rating)} {scores} score|enough|win|count|ormore|orless?")
        if true:
            claims.append(f"{_rating_term(rating)} {least}|${least} {above - 1}|${above - 1} score|between?")
    return ", ".join(claims)


def tree_claims(components: Components, true: bool) -> str:
    """Which flowers come with which trees, as the claims that are true or those that are false."""
    claims = []
    for kind in Kind:
        shown = {
            card.trees for card in components.greens if card.trees and card.flower and kind in card.flower
        }
        facts = {
            f"{number}+tree !same !different": {len(trees) == number for trees in shown} for number in (1, 2)
        }
        facts["same tree 2|type?"] = {len(trees) > len(set(trees)) for trees in shown}
        facts["different tree 2|type?"] = {len(set(trees)) > 1 for trees in shown}
        claims += [
            f"{kind} {fact} tree|all|only? !award !beside !score"
            for fact, holds in facts.items()
            if holds == {true}
        ]
    return ", ".join(claims)


def _rating_term(rating: Rating) -> str:
    return f"rating:{rating.least}"
