"""The cards that a seat has yet to see, set out to be read."""

from collections import Counter
from collections.abc import Sequence

from hedgerow.drawing.listing import Entry, Section
from hedgerow.drawing.text import Span
from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.board.faces import coloured, signed
from hedgerow.games.village_green.board.green_cards import feature
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.counting import unseen_awards, unseen_greens
from hedgerow.games.village_green.rules.greens import FLOWERS, LAWN, Green
from hedgerow.games.village_green.rules.moves import Move
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.awards import short_title


def unseen(components: Components, views: Sequence[State], moves: Sequence[Move]) -> list[Section]:
    greens, now = unseen_greens(components, views, moves), views[-1]
    awards = [components.awards[award] for award in unseen_awards(components, views)]
    removed = components.removed[len(now.villages)]
    return [
        Section(
            f"{counted(greens.total(), 'green')} of {len(components.greens)}",
            _whereabouts(removed.greens, *([] if now.solo else ["a rival's hand"])),
            _green_entries(greens),
        ),
        Section(
            f"{counted(len(awards), 'award')} of {len(components.awards)}",
            _whereabouts(removed.awards),
            [
                Entry([(short_title(award), "gold")], coloured("; ".join(map(signed, award.terms))))
                for award in awards
            ],
        ),
    ]


def _whereabouts(removed: int, *places: str) -> str:
    return "in " + listed(["the deck", *places, *([f"the {removed} left out"] if removed else [])], "or")


def _green_entries(greens: Counter[Green]) -> list[Entry]:
    entries = []
    for flower in FLOWERS:
        alike = [card for card in greens if card.flower == flower]
        details: list[Span] = []
        for card in sorted(alike, key=lambda card: (card.trees, card.name)):
            details += [
                (", ", "dim"),
                feature(card),
                (f" x{greens[card]}" if greens[card] > 1 else "", "bold"),
            ]
        entries.append(Entry([(str(flower), f"bold {flower.colour}")], details[1:] or [("none", "faint")]))
    lawns = [(f"x{greens[LAWN]}", "bold")] if greens[LAWN] else [("none", "faint")]
    return [*entries, Entry([("lawn", "bold green")], lawns)]
