"""Picking plays with jokers and runs."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from president_gui.engine import Deal, Rules
from president_gui.engine.cards import JOKER
from president_gui.engine.choices import choice_of
from president_gui.engine.notation import parse_cards
from president_gui.engine.pile import essence
from president_gui.engine.rules import PRESETS
from president_gui.ui.table.control.selection import Selection
from tests.matches import scripted

RULES = {"jokers": "two", "runs": "overlap"}


def leading(hand, **rules):
    return scripted([hand, "KD AD", "KS AS"], **RULES | rules)


def against(lead, hand, **rules):
    """Ann has led a 3 of clubs and been passed, and Ben's lead is now hers to answer."""
    hands = [f"3C {hand}", f"{lead} AD KD", "KS AS"]
    return scripted(hands, "3C", "AD", "pass", "pass", lead, "pass", **RULES | rules)


def clicked(table, cards):
    for card in parse_cards(cards):
        table.turn.click_card(card)
    return table.selected


@pytest.mark.parametrize(
    ("hand", "clicks", "expected"),
    [
        ("5H 6H 7H 9C X1", "6H", "5H 6H 7H"),
        ("5H 6H 7H 9C X1", "9C", "9C"),
        ("5H 6H 7H 9C X1", "X1", "X1"),
        ("5H 6H 7H 9C X1", "9C X1", "9C X1=9D"),
        ("5H 6H 7H 9C X1", "5H X1", "5H 6H 7H X1=8H"),
        ("5H 6H 7H 9C X1", "6H 6H", "6H"),
        ("5H 6H 7H 9C X1", "5H 7H", "5H"),
        ("5H 6H 7H 8H", "6H 8H", "5H 6H 7H"),
        ("5H 5C 6H 6C 7H", "5H", "5C 5H"),
        ("5H 5C 6H 6C 7H", "5H 6H 7H", "5H 6H 7H"),
        ("5H 6H 9C X1", "5H 6H", "6H"),
        ("5H 6H 9C X1", "5H 6H X1", "5H 6H X1=7H"),
        ("5H 6H 9C X1", "5H X1 6H", "5H 6H X1=7H"),
        ("9C 9D JH X1", "9C X1 JH", "JH"),
        ("9C X1 X2", "X2", "X2"),
        ("3H 5H 5S 7C AC 2C 2D X1", "3H 5H X1", "3H 5H X1=4H"),
        ("3H 5H 5S 7C AC 2C 2D X1", "7C 3H 5H X1", "3H 5H X1=4H"),
        ("3H 4H 5H 6H 7H 8H 9H", "5H 9H 8H 7H", "3H 4H 5H 6H"),
        ("9C 9D 9H 9S", "9C 9D 9H 9S", "9C"),
        ("9C 9D 9H 9S", "9C 9D 9H 9S 9D", "9C 9D"),
    ],
)
def test_clicks_on_a_lead(seat, hand, clicks, expected):
    assert clicked(seat(leading(hand)), clicks) == expected


@pytest.mark.parametrize(
    ("lead", "hand", "clicks", "expected"),
    [
        ("4D 4S", "9C 9D JC X1", "9C", "9C 9D"),
        ("4D 4S", "9C 9D JC X1", "JC", "JC X1=JD"),
        ("4D 4S", "9C 9D JC X1", "9C X1", "9C X1=9D"),
        ("4D 4S", "9C 9D 9H TH JH", "9D", "9C 9D"),
        ("4D 5D 6D", "7H 8H 9H TH X1", "8H", "7H 8H 9H"),
        ("4D 5D 6D", "7H 8H 9H TH X1", "7H TH", "8H 9H TH"),
        ("4D", "9C X1", "9C X1", "X1"),
    ],
)
def test_clicks_in_answer(seat, lead, hand, clicks, expected):
    assert clicked(seat(against(lead, hand)), clicks) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("n", "5H 6H 7H"),
        ("9 w", "9C X1=9D"),
        ("n w", "5H 6H 7H X1=8H"),
        ("n w e", "5H 6H 7H X1=4H"),
        ("w", "X1"),
        ("5", "5H"),
    ],
)
def test_keys(seat, keys, expected):
    table = seat(leading("5H 6H 7H 9C X1"))
    table.press(*keys.split())
    assert table.selected == expected


def test_a_set_can_be_spelt_out_where_one_of_its_cards_would_do(seat):
    table = seat(against("7D 7S 7H", "2D 2S X2", twos_clear=True))
    assert clicked(table, "2D 2S X2") == "2D 2S X2=2C"


def test_the_run_key_reads_a_card_and_two_jokers_as_a_run(seat):
    table = seat(leading("9C X1 X2"))
    table.press("n")
    assert table.selected == "9C X1=TC X2=JC"


@pytest.mark.parametrize(
    ("lead", "hand", "card", "reason"),
    [("8D 9D TD", "4H 5H 6H 2C", "5H", "can't beat"), ("8D 9D TD", "QH QC QS", "QH", "run")],
)
def test_a_card_that_is_in_no_play_says_why(seat, lead, hand, card, reason):
    table = seat(against(lead, f"{hand} 9S TS JS"))
    assert clicked(table, card) == ""
    assert reason in table.turn.remark.text


@pytest.mark.parametrize(
    ("hand", "card", "warning"),
    [("2C", "2C", "Going out"), ("4C 2C X1", "4C", "After this play"), ("4C 2C", "2C", None)],
)
def test_a_play_that_would_cost_the_place_is_warned_of(seat, hand, card, warning):
    table = seat(leading(hand, no_top_finish=True))
    clicked(table, card)
    assert table.turn.remark.text.startswith(warning) if warning else table.turn.remark is None


def test_a_rank_picked_while_waiting_never_takes_a_joker_by_itself():
    record = against("4D 4S", "9C X1").deals[0]
    selection, waiting = Selection(lambda action: None), record.rewound(4).state
    selection.click(waiting.view(0), parse_cards("9C")[0])
    assert selection.cards
    selection.refit(record.state.view(0))
    assert selection.cards == ()


@pytest.mark.parametrize(
    ("rules", "lead", "hand", "keys", "expected"),
    [
        ({"bigger_sets": "any_rank"}, "9D", "4C 4H 4S", "4", "4C 4H"),
        ({"bigger_sets": "any_rank"}, "9D", "4C 4H 4S", "4 up", "4C 4H 4S"),
        ({"bigger_sets": "same_or_higher"}, "9D", "JC JH", "j", "JC"),
        ({"joker_beats": "any_set"}, "9D 9S", "4C X1", "w", "X1"),
        ({"top_card": "QC"}, "9D", "QC QH", "q", "QH"),
        ({"top_card": "QC"}, "9D", "QC QH", "q q", "QC"),
        ({"top_card": "4C"}, "9D", "4C 4H", "4", "4C"),
        ({"top_card": "QC", "joker_beats": "any_set"}, "9D 9S", "QC QH", "q", "QC QH"),
    ],
)
def test_a_rank_key_takes_the_cheapest_answer(seat, rules, lead, hand, keys, expected):
    table = seat(against(lead, hand, **rules))
    table.press(*keys.split())
    assert table.selected == expected


def test_only_plays_with_the_opening_card_can_be_selected(seat):
    table = seat(leading("5H 5C 9C", first_lead="5H", must_open=True))
    assert table.prompt.text == "Your lead must include the 5 of hearts."
    assert clicked(table, "9C") == "" and "5 of hearts" in table.turn.note.text
    assert clicked(table, "5C") == "5C 5H"


def test_the_arrows_and_rank_keys_follow_the_ladder(seat):
    table = seat(leading("3C 2H JS", order="ace_high", deck="forty", runs="no"))
    table.press("right")
    assert table.selected == "2H"
    table.press("9")
    assert table.turn.note.text == "This deck has no 9s."


@st.composite
def runs_on_a_lead(draw):
    """A leader's view, and the cards of one legal run in any order."""
    rules = Rules(jokers=draw(st.sampled_from(["none", "one", "two"])), runs="overlap")
    near = [card for card in rules.cards if card.rank == JOKER or (card.rank < 7 and card.suit < 3)]
    hand = draw(st.lists(st.sampled_from(near), min_size=5, max_size=14, unique=True))
    view = Deal.from_hands([hand, "KD", "KS"], 2, rules).view(0)
    runs = [action for action in view.every_play() if action.play.kind == "run"]
    assume(runs)
    return view, draw(st.permutations(draw(st.sampled_from(runs)).cards))


@settings(max_examples=100, deadline=None)
@given(runs_on_a_lead())
def test_on_a_lead_clicking_the_cards_of_a_run_in_any_order_selects_them(lead):
    view, clicks = lead
    selection = Selection(view.refusal)
    for card in clicks:
        selection.click(view, card)
    assert selection.cards == tuple(sorted(clicks))


@st.composite
def turns(draw):
    rules = draw(
        st.sampled_from(
            [
                *PRESETS.values(),
                Rules(jokers="two", runs="above", suit_lock=True, twos_clear=True),
                Rules(jokers="one", runs="overlap", order="ace_high", first_lead="5H", must_open=True),
                Rules(jokers="two", bigger_sets="any_rank", joker_beats="any_set", top_card="5H"),
            ]
        )
    )
    luck = draw(st.randoms(use_true_random=True))
    cards = [card for card in rules.cards if card.rank < 7 or card.rank >= JOKER - 1]  # rich in sets and runs
    luck.shuffle(cards)
    deal = Deal.from_hands([cards[seat::3] for seat in range(3)], 0, rules)
    for _ in range(draw(st.integers(0, 6))):
        after = deal.apply(luck.choice(deal.legal_actions()))
        deal = deal if after.turn is None else after
    return deal.view(deal.turn), luck


@settings(max_examples=40, deadline=None)
@given(turns())
def test_whatever_is_clicked_or_pressed_the_selection_is_legal(turn):
    view, luck = turn
    selection = Selection(view.refusal)
    for _ in range(25):
        card, way = luck.choice(view.hand), luck.choice((-1, 1))
        step, argument = luck.choice(
            [
                *[(selection.click, card)] * 4,
                (selection.press_rank, card.rank),
                (selection.step_rank, way),
                (selection.step_count, way),
                (selection.step_reading, way),
            ]
        )
        step(view, argument)
        assert (action := selection.action(view)) is None or view.refusal(action) is None


@settings(max_examples=40, deadline=None)
@given(turns())
def test_every_legal_play_can_be_reached_by_keys_and_by_clicks(turn):
    view, _ = turn

    for wanted in (action for action in view.legal_actions() if action.play):

        def reached(selection, wanted=wanted):
            action = selection.action(view)
            if action is None:
                return False
            return choice_of(view.rules, action) == choice_of(view.rules, wanted) or (
                action.cards == wanted.cards
                and essence(view.rules, wanted.play)
                in [essence(view.rules, each.play) for each in selection.readings(view)]
            )

        by_keys, by_clicks = Selection(view.refusal), Selection(view.refusal)
        for _ in range(300):
            if not reached(by_keys):
                by_keys.next_run(view) if wanted.play.kind == "run" else by_keys.press_rank(
                    view, wanted.ranks[0]
                )
        for card in (*wanted.cards * 3, *view.hand[::-1]):  # the cards of the play, then any left over
            if (card in wanted.cards) != (card in by_clicks.cards):
                by_clicks.click(view, card)
        assert (reached(by_keys), reached(by_clicks)) == (True, True), wanted
