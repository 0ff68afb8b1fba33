"""The published rules and each ruling, for two or more players."""

from collections import Counter

import pytest

from hedgerow.games.village_green.rules.state import Ending, Phase
from tests.village_green.tables import GAME, PLUGIN, cards, filled, legal, play, refusal, table, village


def placing(hand, phase=Phase.PLACE, **spaces):
    return table(village(hand, **spaces), village(), phase=phase)


class TestSetUp:
    def test_the_sixty_greens(self):
        greens = GAME.components.greens
        kinds = Counter((card.feature, len(card.trees), len(set(card.trees))) for card in greens)
        assert kinds == {
            ("lawn", 0, 0): 6,
            ("pond", 0, 0): 9,
            ("structure", 0, 0): 18,
            (None, 1, 1): 9,
            (None, 2, 1): 9,
            (None, 2, 2): 9,
        }
        assert set(Counter(card.flower for card in greens).values()) == {6}
        with_trees = {
            (card.flower.kind, len(card.trees), len(set(card.trees))) for card in greens if card.trees
        }
        assert with_trees == {("petunia", 1, 1), ("rose", 2, 1), ("lilac", 2, 2)}

    @pytest.mark.parametrize(
        ("players", "greens", "awards"), [(1, 0, 0), (2, 15, 10), (3, 10, 5), (4, 5, 0), (5, 0, 0)]
    )
    def test_cards_are_removed_and_dealt_by_player_count(self, players, greens, awards):
        state = GAME.new(players=players, seed=4)
        assert (len(state.green_row), len(state.award_row)) == (3, 3)
        assert len(state.green_deck) == 60 - greens - 3 - 3 * players
        assert len(state.award_deck) == 30 - awards - 3 - 3 * players
        for each in state.villages:
            assert [award is not None for award in each.awards] == [True] * 3 + [False] * 3
            assert (len(each.hand), each.face_up, set(each.greens)) == (3, True, {None})

    def test_ruling_starting_awards_may_be_reordered_once_before_anything_else(self):
        mine = village(awards=("ponds", "lawns", "trees"))
        state = table(mine, mine, phase=Phase.OPENING)
        assert len(legal(state, "reorder")) == 5
        assert play(state, "reorder 312").village.awards[:3] == ("trees", "ponds", "lawns")
        assert not legal(play(state, "reorder 312"), "reorder")
        assert not legal(play(state, "refresh greens 123"), "reorder")
        second = play(state, "draw green", "discard lawn")
        assert legal(second, "reorder")
        assert not legal(play(second, "draw green", "discard lawn"), "reorder")


class TestATurn:
    def test_a_row_is_refilled_before_anything_is_placed(self):
        state = play(table(), "take red-lilac-pond")
        assert state.green_row == cards("purple petunia oak, red petunia birch, yellow rose pond")
        assert len(state.village.hand) == 4

    def test_an_award_goes_in_any_slot_and_a_covered_one_no_longer_scores(self):
        state = table(village(awards=("red-roses",), a1="red rose oak oak"), village())
        assert GAME.total(state, 0) == 3 + 1
        assert len(legal(play(state, "take award trees"))) == 6
        assert GAME.total(play(state, "take award trees", "award column a"), 0) == 2 + 1

    def test_discarding_is_allowed_even_when_a_card_would_fit(self):
        state = play(table(), "draw green", "discard lawn")
        assert state.green_deck[-1] == cards("lawn")[0]
        assert GAME.to_move(state) == 1

    def test_a_green_must_match_every_neighbour_but_not_diagonals(self):
        state = placing("red rose pond", b1="red lilac pond", a2="purple lilac pond")
        assert {move[-2:] for move in legal(state, "place")} == {"c1", "c2", "b3", "c3"}
        assert refusal(state, "place red-rose-pond b2") == (
            "the red rose shares neither colour nor type with the purple lilac on its left"
        )

    def test_type_or_colour_is_enough(self):
        state = placing("red rose pond", a1="red lilac pond", c1="yellow rose pond")
        assert "place red-rose-pond b1" in legal(state)

    def test_a_lawn_fits_beside_anything_and_anything_fits_beside_or_on_a_lawn(self):
        state = placing("lawn, purple lilac pond", a1="red rose pond", c3="lawn")
        assert {"place lawn b1", "place purple-lilac-pond b3", "place purple-lilac-pond c3"} <= legal(state)
        assert "place lawn c3" in legal(state)
        assert "place lawn a1" not in legal(state)

    def test_a_card_on_a_lawn_must_still_match_its_neighbours(self):
        assert "shares neither" in refusal(
            placing("purple lilac pond", a1="red rose pond", b1="lawn"), "place purple-lilac-pond b1"
        )

    def test_a_structure_must_bring_an_award(self):
        state = play(table(), "draw green", "place yellow-lilac-structure a1")
        assert legal(state) == {"take award ponds", "take award lawns", "take award trees", "draw award"}
        assert GAME.to_move(play(state, "draw award", "award row 2")) == 1

    def test_cards_alike_are_one_move(self):
        state = table(row="lawn, lawn, red rose pond")
        assert [str(move) for move in GAME.legal_moves(state)].count("take lawn") == 1
        assert len(legal(state, "refresh greens")) == 3


class TestTheVillageCard:
    def test_refresh_puts_a_row_under_in_the_chosen_order_and_leaves_either_action(self):
        state = play(table(), "refresh awards 312")
        assert state.award_row == ("forestry", "structures", "red-roses")
        assert state.award_deck == ("consistency", "trees", "ponds", "lawns")
        assert {"draw green", "draw award"} <= legal(state)

    def test_it_works_once_and_costs_its_point(self):
        state = play(table(village(a1="red rose oak oak"), village()), "refresh greens 123")
        assert (GAME.total(state, 0), GAME.total(state, 1)) == (0, 1)
        assert not legal(state, "refresh") | legal(state, "cover")

    def test_cover_ignores_the_card_underneath_but_not_the_neighbours(self):
        mine = village(
            "purple lilac structure", a1="red rose pond", c3="red rose pond", c2="red rose oak oak"
        )
        state = play(table(mine, village()), "cover")
        assert not legal(state, "take award") | legal(state, "draw award")
        state = play(state, "draw green")
        assert {"place purple-lilac-structure a3", "discard purple-lilac-structure"} <= legal(state)
        assert "place purple-lilac-structure c3" not in legal(state)
        state = play(state, "place purple-lilac-structure a1")
        assert GAME.total(state, 0) == 2  # one pond is covered, and the village card is face down
        assert state.phase is Phase.STRUCTURE_DRAW

    def test_ruling_cover_needs_a_flower_card_and_a_green_to_draw(self):
        assert "cover" not in legal(table(village(a1="lawn"), village()))
        mine = village(a1="red rose pond")
        assert "cover" in legal(table(mine, village(), deck=""))
        assert "cover" not in legal(table(mine, village(), row="", deck=""))

    def test_ruling_a_short_row_may_be_refreshed_and_gets_as_many_as_it_gave(self):
        state = play(table(row="lawn, red rose pond", deck=""), "refresh greens 21")
        assert (state.green_row, state.green_deck) == (cards("red rose pond, lawn"), ())
        assert len(play(table(row="lawn"), "refresh greens 1").green_row) == 1

    def test_ruling_an_empty_row_may_not_be_refreshed(self):
        assert refusal(table(row=""), "refresh greens 1") == "an empty row can't be refreshed"

    def test_ruling_the_order_of_a_refresh_is_public_and_a_discard_is_secret(self):
        def told(state, text):
            move = GAME.parse_move(text)
            events = GAME.events(state, move, GAME.apply(state, move))
            return PLUGIN.wording.deeds([events[0].public()])[0].words

        assert "Trees, then Excellence in Ponds, then Excellence in Lawns" in told(
            table(), "refresh awards 312"
        )
        assert told(table(), "draw green") == "drew a card"
        assert told(play(table(), "draw green"), "discard lawn") == "discarded a card"


class TestTheEnd:
    def test_a_full_village_ends_the_game_when_all_have_had_as_many_turns(self):
        state = table(village(), filled(but=["c3"]), village(), turn=1)
        state = play(state, "draw green", "place lawn c3")
        assert (GAME.is_over(state), GAME.to_move(state)) == (False, 2)
        state = play(state, "draw green", "discard lawn")
        assert (GAME.is_over(state), state.ending) == (True, Ending.FULL_VILLAGE)

    def test_the_turn_that_triggers_the_end_is_finished(self):
        state = play(table(award_deck=["forestry"], turn=1), "take award ponds")
        assert not GAME.is_over(state)
        assert play(state, "award row 1").ending is Ending.AWARD_DECK
        assert GAME.is_over(play(state, "award row 1"))

    def test_ruling_the_trigger_holds_even_if_a_discard_refills_the_deck(self):
        state = play(table(deck="lawn"), "draw green", "discard lawn")
        assert len(state.green_deck) == 1
        assert GAME.is_over(play(state, "draw award", "award row 1"))

    def test_ruling_a_refresh_never_triggers_the_end(self):
        state = play(table(deck="lawn"), "refresh greens 123")
        assert (len(state.green_deck), state.ending) == (1, None)

    def test_ruling_a_gap_is_filled_only_when_it_is_made(self):
        state = table(village(), village(), village(), deck="", ending=Ending.GREEN_DECK)
        state = play(state, "take red-lilac-pond", "discard lawn")
        assert (len(state.green_row), len(state.green_deck)) == (2, 1)
        assert len(play(state, "take yellow-rose-pond").green_row) == 2

    def test_ruling_a_structures_award_comes_from_the_row_or_is_skipped(self):
        moves = ("draw green", "place yellow-lilac-structure a1")
        assert legal(play(table(award_row=["ponds"], award_deck=[]), *moves)) == {"take award ponds"}
        assert GAME.to_move(play(table(award_row=[], award_deck=[]), *moves)) == 1

    def test_ruling_an_action_with_nothing_to_draw_is_not_offered_and_with_none_one_passes(self):
        assert not legal(table(award_row=[], award_deck=[]), "draw award")
        state = table(row="", deck="", award_row=[], award_deck=[])
        assert legal(state) == {"pass"}
        assert GAME.to_move(play(state, "pass")) == 1

    def stuck(self, mine=None, theirs=None, **fields):
        """Two villages with one gap among red roses, and only purple lilacs left."""
        left = "purple lilac pond"
        blocked = filled(but=["b2"], hand=left, face_up=False)
        fields = {"row": left, "deck": f"{left}, {left}"} | fields
        return table(mine or blocked, theirs or blocked, **fields)

    def test_the_game_ends_there_and_then_when_nobody_can_place(self):
        state = play(self.stuck(), "draw award", "award row 1")
        assert (GAME.is_over(state), state.ending) == (True, Ending.NOBODY_CAN_PLACE)

    def test_ruling_nobody_can_place_cuts_short_a_last_round(self):
        state = play(self.stuck(award_deck=["forestry"]), "draw award", "award row 1")
        assert (GAME.is_over(state), state.turn) == (True, 1)

    def test_ruling_the_deck_the_row_and_every_hand_count_for_every_village(self):
        nowhere = filled("yellow rose pond", but=["b2"], hand="red petunia oak", face_up=False)
        for state in (
            self.stuck(deck="purple lilac pond, red petunia oak"),
            self.stuck(row="red petunia oak"),
            self.stuck(theirs=nowhere),
        ):
            assert not GAME.is_over(play(state, "draw award", "award row 1"))

    def test_ruling_a_face_up_village_card_counts_as_able_to_cover(self):
        # The corner's two neighbours are red lilacs, so a purple lilac could cover it.
        spaces = {"b1": "red lilac pond", "a2": "red lilac pond", "hand": "purple lilac pond"}
        for face_up in (True, False):
            state = self.stuck(theirs=filled(but=["b2"], face_up=face_up, **spaces))
            assert GAME.is_over(play(state, "draw award", "award row 1")) is not face_up

    def test_ruling_a_table_that_only_discards_never_ends(self):
        state = GAME.new(players=2, seed=1)
        for _ in range(200):
            state = play(state, "draw green")
            state = play(state, f"discard {state.village.hand[0]}")
        assert not GAME.is_over(state)


class TestScoring:
    def test_ponds_score_two_beside_the_ponds_award(self):
        mine = village(awards=("ponds",), a1="red rose pond", c3="red lilac pond")
        lines = GAME.scores(table(mine, village()))[0].lines
        assert [(line.category, line.points) for line in lines] == [
            ("column a", 2),
            ("ponds", 4),
            ("village card", 1),
        ]

    def test_a_tie_goes_to_the_most_green_cards_and_is_then_shared(self):
        one, two = village(a1="lawn"), village(a1="lawn", b1="red rose oak oak")
        assert GAME.winners(table(one, two, one)) == (1,)
        assert GAME.winners(table(two, one, two)) == (0, 2)
        assert GAME.winners(table(village(a1="red rose pond"), two)) == (0,)
        assert "Ann has 1 and Ben has 2" in PLUGIN.wording.verdict(table(one, two), ["Ann", "Ben"])[-1]
