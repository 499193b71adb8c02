"""Each kind of explanation is true wherever it is used."""

import pickle
import random
import re
from dataclasses import replace
from functools import cache, reduce
from itertools import permutations

import pytest

from president_gui.bots.solver.search import certain_win
from president_gui.coach.analysis.grading import opinion
from president_gui.coach.explain import faults, merits
from president_gui.coach.explain.facts import Facts
from president_gui.coach.explain.phrases import name_of
from president_gui.coach.hint import hint
from president_gui.engine import Deal, parse_action
from president_gui.engine.actions import PASS
from president_gui.engine.cards import JOKER, Card, by_rank
from president_gui.engine.rules import PRESETS
from president_gui.text.cards import rank_plural, set_label
from president_gui.text.places import ordinal
from tests.bots.tables import position, random_deal
from tests.coach.explain import claims, examples
from tests.coach.positions import MAX_EXPLANATION, NAMES, careless, mixed_deal, sample_lightly

NUMBERS = ("no", "one", "two", "three", "four")
RANK_WORDS = ("3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace", "2")
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
DEALS = 48


def sampled(deals):
    """Many positions, each with up to four legal actions."""
    chooser = random.Random(0)
    for seed, start in enumerate(deals):
        for deal in careless(start, seed):
            actions = deal.legal_actions()
            if actions != (PASS,) or chooser.random() < 0.05:
                yield deal, chooser.sample(actions, min(4, len(actions)))


@cache
def choices():
    """The actions of each position, as the coach and as the checker see them."""
    positions = ((deal, deal.view(deal.turn), some) for deal, some in sampled(map(mixed_deal, range(DEALS))))
    return [[(Facts(view, each), claims.Move(deal, each)) for each in some] for deal, view, some in positions]


def check_wording(message, move, rival, advised):
    """Whatever the sentence mentions is so."""
    hands, text = move.deal.hands, str(message)
    assert re.fullmatch(r"[A-Z][^{}]*\.", text) and "None" not in text, text
    assert len(text) <= MAX_EXPLANATION
    if rival is not None:
        assert text.startswith(f"{NAMES[rival]} ") and rival != move.seat
    if held := re.search(r"only (\w+) cards? left", text):
        assert held[1] == NUMBERS[len(hands[rival])]
    if stronger := re.search(r"(\w+) stronger cards? (is|are|was|were) still", text):
        assert stronger[1] == NUMBERS[move.higher]
    if tops := re.search(r"left you only (.*), and going", text):
        assert re.split(", | and ", tops[1]) == [str(rank_plural(rank)) for rank in by_rank(move.rest)]
    if top := re.search(r"Going out on (\w+)", text):
        ranks = [card.rank for card in (*move.action.cards, *move.faces)]
        assert top[1] in [str(rank_plural(r)) for r in ranks if move.forbidden(r, move.deal.table)]
    if broken := re.search(r"your ((?:pair of|three|four) \w+)", text):
        ranks = {card.rank for card in move.rest} & set(move.action.ranks)
        assert broken[1] in [set_label(by_rank(move.hand)[rank]) for rank in ranks]
    if run := re.search(r"This broke up a run of (\w+) from (\w+) to (\w+)", text):
        first, last = RANK_WORDS.index(run[2]), RANK_WORDS.index(run[3])
        ranks = move.rules.ladder.ranks
        cards = {Card(r, SUIT_WORDS.index(run[1])) for r in ranks[ranks.index(first) : ranks.index(last) + 1]}
        assert cards <= set(move.hand) and cards & set(move.rest) and cards & set(move.action.cards)
    if lock := re.search(
        r"(?:the pile|locked) to ((?:clubs|diamonds|hearts|spades|, (?=\w+s\b)| and (?=\w+s\b))+)", text
    ):
        last = (played for played in advised.deal.table.pile[::-1] if not played.top_card)
        faces = advised.faces or [card for card in next(last).cards if card.rank != JOKER]
        named = set(re.split(", | and ", lock[1]))
        assert named >= {SUIT_WORDS[face.suit] for face in faces} and len(named) <= len(
            move.deal.table.top.cards
        )
    if shed := re.search(r"(\d+) cards in one play", text):
        assert int(shed[1]) == advised.size
    if place := re.search(r"(\d\w\w) place", text):
        assert place[1] == ordinal(min(set(range(len(hands))) - set(move.deal.table.places)))


def checked_merit(facts, move):
    found = merits.merit(facts, NAMES)
    assert claims.MERITS[found.name](move, found.rival), (found.name, facts.action, facts.view)
    check_wording(found.hint, move, found.rival, move)
    check_wording(found.review, move, found.rival, move)
    assert str(found.hint).count(".") == 1 and str(found.hint) != str(found.review)
    return found


def claim_in(said):
    (claim,) = (words for words in claims.FAULTS if words in str(said))
    return claim


def checked_fault(played, advised):
    (facts, move), (better, best) = played, advised
    if move.finishes or not (reason := faults.fault(facts, better, NAMES)):
        return None
    said = reason.text
    rival = next((seat for seat, name in enumerate(NAMES) if str(said).startswith(f"{name} ")), None)
    assert claims.FAULTS[claim_in(said)](move, best, rival), (said, move.action, best.action, facts.view)
    check_wording(said, move, rival, best)
    return said


def seen(position, action):
    """A position is a preset, the hands with seat 0 to lead, and the actions so far."""
    preset, hands, *actions = position
    previous = (0, 1, 2) if preset == "Tycoon" else None  # seat 0 is the President
    rules = replace(PRESETS[preset], exchange="none", later_lead="president", first_lead="left_of_dealer")
    deal = reduce(
        Deal.apply, map(parse_action, actions), Deal.from_hands(hands.split(", "), 2, rules, previous)
    )
    return Facts(deal.view(deal.turn), parse_action(action)), claims.Move(deal, parse_action(action))


@pytest.mark.parametrize(("position", "action", "words"), examples.MERITS)
def test_a_hint_under_house_rules(position, action, words):
    said = checked_merit(*seen(position, action)).hint
    assert str(pickle.loads(pickle.dumps(said))) == words


@pytest.mark.parametrize(("position", "played", "best", "words"), examples.FAULTS)
def test_a_fault_under_house_rules(position, played, best, words):
    said = checked_fault(seen(position, played), seen(position, best))
    assert str(pickle.loads(pickle.dumps(said))) == words


def test_each_merit_is_true_where_it_is_used():
    found = [choice for options in choices() for choice in options]
    found += [seen(position, action) for position, action, _ in examples.MERITS]
    used = {checked_merit(*choice).name for choice in found}
    assert used == set(claims.MERITS)


def test_each_fault_is_true_where_it_is_used():
    pairs = [pair for options in choices() for pair in permutations(options, 2)]
    pairs += [(seen(position, played), seen(position, best)) for position, played, best, _ in examples.FAULTS]
    used = {claim_in(said) for pair in pairs if (said := checked_fault(*pair))}
    assert used == set(claims.FAULTS)


def test_a_win_called_certain_comes_off_however_the_others_play(monkeypatch):
    sample_lightly(monkeypatch)
    chooser, used = random.Random(0), set()
    for deal, (action, *_) in list(sampled(map(random_deal, range(36))))[::5]:
        view = deal.view(deal.turn)
        if len(view.hand) > 5 or not certain_win(view):
            continue
        found = opinion(view)
        assert found.certain and hint(view).action == found.choice
        facts, best = Facts(view, action), Facts(view, found.choice)
        used.add(kind := merits.merit(best, certain=True).name)
        assert kind != "certain_lead" or claims.Move(deal, found.choice).sure_lead
        if "could have made sure" in str(faults.fault(facts, best, NAMES, certain=True)):
            used.add("missed_win")
        place = min(set(range(len(deal.hands))) - set(deal.table.places))
        while deal.table.places[view.seat] is None:
            plays = deal.legal_actions()[:-1] or deal.legal_actions()
            advice = opinion(deal.view(view.seat)) if deal.turn == view.seat else None
            assert advice is None or advice.certain
            deal = deal.apply(advice.choice if advice else chooser.choice(plays))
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
    assert str(name_of(Facts(position(["4C 8C 8D AC AD AH", "5C", "6C"]), parse_action(action)))) == name


@pytest.mark.parametrize(
    ("action", "name"),
    [
        ("4C", "leading the 4"),
        ("9H", "leading the 9 of hearts"),
        ("9C 9H", "leading two 9s (clubs and hearts)"),
        ("X1", "leading the joker"),
        ("4C X1=4S", "leading the 4 and the joker (clubs and spades)"),
        ("9H TH JH", "leading a run of hearts from 9 to jack"),
        ("TH JH X1=QH", "leading a run of hearts from 10 to queen with the joker"),
    ],
)
def test_suits_are_named_where_they_are_a_choice(action, name):
    facts, _ = seen(("Daifugo", "4C 9C 9D 9H TH JH X1, 5C, 6C"), action)
    assert str(name_of(facts)) == name


def test_a_rival_is_not_feared_for_a_card_they_are_known_not_to_hold():
    view = position(["3C 5C 9C", "4C KC AC", "JC"], "give 3C", previous=(0, 1, 2))
    assert view.counts[2] == 1 and Facts(view, parse_action("5C")).could_go_out == []


def test_names_are_only_ever_text():
    view = position(["4C 4D 9C", "KC", "5C 5D 6C"])
    facts = Facts(view, parse_action("4C 4D"))
    said = [merits.merit(facts, ["", name, ""]).hint.english for name in ("{move}", "")]
    assert said[0].startswith("{move} has only one card") and said[1].startswith("An opponent has")
