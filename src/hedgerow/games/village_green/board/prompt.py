"""What is said beneath the board, and the keys."""

from collections.abc import Iterator

from hedgerow.drawing.board import KeyHint, Prompt, Refuse, Reply
from hedgerow.drawing.text import Line, Span, spans, width, wrap
from hedgerow.engine.words import counted, sentence
from hedgerow.games.village_green.board.cursor import NO_OPTION, Cursor
from hedgerow.games.village_green.board.targets import (
    CORNER,
    DECKS,
    SPACE_KEYS,
    SupplySpot,
    VillageCell,
)
from hedgerow.games.village_green.board.trial import Trial
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOTS, SPACE_NAMES
from hedgerow.games.village_green.rules.moves import Cover, Discard, Finish, Move, Refresh, Reorder
from hedgerow.games.village_green.rules.state import Phase, State
from hedgerow.games.village_green.wording.awards import arithmetic, describe, short_title
from hedgerow.games.village_green.wording.moves import best_words
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.games.village_green.wording.wording import VillageGreenWording

_ROW, _ROWS = 78, 3
_BARRED = [("✗ Not allowed. Enter says why.", "bad")]
_OPTION_HINTS = {"d": "discard", "o": "reorder", "e": "finish"}


def _place_name(cell: VillageCell) -> str:
    return SPACE_NAMES[cell.space] if cell.space is not None else LINE_NAMES[cell.slot or 0]


class Prompts:
    def __init__(self, words: VillageGreenWording, cursor: Cursor) -> None:
        self.words, self.cursor = words, cursor
        self.game, self.components = words.game, words.components
        self.inputs, self.view, self.village = cursor.inputs, cursor.view, cursor.village
        self._worth = counted(self.components.village_points, "point")

    def prompt(self) -> Prompt:
        spaces = self.cursor.choices.placing and self.cursor.option is None
        return self._prompt()._replace(capitals="".join(SPACE_KEYS) if spaces else "")

    def _prompt(self) -> Prompt:
        cursor = self.cursor
        if not self.inputs.active:
            return Prompt(
                self._looking() or ["Move the cursor onto a card to read it."], [KeyHint("arrows", "look")]
            )
        if cursor.orders:
            return self._ordering()
        if cursor.option is not None:
            enter = KeyHint("enter", "close" if cursor.option == NO_OPTION else "choose")
            keys = [KeyHint("up-down", "move"), enter, KeyHint("escape", "back")]
            return Prompt(self._about_option(cursor.option), keys, question="options")
        trial, at = cursor.trial, cursor.at
        if isinstance(at, VillageCell) and trial and trial.move(at):
            return Prompt(self._trying(trial, at), self._keys(), trial.changes.get(at))
        if isinstance(at, SupplySpot) and at == cursor.picked:
            return Prompt(self._choosing(at), self._keys())
        return Prompt(self._looking() or [self.words.task(self.view)], self._keys())

    def _keys(self) -> list[KeyHint]:
        cursor = self.cursor
        if cursor.choices.awarding:
            return [KeyHint("arrows", "move"), KeyHint("tab", "slot"), KeyHint("enter", "place")]
        action = (
            "place"
            if cursor.choices.placing
            else "draw"
            if cursor.picked and cursor.picked.zone in DECKS
            else "take"
        )
        keys = [
            KeyHint("arrows", "move"),
            KeyHint("tab", "card"),
            KeyHint("enter", "use" if cursor.at == CORNER else action),
        ]
        if cursor.choices.drawing and self.village.face_up and cursor.options:
            keys.append(KeyHint("space", "powers"))
        return keys + [
            KeyHint(each.key, _OPTION_HINTS[each.key]) for each in cursor.options if each.key in _OPTION_HINTS
        ]

    def _ordering(self) -> Prompt:
        move = self.cursor.orders[0]
        keys = [KeyHint("tab", "next order")] if len(self.cursor.orders) > 1 else []
        lines: list[Line]
        if isinstance(move, Reorder):
            lines = [[("Reorder your starting awards.", "bold")], "Each scores the column beneath it."]
        else:
            lines = [
                [("Refresh: the row goes under its deck, and new cards turn up.", "bold")],
                f"The marks give their order. It turns your village card, and gives up {self._worth}.",
            ]
        keys += [KeyHint("enter", "confirm"), KeyHint("escape", "back")]
        return Prompt(lines, keys, question="order")

    def _about_option(self, index: int) -> list[Line]:
        cost = f"It turns your village card, once a game, and gives up {self._worth}."
        if index == NO_OPTION:
            powers = any(isinstance(option.wish, Cover | Refresh) for option in self.cursor.options)
            about = [[("Your village card can cover or refresh, once a game.", "bold")]] if powers else []
            return [*about, "Move down to a choice, or press its letter."]
        match self.cursor.options[index].moves[0]:
            case Cover():
                return ["This turn's green may go on top of any card, if it matches its neighbours.", cost]
            case Reorder():
                return ["Before anything else in your first turn, you may change your awards' order."]
            case Finish():
                return ["End the game now, and have your village judged.", *self._forgone()]
            case Discard(card):
                return [f"Put the {green_words(card)} face down under the deck.", "Nobody else sees it."]
        return ["Turn up a new row, and then take your action.", cost]

    def _forgone(self) -> list[Line]:
        """What finishing now would give up."""
        choices = self.cursor.choices
        trials = map(choices.trial, choices.pickable)
        gains = [trial.best.points for trial in trials if trial and trial.best]
        most = max([0, *gains, *(choices.under_cover(spot) or 0 for spot in choices.pickable)])
        return [[(f"One more turn could still gain {counted(most, 'point')}.", "bold gold")]] * (
            most > 0 and self.inputs.points
        )

    def _choosing(self, spot: SupplySpot) -> list[Line]:
        cursor = self.cursor
        card, draw, trial = cursor.card, cursor.supply.draw(spot), cursor.trial
        task: list[Span] = [(self.words.task(self.view), "bold")]
        if self.view.phase is Phase.COVER_DRAW:
            task.append((f" That gave up {self._worth}; Esc takes it back.", ""))
        title: list[Span] = [(f" {self.words.title(card)}:", "gold")] if isinstance(card, str) else []
        if draw and (refusal := self.game.refusal(self.view, draw)):
            why = [(f"✗ {sentence(refusal)}", "bad")]
            return self._ruled(card, [*why, *title], why, _BARRED) if isinstance(card, str) else [task, why]
        ends = self._ending(self.game.advance(self.view, draw)) if draw else []
        if card is None:
            counting = " s lists the cards not seen yet." * self.inputs.tips
            return [[*task, *ends], f"Enter draws the top card unseen.{counting}"]
        if isinstance(card, str):
            name = [(f"{short_title(self.components.awards[card])}:", "gold")]
            *head, rule = self._ruled(
                card, [*task, *ends, *title], [*ends[1:], *title] if ends else name, ends[1:]
            )
            if not (trial and trial.best and self.inputs.points):
                return [*head, rule]
            # The figure takes no row of its own, which a hint or a lesson may need.
            worth = best_words(trial.best)
            if width(line := [*spans(rule), (f" This turn: {worth}.", "gold")]) <= _ROW:
                return [*head, line]
            return self._ruled(card, [*ends[1:], *(title if ends else name), (f" {worth}.", "")], *head)
        return self._prospects([*task, *ends], card, spot)

    def _prospects(self, head: list[Span], card: Green, spot: SupplySpot) -> list[Line]:
        """In two rows, it names the card in full, and says what a crowded list may have left out."""
        trial, points, name = self.cursor.trial, self.inputs.points, green_words(card)
        best, covering = trial.best if trial else None, self.cursor.choices.under_cover(spot)
        more = points and covering is not None and covering > max(best.points if best else 0, 0)
        cover = f" With Cover (c): {covering:+}." if more else ""
        if trial is None or best is None:
            return [head, f"The {name} fits nowhere now.{cover}"]
        worth = [best_words(best)] if points and (best.points or best.by_covering) else []
        fits = ", ".join([f"fits {counted(len(trial.outcomes), 'space')}", *worth])
        named, hint = [*head, (f" {name.capitalize()}:", "gold")], " ← tries it."
        wordings: list[list[Line]] = [
            [head, sentence(f"{name}: {fits}") + cover + hint],
            [named, sentence(fits) + cover + hint],
            [named, sentence(fits) + cover],
            [head, sentence(fits) + cover],
        ]
        fitting = (lines for lines in wordings if max(map(width, lines)) <= _ROW)
        return next(fitting, [head, sentence("".join(worth) or fits) + cover])

    def _trying(self, trial: Trial, cell: VillageCell) -> list[Line]:
        move, after = trial.move(cell), trial.outcomes.get(cell)
        assert move is not None
        if after is None:
            nowhere = "" if trial.outcomes else "This card fits nowhere. "
            refusal = [(f"✗ {sentence(trial.refusal(cell) or '')}", "bad")]
            return (
                self._ruled(trial.card, refusal, _BARRED)
                if isinstance(trial.card, str)
                else [[(nowhere, "bold"), *refusal]]
            )
        name = (
            short_title(self.components.awards[trial.card])
            if isinstance(trial.card, str)
            else green_words(trial.card)
        )
        where, under = _place_name(cell), cell.card(self.village)
        verb = "Trying" if self.cursor.choices.drawing else "Placing"
        action = f"{verb} {'' if isinstance(trial.card, str) else 'the '}{name} on {where}"
        head, ends = [(action + (", over that card." if under else "."), "bold")], self._ending(after)
        more = self._covering_instead(trial, cell)
        brief = [(f"{verb} it on {where}{', over that card' * bool(under)}.", "bold")]
        if more:
            head = [*(head if width([*head, *more]) <= _ROW else brief), *more]
        if isinstance(trial.card, str):
            return self._ruled(trial.card, [*head, *ends], [(f"{action}.", "bold"), *ends], [*brief, *ends])
        warning = [ends[-1], (" ", "")] if ends else []
        lines = ([*warning, (effects, "")] for effects in self._effects(trial.card, after))
        return [head, next((line for line in lines if width(line) <= _ROW), warning)]

    def _covering_instead(self, trial: Trial, cell: VillageCell) -> list[Span]:
        """The cursor doesn't start on a card, so it is said if covering one would score more."""
        covers = [each for each in trial.changes if each.card(self.village)]
        other = max(covers, key=trial.changes.__getitem__, default=cell)
        if not self.inputs.points or cell in covers or trial.changes[other] <= trial.changes[cell]:
            return []
        return [
            (" ", ""),
            (f"Covering the card on {_place_name(other)} gives {trial.changes[other]:+}.", "gold"),
        ]

    def _ending(self, after: State) -> list[Span]:
        over = after.phase is Phase.OVER
        if self.view.ending or self.view.solo or not (over or after.ending):
            return []
        last = over or self.view.seat == len(self.view.villages) - 1
        return [(" ", ""), ("This ends the game!" if last else "This begins the last round!", "bold gold")]

    def _effects(self, card: Green, after: State) -> Iterator[str]:
        """Ever more briefly: each award that changes is named by its title, then by its line, then not."""
        village = after.villages[self.inputs.seat]
        then = "Then you draw an award." if after.phase is Phase.STRUCTURE_DRAW else ""
        if self.inputs.points:
            changes = {}
            for slot in SLOTS:
                old, new = (
                    scoring.slot_points(self.components, each, slot) for each in (self.village, village)
                )
                if (award := village.awards[slot]) and old != new:
                    changes[short_title(self.components.awards[award]), LINE_NAMES[slot]] = new - old
            if ponds := scoring.ponds(village) - scoring.ponds(self.village):
                changes["pond", "pond"] = ponds * self.components.pond_points
            for form in (0, 1):
                parts = ", ".join(f"{names[form]} {change:+}" for names, change in changes.items())
                yield f"{sentence(parts or 'no change in points')} {then}".strip()
        yield then

    def _ruled(self, award: str, *heads: Line) -> list[Line]:
        """The award's exact rule, which is never cut, under the first head that it leaves room for."""
        rule = sentence(describe(self.components.awards[award]))
        room = _ROWS - len(wrap(rule, _ROW))
        return [*[head for head in heads if width(head) and len(wrap(head, _ROW)) <= room][:1], rule]

    def with_rule(self, reply: Reply[Move]) -> Reply[Move]:
        """A refusal takes the prompt's place, so it carries the rule of the award under the cursor."""
        card = self.cursor.card
        if not isinstance(reply, Refuse) or not isinstance(card, str):
            return reply
        return Refuse(f"{reply.reason}. This award: {describe(self.components.awards[card])}")

    # Looking without moving

    def _looking(self) -> list[Line]:
        at, card = self.cursor.at, self.cursor.card
        if at == CORNER:
            if not self.village.face_up:
                return ["The village card has been turned face down, and is spent."]
            return [
                f"The village card is worth {self._worth} face up.",
                "Once a game it can be turned, to refresh a row or to cover a card.",
            ]
        if isinstance(at, SupplySpot) and at.zone in DECKS and not self.cursor.supply.open:
            return [
                f"The {DECKS[at.zone]} deck has {counted(len(self.cursor.supply.zones[at.zone]), 'card')}."
            ]
        if card is None:
            return []
        if isinstance(card, Green):
            return [sentence(green_words(card))]
        title = [(self.words.title(card), "bold gold")]
        name = (short_title(self.components.awards[card]), "bold gold")
        if isinstance(at, VillageCell) and at.slot is not None and self.inputs.points:
            sums = [name, (f": {arithmetic(self.components, self.village, at.slot)}.", "")]
            return self._ruled(card, sums, title, [name])
        return self._ruled(card, title, [name])
