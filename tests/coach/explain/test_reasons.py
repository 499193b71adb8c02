"""Each kind of explanation is true wherever it is used."""

import pickle
import random
import re
from functools import cache
from itertools import permutations

import pytest

from president_gui.coach.analysis.opinion import opinion
from president_gui.coach.explain import faults, merits
from president_gui.coach.explain.facts import Facts
from president_gui.coach.hint import hint
from president_gui.engine import parse_action
from president_gui.engine.actions import PASS
from president_gui.text.cards import rank_plural, set_label
from president_gui.text.coach import faults as fault_words
from president_gui.text.coach import merits as merit_words
from president_gui.text.places import ordinal
from tests.bots.tables import position, random_deal, wander
from tests.coach.explain import claims
from tests.coach.positions import NAMES

NUMBERS = ("no", "one", "two", "three", "four")


@cache
def choices():
    """For many positions, up to four legal actions as the coach and as the checker see them."""
    chooser, found = random.Random(0), []
    for seed in range(36):
        for deal, _ in wander(random_deal(seed), seed):
            actions, view = deal.legal_actions(), deal.view(deal.turn)
            if actions != (PASS,) or chooser.random() < 0.05:
                some = chooser.sample(actions, min(4, len(actions)))
                found.append([(Facts(view, action), claims.Move(deal, action)) for action in some])
    return found


def kinds(module):
    """The names of the messages that a module of wordings defines."""
    return {
        name for name, value in vars(module).items() if getattr(value, "__module__", 0) == module.__name__
    }


def check_wording(message, move, rival):
    """Whatever the sentence mentions is so."""
    hands, hand, text = move.deal.hands, move.deal.hands[move.seat], str(message)
    assert re.fullmatch(r"[A-Z][^{}]*\.", text) and "None" not in text, text
    assert pickle.loads(pickle.dumps(message)) == message
    if rival is not None:
        assert text.startswith(f"{NAMES[rival]} ") and rival != move.seat
    if held := re.search(r"only (\w+) cards? left", text):
        assert held[1] == NUMBERS[len(hands[rival])]
    if stronger := re.search(r"(\w+) stronger cards? between", text):
        assert stronger[1] == NUMBERS[move.higher]
    if tops := re.search(r"(?:out on|you only) (\w+s)\b", text):
        assert tops[1] == str(rank_plural((move.after.hands[move.seat] or hand)[0].rank))
    if broken := re.search(r"your ((?:pair of|three|four) \w+)", text):
        ranks = {card.rank for card in move.after.hands[move.seat]} & set(move.action.ranks)
        assert broken[1] in [set_label([card for card in hand if card.rank == rank]) for rank in ranks]
    if place := re.search(r"(\d\w\w) place", text):
        assert place[1] == ordinal(min(set(range(len(hands))) - set(move.deal.table.places)))


def test_each_merit_is_true_where_it_is_used():
    used = set()
    for facts, move in (choice for options in choices() for choice in options):
        reason = merits.merit(facts, certain=False)
        used.add(kind := reason.kind.__name__)
        assert claims.MERITS[kind](move, reason.rival), (kind, facts.action, facts.view)
        before, after = (merits.praise(facts, reason, NAMES, afterwards=past) for past in (False, True))
        check_wording(before, move, reason.rival)
        check_wording(after, move, reason.rival)
        assert str(before).count(".") == 1 and str(before) != str(after)
    assert used == kinds(merit_words) - {"certain", "certain_lead"}


def test_each_fault_is_true_where_it_is_used():
    used = set()
    for (facts, move), (better, best) in (pair for options in choices() for pair in permutations(options, 2)):
        if not move.finishes and (reason := faults.fault(facts, better, certain=False)):
            used.add(kind := reason.kind.__name__)
            assert claims.FAULTS[kind](move, best, reason.rival), (kind, move.action, best.action, facts.view)
            check_wording(faults.blame(facts, better, reason, NAMES), move, reason.rival)
    assert used == kinds(fault_words) - {"missed_win"}


def test_a_win_called_certain_comes_off_however_the_others_play():
    chooser, used = random.Random(0), set()
    for options in choices()[::5]:
        (facts, move), view = options[0], options[0][0].view
        if len(view.hand) > 5 or not (found := opinion(view)).certain:
            continue
        best, deal = Facts(view, found.choice), move.deal
        used.add(kind := merits.merit(best, certain=True).kind.__name__)
        assert kind != "certain_lead" or claims.Move(deal, found.choice).sure_lead
        if reason := faults.fault(facts, best, certain=True):
            used.add(reason.kind.__name__)
        place = min(set(range(len(deal.hands))) - set(deal.table.places))
        while deal.table.places[view.seat] is None:
            plays = deal.legal_actions()[:-1] or deal.legal_actions()
            deal = deal.apply(
                hint(deal.view(deal.turn)).action if deal.turn == view.seat else chooser.choice(plays)
            )
        assert deal.table.places[view.seat] == place
    assert used >= {"certain", "certain_lead", "missed_win"}


@pytest.mark.parametrize(
    ("action", "name"),
    [
        ("4C", "leading the 4"),
        ("8C 8D", "leading the pair of 8s"),
        ("AC", "leading an ace"),
        ("AC AD", "leading two aces"),
    ],
)
def test_part_of_a_set_is_named_as_a_part(action, name):
    assert str(Facts(position(["4C 8C 8D AC AD AH", "5C", "6C"]), parse_action(action)).name) == name


def test_a_rival_is_not_feared_for_a_card_they_are_known_not_to_hold():
    view = position(["3C 5C 9C", "4C KC AC", "JC"], "give 3C", previous=(0, 1, 2))
    assert view.counts[2] == 1 and Facts(view, parse_action("5C")).could_go_out == []


def test_names_are_only_ever_text():
    view = position(["4C 4D 9C", "KC", "5C 5D 6C"])
    facts = Facts(view, parse_action("4C 4D"))
    said = [
        merits.praise(facts, merits.merit(facts, False), ["", name, ""], afterwards=False).english
        for name in ("{move}", "")
    ]
    assert said[0].startswith("{move} has only one card") and said[1].startswith("An opponent has")
