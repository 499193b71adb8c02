import pickle

import pytest

from president_gui.engine import IllegalAction, parse_action
from president_gui.engine.cards import cards_text
from president_gui.engine.notation import parse_cards
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal
from tests.engine.helpers import choices, hands, on_pile, play, start, told

REVOLT = "QC QD QH QS"


@pytest.mark.parametrize(("preset", "jokers"), [("Standard", ""), ("Daifugo", "X1"), ("Jokers", "X1 X2")])
def test_jokers_are_added_to_the_deck_and_sort_last(preset, jokers):
    cards = sorted(card for hand in seeded_deal(1, 0, 4, PRESETS[preset]).dealt for card in hand)
    assert cards_text(cards[51:]) == f"2S {jokers}".strip()


@pytest.mark.parametrize(("jokers", "card"), [("none", "X1"), ("one", "X2")])
def test_a_joker_that_the_rules_lack_cannot_be_dealt(jokers, card):
    with pytest.raises(ValueError, match=f"no card {card}"):
        start("3C", "4C", card, jokers=jokers)


def test_jokers_are_paid_first_in_an_exchange():
    deal = start("3C", "4C", "2S X2 X1", previous=(0, 1, 2), jokers="two", exchange="double")
    assert hands(deal) == ["3C X1 X2", "4C", "2S"]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("x1=7♥ 6h 5H", "5H 6H X1=7H"),
        ("X2=-H X1=4H 3H", "3H X1=4H X2=-H"),
        ("X2=10c TD X1", "TD X1 X2=TC"),
        ("X2 X2=7S", "X2 X2=7S"),
        ("give X1 3C", "give 3C X1"),
    ],
)
def test_a_joker_is_written_after_the_natural_cards(text, written):
    assert str(parse_action(text)) == written
    assert parse_action(text) == parse_action(written) == pickle.loads(pickle.dumps(parse_action(text)))


@pytest.mark.parametrize("text", ["X3", "5H=6H", "X1=", "X1=X2", "X1=7H=8H", "=7H", "+H", "give X1=7H"])
def test_a_stand_in_that_makes_no_sense_is_unreadable(text):
    with pytest.raises(ValueError, match=r"not a card|joker"):
        parse_action(text)


@pytest.mark.parametrize(
    ("pile", "cards", "named"),
    [
        ((), "9C X1", "9C X1=9D"),
        ((), "9D X1 X2", "9D X1=9C X2=9H"),
        ((), "9D X1 X2=9C", "9D X1=9H X2=9C"),
        ((), "9C 9D 9H X1 X2", "9C 9D 9H X1=9S X2=9C"),
        (("4D 4S", "5D 5S"), "9D X1", "9D X1=9S"),
    ],
)
def test_a_bare_joker_takes_the_first_missing_suit_that_is_legal(pile, cards, named):
    deal = play(on_pile(pile, cards, suit_lock=True), cards)
    assert str(deal.view(None).history[-1][1]) == named


LEGAL = [
    (["2S"], "X1", {}),
    (["2H 2S"], "X1 X2", {}),
    ([REVOLT], "3C X1 X2 3D", {"revolution": True}),
    (["9C"], "X1", {"joker_use": "high"}),
    (["9C 9D"], "9H X1=9C", {"equal_rank": "allowed"}),
    ([], "9C 9D 9H 9S X1=9H X2=9H", {}),
    (["9C 9D 9H"], "X1", {"twos_clear": True}),
    ([], "3H 4H 5H", {"runs": "overlap"}),
    ([], "KH AH 2H", {"runs": "overlap"}),
    ([], "3H 4H X1=-H", {"runs": "overlap"}),
    (["KC AC 2C"], "AH 2H X1=+H", {"runs": "overlap"}),
    (["5C 6C 7C"], "6H 7H 8H", {"runs": "overlap"}),
    (["5C 6C 7C"], "8H 9H TH", {"runs": "above"}),
    (["X1"], "3S", {"spade_three": True}),
    (["4H", "5H"], "X1", {"suit_lock": True}),
    (["4H", "5H", "X1"], "3S", {"suit_lock": True, "spade_three": True}),
    (["4C 4H", "5C 5H"], "2S", {"suit_lock": True, "twos_clear": True}),
    (["4C 4H", "5C 5S"], "6D 6H", {"suit_lock": True}),
]


@pytest.mark.parametrize(("pile", "cards", "rules"), LEGAL)
def test_these_plays_are_legal(pile, cards, rules):
    deal = on_pile(pile, cards, **rules)
    assert len(play(deal, cards).hands[deal.turn]) == 1


RUNS, LOCK = {"runs": "overlap"}, {"suit_lock": True}
FIVE = "5C 6C 7C 8C 9C"
REFUSED = [
    (["X1"], "X2", {"equal_rank": "allowed"}, "Nothing beats a joker."),
    (["X1"], "3S", {}, "Nothing beats a joker."),
    (["X1 X2"], "3H 3S", {"spade_three": True}, "Nothing beats a pair of jokers."),
    (["X1"], "3H", {"spade_three": True}, "Only the 3 of spades beats a joker."),
    (["4C"], "3S", {"spade_three": True}, "A single 3 can't beat a single 4."),
    (["4C 4D"], "X1", {}, "A joker can't beat a pair."),
    (["4C 4D 4H"], "X1 X2", {"twos_clear": True}, "A pair of jokers can't beat three of a kind."),
    (["9C 9D"], "5C X1", {}, "A pair of 5s can't beat a pair of 9s."),
    (["9C"], "8C", {"eights_clear": True}, "A single 8 can't beat a single 9."),
    ([], "5C X1", {"joker_use": "high"}, "Jokers are not wild"),
    ([], "5C X1=5D", {"joker_use": "high"}, "Jokers are not wild"),
    ([], "X1=5C", {}, "with a natural card"),
    ([], "X1=5C X2=5D", {}, "with a natural card"),
    ([], "5C X1=5C", {}, "a suit that the set lacks"),
    ([], "5C 5D 5H X1=5C X2=5D", {}, "a suit that the set lacks"),
    ([], "5C X1=6C", {}, "must all be of one rank"),
    ([], "5C 6C 7C", {}, "must all be of one rank"),
    ([], "5C 6C", RUNS, "at least three cards"),
    ([], "5C 6C 8C", RUNS, "must follow one another"),
    ([], "AC 2C 3C", RUNS, "can't wrap"),
    ([], "5C 9C X1", RUNS, "must follow one another"),
    ([], "5C 6C 7H", RUNS, "all be of one suit"),
    ([], "5C 6C X1=7H", RUNS, "all be of one suit"),
    ([], "5C 9H", RUNS, "one rank, or a run"),
    ([], "5C 6C X1", RUNS, "needs to name the card"),
    (["3D 4D 5D"], "9C X1 X2", RUNS, "needs to name the card"),
    (["9D TD JD"], "5C 6C X1", RUNS, "A run of clubs from 5 to 7 can't beat a run from 9 to jack."),
    (["4C 4D 4H"], "5C 6C 7C", RUNS, "A run can't go on three of a kind."),
    (["5C 6C 7C"], "9C 9D 9H", RUNS, "Only a run of 3 cards"),
    (["5C 6C 7C"], "8H 9H TH JH", RUNS, "Only a run of 3 cards"),
    (["5C 6C 7C"], "X1", RUNS | {"twos_clear": True}, "Only a run of 3 cards"),
    (["5C 6C 7C"], "2S", RUNS | {"twos_clear": True}, "Only a run of 3 cards"),
    (["5C 6C 7C"], "5H 6H 7H", RUNS | {"equal_rank": "skips"}, "A run can't match"),
    (["5C 6C 7C"], "7H 8H 9H", {"runs": "above"}, "must beat every card"),
    ([FIVE], "6H 7H 8H 9H TH", RUNS | {"revolution": True, "run_effects": True}, "During a revolution"),
    (["4H", "5H"], "6S", LOCK, "locked to hearts."),
    (["4H", "5H"], "2S", LOCK | {"twos_clear": True}, "locked to hearts."),
    (["4C 4H", "5C X2=5H"], "6C 6S", LOCK, "locked to clubs and hearts."),
    (["4C 4H", "5C 5H"], "6S X1", LOCK, "locked to clubs and hearts."),
    (["3H 4H 5H", "6H 7H 8H"], "9C TC JC", RUNS | LOCK, "locked to hearts."),
]


@pytest.mark.parametrize(("pile", "cards", "rules", "reason"), REFUSED)
def test_these_plays_are_refused_with_their_reason(pile, cards, rules, reason):
    with pytest.raises(IllegalAction) as refused:
        play(on_pile(pile, cards, **rules), cards)
    assert reason in str(refused.value)


def test_a_joker_and_the_three_of_spades_win_in_either_order():
    deal = start(f"{REVOLT} 3C 9C", "X1 9D", "3S 9H", jokers="one", revolution=True, spade_three=True)
    deal = play(deal, REVOLT, "pass", "pass", "3C", "X1", "3S")
    assert (deal.turn, deal.table.pile, deal.table.reversed) == (2, (), True)


EIGHTS, FOURS = {"eights_clear": True}, {"four_clears": True, "equal_rank": "allowed"}
EFFECTS = [
    ([], "8C", EIGHTS, ["An 8 clears the pile, and you lead."]),
    (["4C 4D"], "8C X1", EIGHTS, ["An 8 clears the pile, and you lead."]),
    ([], "7C 8C 9C", EIGHTS | RUNS, []),
    ([], "7C 9C X1=8C", EIGHTS | RUNS | {"run_effects": True}, ["An 8 clears"]),
    ([], "8C 8D 8H X1", EIGHTS | {"revolution": True}, ["You started a revolution", "An 8 clears"]),
    ([], "9C 9D 9H 9S X1", {"revolution": True}, ["You started a revolution"]),
    ([], FIVE, RUNS | {"revolution": True}, []),
    ([], FIVE, RUNS | {"revolution": True, "run_effects": True}, ["You started a revolution"]),
    ([], "5C 6C 7C 8C", RUNS | FOURS | {"revolution": True, "run_effects": True}, []),
    ([], "KC AC 2C", RUNS | {"twos_clear": True}, []),
    ([], "X1 X2", {"twos_clear": True}, ["A joker clears the pile"]),
    ([], "2C X1", {"twos_clear": True}, ["A 2 clears the pile"]),
    (["9C 9D"], "9H X1", FOURS, ["Four 9s clear the pile"]),
    (["9C 9D"], "X1 X2", FOURS, []),
    (["9C 9D"], "9H X1", {"equal_rank": "skips"}, ["The rank was matched"]),
    (["X1"], "3S", {"spade_three": True}, ["The 3 of spades beats the joker and clears the pile"]),
    (["4H"], "5H", LOCK, ["The suits match, so the pile is locked to hearts."]),
    (["4H", "5H"], "6H", LOCK, []),
    (["4H", "5S"], "6H", LOCK, []),
    (["4H"], "8H", LOCK | EIGHTS, ["An 8 clears"]),
]


@pytest.mark.parametrize(("pile", "cards", "rules", "beginnings"), EFFECTS)
def test_what_a_play_does(pile, cards, rules, beginnings):
    sentences = told(on_pile(pile, cards, **rules), cards)[1:]
    assert [
        sentence[: len(start)] for sentence, start in zip(sentences, beginnings, strict=True)
    ] == beginnings


def test_a_lock_ends_with_its_pile():
    deal = play(start("4H 9C", "5H 6S 9D", "7C 9H", suit_lock=True), "4H", "5H", "pass", "pass")
    assert play(deal, "6S", "7C").table.lock == 0


@pytest.mark.parametrize(
    ("last", "rules", "cause"),
    [
        ("X1", {}, "a joker"),
        ("5C X1", {}, "a joker"),
        ("KC AC 2C", RUNS, "the top rank"),
        ("8C", EIGHTS, "an 8"),
        ("7C 8C 9C", EIGHTS | RUNS | {"run_effects": True}, "an 8"),
        ("7C 8C 9C", EIGHTS | RUNS, None),
        ("8C", {}, None),
    ],
)
def test_which_last_plays_cost_a_place(last, rules, cause):
    deal = start(last, "4D", "4H", jokers="one", no_top_finish=True, **rules)
    assert deal.view(0).demotion_risk(parse_action(last)) == (cause and "demotes")
    expected = (
        f"You went out on {cause} and drop to 3rd place." if cause else "You went out and are President."
    )
    assert told(deal, last)[1] == expected


@pytest.mark.parametrize(
    ("hand", "cards", "risk"),
    [
        ("5C 8C 2C X1", "5C", "strands"),
        ("5C 8C 2C X1", "2C X1", None),
        (f"{REVOLT} 2C", REVOLT, None),
        (f"{REVOLT} 3C", REVOLT, "strands"),
    ],
)
def test_a_play_can_leave_only_cards_that_cost_a_place(hand, cards, risk):
    deal = start(hand, "4D", "4H", jokers="one", no_top_finish=True, eights_clear=True, revolution=True)
    assert deal.view(0).demotion_risk(parse_action(cards)) == risk


@pytest.mark.parametrize(
    ("hand", "rules", "listed"),
    [
        ("3C 3S", {}, "3C, 3C 3S"),
        ("3C 3S", {"spade_three": True}, "3C, 3S, 3C 3S"),
        ("3C 3D", {"first_lead": "three_of_diamonds"}, "3C, 3C 3D"),
        ("5C 5D", LOCK, "5C, 5D, 5C 5D"),
        ("5C 5D X2", {}, "5C, 5C 5D, 5C X2=5D, 5C 5D X2=5H, X2"),
        ("5C X1 X2", {"joker_use": "high"}, "5C, X1, X1 X2"),
        ("5C X1", LOCK, "5C, 5C X1=5D, 5C X1=5H, 5C X1=5S, X1"),
        ("5C 6C 7C", RUNS, "5C, 6C, 7C, 5C 6C 7C"),
    ],
)
def test_what_counts_as_a_choice(hand, rules, listed):
    assert ", ".join(choices(start(hand, "9D", "9H", jokers="two", **rules))) == listed


def test_a_table_can_offer_every_play_and_each_reading_of_some_cards():
    view = start("5C 5H X1 X2", "9D", "9H", jokers="two", runs="overlap").view(0)
    assert {"5H", "5H X1=5S", "5H X1=3H X2=4H"} <= set(map(str, view.every_play()))
    readings = ["5H X1=5C X2=5D", "5H X1=3H X2=4H", "5H X1=4H X2=6H", "5H X1=6H X2=7H"]
    assert list(map(str, view.readings(parse_cards("X2 5H X1")))) == readings
    assert list(map(str, view.readings(parse_cards("5H X2")))) == ["5H X2=5C"]
    assert on_pile(["9C 9D"], "5H X1").view(1).readings(parse_cards("5H X1")) == []
