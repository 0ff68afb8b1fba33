"""Claims that come from the engine and the components in use, such as which insect lands on which plant."""

from collections.abc import Iterator
from itertools import combinations

from hedgerow.engine.words import a_or_an, counted, listed, sentence
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.names import PLURALS, item_name
from hedgerow.games.pergola.rules.pieces import (
    BUDS,
    BUTTERCUPS,
    HOLLYHOCKS,
    Action,
    Dragonfly,
    Insect,
    Lantern,
    Plant,
)
from hedgerow.help.faq import Answer, Claim
from hedgerow.help.question import Question

_PLANTS = {"hollyhock": HOLLYHOCKS, "magnolia": BUDS, "buttercup": BUTTERCUPS, "lavender": [Plant.LAVENDER]}
_GARDENS = {
    **{
        term: {item_name(plant): Garden().with_plant(plant, 1) for plant in plants}
        for term, plants in _PLANTS.items()
    },
    "lavflower": {"lavender flower": Garden().with_pair(flower=True)},
}
"""For each term, a garden of one plant for each plant that it may mean."""
_ACTIONS = {Action.FLUTTER: "flutter", Action.BIRD: "bird", Action.JUMP: "jump", Action.DRIP: "drip"}
_LANDS = "go|land|place|hold|take|fit|flutter|move|on"
_BESIDES = f"{_LANDS}|share|space|plant|colour|small|large|single|double|same|ontop|loose?"
_NO_SPECIES = "!hollyhock|magnolia|buttercup|lavender|flower|colour|bee|butterfly|ladybug"


def landings(question: Question) -> Iterator[tuple[str, Answer]]:
    terms = question.terms
    insects = [insect for insect in Insect if insect in terms]
    plants = [term for term in _GARDENS if term in terms]
    if len(insects) != 1 or not plants:
        return
    (insect,), plant = insects, plants[0]
    if len({_lands(insect, each) for each in plants}) > 1:
        return
    named = {name: garden for name, garden in _GARDENS[plant].items() if name.split()[0] in terms}
    rooms = {name: _room(garden, insect) for name, garden in (named or _GARDENS[plant]).items()}
    least, most = min(rooms.values()), max(rooms.values())
    holds = [
        f"{a_or_an(name)} holds {counted(room, insect, PLURALS[insect])}" for name, room in rooms.items()
    ]
    if least == most and len(rooms) > 1:
        holds = [f"each {plant} piece holds {counted(most, insect, PLURALS[insect])}"]
    homes = [name for name in _GARDENS if _lands(insect, name)]
    where = listed([a_or_an("lavender flower" if name == "lavflower" else name) for name in homes], "or")
    text = f"{sentence(f'{a_or_an(insect)} lands only on {where}')} {sentence(listed(holds)) if most else ''}"
    both = f"{insect} {' '.join(plants)} !score|count|pot {_BESIDES}"
    others = both.removeprefix(insect)
    claims = [Claim("does" if most else "never", f"{both} {_LANDS}")]
    if plant == "lavender" and insect is Insect.BEE and "sprig" not in terms:
        # Lavender may mean its leaves or its flowers.
        claims = [Claim("depends", claims[0].pattern)]
    elif plant == "lavender":
        claims.append(Claim("never", f"{claims[0].pattern} no+flower"))
    elif most:
        claims += [
            Claim("never", f"{others} {most + 1}..+{insect}"),
            Claim("does", f"{both} only+go|land|on"),
        ]
        if least == most:
            claims += [Claim("must", f"{both} ={most} only|limit|orless|full|fill?")]
    yield "insects", Answer([], text.strip(), "Lands on", claims=claims)


def _lands(insect: Insect, plant: str) -> bool:
    return any(_room(garden, insect) for garden in _GARDENS[plant].values())


def _room(garden: Garden, insect: Insect) -> int:
    """How many such insects can land in the garden."""
    free = garden.home(insect).free()
    return 1 + _room(garden.with_insect(free[0]), insect) if free else 0


def tool_claims(components: Components, players: int, true: bool) -> str:
    """The kinds of tool that are used, or those that are not, as claims."""
    table = "solo" if players == 1 else f"P{players}"
    used = [kind.removesuffix("s") for kind in components.tool_order[players]]
    unused = [kind.removesuffix("s") for kind in components.tools if kind.removesuffix("s") not in used]
    others = [f"!{kind}" for kind in unused]
    claims = [
        f"{'|'.join(used)} !remove !only {' '.join(others)}",
        f"{' '.join(used)} only|before? {' '.join(others)}",
    ]
    if unused:
        claims.append(f"remove {'|'.join(unused)} {' '.join(f'!{kind}' for kind in used)}")
    if not true:
        claims = [f"remove {'|'.join(used)}", *([f"{'|'.join(unused)} tool? !remove"] if unused else [])]
    if bool(unused) != true:
        claims.append("all tool type|4..? !shuffle")
    return ", ".join(f"{table} {claim} setup|use?" for claim in claims)


def order_claims(components: Components, true: bool) -> str:
    """The order in which the kinds of tool come out, as the claims that are true or those that are false."""
    kinds = [kind.removesuffix("s") for kind in components.tool_order[max(components.tool_order)]]
    kinds = kinds if true else kinds[::-1]
    claims = [f"{one}>before>{other}" for one, other in combinations(kinds, 2)]
    claims += [f"{kinds[0]} first|start !before", f"{kinds[-1]} last !before"]
    return ", ".join(f"{claim} take|P4|tool? !turn" for claim in claims)


def item_claims(components: Components, true: bool) -> str:
    """Which sorts of item some tool has two of, as the claims that are true or those that are false."""
    tools = [tool for pile in components.tools.values() for tool in pile]
    return ", ".join(
        f"tool have|show|give|with|on 2+{term} there|both? !take !place {_NO_SPECIES}"
        for term, sort in (("plant", Plant), ("insect", Insect), ("lantern", Lantern))
        if any(all(isinstance(item, sort) for item in tool.items) for tool in tools) == true
    )


def action_claims(components: Components, true: bool) -> str:
    """Which action is at each end of the row, as the claims that are true or those that are false."""
    return ", ".join(
        f"{_ACTIONS[action]} {end} action|space frog|insect|tool|space? !slide !move"
        for end, at in (("leftmost|left", 0), ("rightmost|right", -1))
        for action in components.actions
        if (action is components.actions[at]) == true
    )


def stack_claims(components: Components) -> str:
    """How many dragonflies are in a stack, as claims."""
    return ", ".join(
        f"P{players} {claim} dragonfly|pile|lily|setup|under|large|only?"
        for players, stack in components.pond.stacks.items()
        for claim in (
            f"medium ={stack.count(Dragonfly.MEDIUM)}",
            f"dragonfly pile|lily ={len(stack)} !medium",
        )
    )
