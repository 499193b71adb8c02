"""A reason is true of the better move and false of the one that it is compared with."""

from itertools import permutations

import pytest

from president_gui.coach.advice import Assessment, Candidate, Decision
from president_gui.coach.explain import contrasts, merits
from president_gui.coach.explain.commentary import commented, recommendation
from president_gui.coach.explain.contrasts import Plan
from president_gui.coach.explain.facts import Facts
from president_gui.engine import parse_action
from president_gui.engine.cards import without
from president_gui.engine.choices import every_play
from president_gui.engine.pile import PileState
from tests.coach.explain import claims
from tests.coach.explain.test_reasons import choices
from tests.coach.positions import NAMES, recorded

# The checker only asks whether these are of the right sort. Their sentences give a number or a card too.
SPECIFIC = {"joker_completes", "sheds_run", "avoids_demotion"}


def both(hands, before, better, worse, **rules):
    view = recorded(hands, *before, **rules).state.view(0)
    return Facts(view, parse_action(better)), Facts(view, parse_action(worse))


def test_a_merit_that_is_given_as_a_reason_is_false_of_the_other_move():
    given = 0
    for options in choices()[::6]:
        for (facts, _), (other, move) in permutations(options, 2):
            reason = merits.merit(facts)
            kind = reason.name
            if not facts.goes_out and kind not in SPECIFIC and merits.sets_apart(reason, facts, other):
                given += 1
                assert not claims.MERITS[kind](move, reason.rival), (kind, facts.action, other.action)
    assert given > 400


@pytest.mark.parametrize("runner_up", ["6C", "pass"])
def test_breaking_up_no_set_is_no_reason_to_play_the_8_rather_than_the_6(runner_up):
    hands = ["4C 6C 7C 8C KC", "5D 9D TD QD AD 2D", "3H 9H TH JH QH AH 2H"]
    view = recorded([hands[2], hands[0], hands[1]], "3H").state.view(1)
    eight, other = Candidate(parse_action("8C"), 0.5), Candidate(parse_action(runner_up), 0.49)
    assert "breaks up no set" not in recommendation(view, eight, other, False, NAMES).english


@pytest.mark.parametrize(
    ("hands", "better", "worse", "words"),
    [
        (
            ["5C 6C 2C", "3D KD", "4H AH"],
            "5C",
            "2C",
            "Leading the 5 keeps the 2 to win the lead back later. After leading the 2, no single card of "
            "yours is sure to win a pile.",
        ),
        (
            ["3C 9C", "5D KD", "4H AH"],
            "3C",
            "9C",
            "Leading the 3 leaves you fewer cards that are too weak to go on any pile.",
        ),
        (
            ["6C 9C 9D", "5D KD", "4H AH"],
            "6C",
            "9C",
            "After leading the 6 your hand can go in one more play, against 2 after leading a 9.",
        ),
    ],
)
def test_each_difference_in_the_plan(hands, better, worse, words):
    good, bad = both(hands, (), better, worse)
    assert contrasts.in_plan(good, bad).text.english == words
    assert contrasts.in_plan(bad, good) is None


@pytest.mark.parametrize("rules", [{}, {"eights_clear": True}, {"twos_clear": True}])
def test_a_card_that_clears_leaves_no_pile_for_a_weak_rank_to_go_on(rules):
    sheds, keeps = both(["3C 9C", "5D 8D", "4H 2H"], (), "3C", "9C", **rules)
    assert (Plan(sheds).leads_needed, Plan(keeps).leads_needed) == (0, 1)


def test_a_card_that_is_given_away_joins_the_unseen_cards():
    hands = ["3C 4C KC", "5D 9D", "6H 2H"]
    three, two = both(hands, (), "give 3C", "give 2H", previous=(0, 1, 2))
    assert Plan(three).leads_needed == 0  # the 4 can go on that 3
    assert (len(Plan(three).winners), Plan(two).winners) == (2, [])


def test_the_plays_left_are_not_counted_where_a_joker_may_fill_a_run():
    """After the jack, the rest goes in one play."""
    hands = ["5H 7H JC X1", "3D KD", "4C AS"]
    assert contrasts.in_plan(*both(hands, (), "5H 7H X1=6H", "JC", runs="above", jokers="one")) is None


def test_each_difference_in_cards():
    hands = ["6C 7C 9C 9D", "5D KD", "4H AH"]
    said = [
        contrasts.in_cards(*both(hands, (), *moves)) for moves in (("7C", "9C"), ("6C", "7C"), ("7C", "6C"))
    ]
    assert [each and each.text.english for each in said] == [
        "Leading the 7 splits no set, while leading a 9 breaks up the pair of 9s.",
        "Leading the 6 gets rid of weaker cards first, and keeps the 7 for later.",
        None,
    ]


def test_guarding_is_no_reason_against_a_card_that_clears_the_pile():
    jack, eight = both(["6H 8S JH", "KD", "4C 5C 9D 9H TC"], (), "JH", "8S", eights_clear=True)
    reason = merits.merit(jack)
    assert reason.name == "guards" and not merits.sets_apart(reason, jack, eight)


def test_the_3_of_spades_guards_nothing_where_a_joker_clears_the_pile():
    for clears in (False, True):
        rules = {"jokers": "one", "spade_three": True, "twos_clear": clears}
        three, _ = both(["3S 6C", "X1 5D", "4H AH"], (), "3S", "6C", **rules)
        assert three.spends_joker_guard != clears


@pytest.mark.parametrize(
    ("hands", "lead", "best", "certain"),
    [
        (["4C 5C 6D 7H 8S", "AS", "3C 4D 5S 6H 7C"], "4C", "AS", False),
        (["AS 4C 5D 6H 7C 8C", "AH 2S", "3C 9D 9H 2H"], "AS", "2S", True),
    ],
)
def test_a_pass_is_not_praised_for_saving_a_card_that_would_have_won(hands, lead, best, certain):
    view = recorded(hands, lead).state.view(1)
    better, passed = Candidate(parse_action(best), 0.6), Candidate(parse_action("pass"), 0.585)
    move = commented(
        Decision(1, view, passed.action), Assessment.of(view.table, (better, passed), passed, certain), NAMES
    )
    assert move.grade == "good" and "saved" not in move.explanation.english
    assert "may be" not in move.explanation.english
    assert certain or merits.merit(Facts(view, passed.action)).name == "judgement"


def test_the_threats_are_the_unseen_cards_that_someone_could_answer_with():
    checked = 0
    for facts, move in (options[0] for options in choices()[::5] if len(options[0][0].view.unseen) < 20):
        most = max((len(move.after.hands[rival]) for rival in move.asked), default=0)
        plays = every_play(move.rules, move.after.table.pile_state, move.hidden) if most else ()
        assert set(sum(facts.threats, ())) == {
            c for play in plays if len(play.cards) <= most for c in play.cards
        }
        checked += bool(facts.threats)
    assert checked > 30


def test_a_way_out_uses_the_whole_hand_and_nothing_before_its_last_play_can_be_beaten():
    checked = 0
    for facts, move in (options[0] for options in choices()):
        if order := Plan(facts).way_out:
            *wins, last = order
            assert sorted(sum(order, ())) == sorted(move.rest)
            assert move.sure_lead or len(wins[0]) == 1
            assert all(each.finishes for each in move.ending_on(last, move.after.table)[:1])
            for cards in wins:
                topped = move.ending_on(cards, move.after.table)[0].after.table
                assert not (
                    topped.pile
                    and topped.turn is not None
                    and every_play(move.rules, topped.pile_state, move.hidden)
                )
            checked += 1
    assert checked > 100


def test_a_way_out_is_spelt_out():
    lead, _ = both(["4C 6C 6D 6H 2D", "JC JD JH 5C", "QC QD QH 7C"], (), "4C", "2D")
    assert contrasts.way_out(lead).text.english == (
        "After leading the 4 you can win the lead back with the 2, and then go out with the three 6s."
    )


def fewest_plays(rules, cards):
    plays = every_play(rules, PileState(), cards)
    return min(
        (1 + fewest_plays(rules, without(cards, p.cards)) for p in plays if cards[0] in p.cards), default=0
    )


def test_the_plan_agrees_with_trying_every_play():
    checked = 0
    for facts, move in (options[0] for options in choices()[::8]):
        rest = facts.rest
        if not 0 < len(rest) <= 6 or move.after.turn is None or facts.gives:
            continue
        plan, checked, fewest = Plan(facts), checked + 1, fewest_plays(move.rules, rest)
        assert plan.plays == fewest if plan.plays_are_fewest else plan.plays >= fewest
        for card in rest:
            (alone,) = move.ending_on((card,), move.after.table)
            if (topped := alone.after.table).turn is not None and topped.pile:
                answered = every_play(move.rules, topped.pile_state, move.hidden)
                assert any(card in cards for cards in plan.winners) == (not answered), (card, facts.view)
    assert checked > 50
