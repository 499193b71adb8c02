import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from president_gui.bots.classic import CLASSIC_OPTIONS
from president_gui.bots.solver import moves
from president_gui.bots.solver.search import _openings, certain_win, keeps_win, solve
from president_gui.bots.solver.shapes import Shapes
from president_gui.engine import Deal, IllegalAction, Rules, parse_action
from president_gui.engine.cards import (
    CLUBS,
    EIGHT,
    HEARTS,
    JACK,
    JOKER,
    JOKERS,
    SPADES,
    Card,
    merged,
    without,
)
from president_gui.engine.events import Gave
from president_gui.engine.shuffle import seeded_deal
from tests.bots.solver.brute_force import all_layouts, layout_of, shares, sure_actions
from tests.engine.helpers import random_rules

_shapes = cache(Shapes)


@pytest.fixture(autouse=True)
def _shared_shapes(monkeypatch):
    """Shapes are slow to make, and few rules bear on them. `test_moves` has them made from all the rules."""
    bearing = "jokers", "joker_use", "runs", "suit_lock", "spade_three", "order", "deck", "top_card"
    monkeypatch.setattr(
        moves, "Shapes", lambda rules: _shapes(Rules(**{n: getattr(rules, n) for n in bearing}))
    )
    yield
    moves.game_of.cache_clear()


def view_after(hands, actions=(), dealer=None, previous=None, **rules):
    deal = Deal.from_hands(hands, len(hands) - 1 if dealer is None else dealer, Rules(**rules), previous)
    for action in actions:
        deal = deal.apply(parse_action(action))
    return deal.view(deal.turn)


def winning(view):
    return [str(action) for action in view.legal_actions() if keeps_win(view, action)]


def proved(view):
    """As `winning`, with all the time that it takes."""
    verdicts = {action: solve(view, [action], nodes=10**6).verdict for action in view.legal_actions()}
    assert "gave_up" not in verdicts.values()
    return [action for action, verdict in verdicts.items() if verdict == "win"]


def test_unbeatable_sets_go_first_and_the_weak_card_last():
    view = view_after(["3C 5C 5D AC", "KC", "QC"])
    assert winning(view) == ["5C 5D", "AC"]
    assert str(certain_win(view)) in winning(view)


def test_a_beatable_lead_wins_when_the_lead_is_sure_to_come_back():
    assert winning(view_after(["3C 4C 2C", "5C 9C", "6C KC"])) == ["3C", "4C"]


def test_passing_can_be_a_certain_win():
    view = view_after(["4C 4D 9C 9D 2C", "3C 5C 6C 7C 8C", "3D TC JC QC KC"], ["3D"], dealer=1)
    assert "pass" in winning(view)
    assert winning(view) == [str(action) for action in sure_actions(view)]


def test_a_win_that_depends_on_the_layout_is_not_certain():
    assert certain_win(view_after(["3C 8C 8D", "9C 4C", "9D 5C"])) is None


def test_it_does_not_finish_on_a_forbidden_top_card():
    hands = ["3C 2C", "5C 9C", "6C KC"]
    assert winning(view_after(hands)) == ["3C", "2C"]
    assert winning(view_after(hands, no_top_finish=True)) == ["2C"]


def test_a_revolution_makes_low_cards_winners():
    hands = ["3C 4C 5C 6C 9C 9D 9H 9S", "7C TC JC", "8C QC KC"]
    assert certain_win(view_after(hands)) is None
    assert winning(view_after(hands, revolution=True)) == ["9C 9D 9H 9S"]


def test_the_exchange_shows_who_cannot_hold_a_pair():
    # The last finisher's best card was an 8, so the kings are in the two one-card hands.
    assert certain_win(view_after(["8C 9C 9D", "KC", "KD", "3C 4C"])) is None
    view = view_after(["3C 9C 9D", "KC", "KD", "4C 8C"], ["give 3C"], previous=(0, 1, 2, 3))
    assert winning(view) == ["9C 9D"]


def test_a_gift_can_be_the_winning_move():
    view = view_after(["3C 4C 2C", "KC", "5C 2D"], previous=(0, 1, 2))
    assert winning(view) == ["give 3C", "give 4C"]


def test_nothing_is_claimed_out_of_turn_or_for_an_illegal_action():
    deal = Deal.from_hands(["2C", "AC", "3C"], dealer=2)
    assert certain_win(deal.view(1)) is None
    assert certain_win(deal.view(None)) is None
    assert not keeps_win(deal.view(0), parse_action("pass"))


def test_a_fresh_hand_is_no_certain_win_and_the_search_stops_at_its_limit():
    deal = seeded_deal(1, 0, 4, Rules())
    assert certain_win(deal.view(deal.turn)) is None
    assert certain_win(view_after(["3C 4C 2C", "5C 9C", "6C KC"]), nodes=2) is None


def test_a_loss_is_told_from_a_search_that_gave_up():
    won, lost = view_after(["3C 4C 2C", "5C 9C", "6C KC"]), view_after(["3C 8C 8D", "9C 4C", "9D 5C"])
    assert solve(won) == ("win", parse_action("4C"))
    assert solve(lost) == ("no_win", None)
    assert solve(won, nodes=2) == solve(lost, nodes=0) == ("gave_up", None)


@pytest.mark.parametrize(
    ("hands", "actions", "rules", "without", "with_it"),
    [
        (
            ["4C X1", "3S 5D", "6D 7D"],
            [],
            {"spade_three": True},
            {"4C", "X1", "4C X1=4D"},
            {"4C", "4C X1=4D"},
        ),
        (["4C 8C", "9S 5D", "6D 7D"], [], {"eights_clear": True}, set(), {"8C"}),
        (["3H 4H 5H 6C", "9S TD", "JD QD"], [], {"runs": "above"}, set(), {"3H 4H 5H"}),
        (["3C 9H", "KS 5D", "4H 6D AD"], ["4H"], {"suit_lock": True}, set(), {"9H"}),
    ],
)
def test_a_rule_changes_what_wins(hands, actions, rules, without, with_it):
    def wins(**house):
        return set(winning(view_after(hands, actions, dealer=2 - len(actions), jokers="one", **house)))

    assert (wins(), wins(**rules)) == (without, with_it)


def test_a_bare_joker_is_read_as_the_engine_reads_it():
    assert keeps_win(view_after(["3C 9C X1", "4D 5D", "6D 7D"], jokers="one"), parse_action("9C X1"))


def test_a_gift_wins_only_if_it_does_whoever_leads():
    rules = {"first_lead": "three_of_diamonds", "later_lead": "as_first"}
    assert winning(view_after(["3D 4C", "KC", "5C 2D"], previous=(0, 1, 2), **rules)) == ["give 4C"]
    assert winning(view_after(["3C 4C", "3D", "5C 2D"], previous=(0, 1, 2), **rules)) == []


def test_a_hidden_spare_card_may_be_in_a_rivals_hand():
    hands = ["3C AC", "4C 5C", "6C 7C"]
    assert winning(view_after(hands, spare_cards="shown")) == ["3C", "AC"]
    assert winning(view_after(hands, spare_cards="hidden")) == []
    assert winning(view_after(hands[:2])) == []


def test_the_dealers_left_may_lead_because_the_leading_card_is_spare():
    rules = {"first_lead": "QH", "later_lead": "as_first", "deck": "thirty_two", "spare_cards": "hidden"}
    view = view_after(["7C AC", "8C 8D", "9C AD"], dealer=2, previous=(0, 1, 2), **rules)
    assert {table.turn for table in _openings(view.after(Gave(0, 2, 1, view.hand[:1], True)))} == {0, 1, 2}


def test_a_gift_does_not_win_by_a_lead_that_must_open_forbids():
    hands, rules = ["3D 4C 2C", "KC", "5C 2D"], {"first_lead": "3D", "later_lead": "as_first"}
    assert winning(view_after(hands, previous=(0, 1, 2), **rules)) == ["give 4C"]
    assert winning(view_after(hands, previous=(0, 1, 2), must_open=True, **rules)) == []


def test_it_agrees_with_brute_force_when_some_unseen_cards_are_spare():
    won = lost = 0
    for view, _ in decisions(60, exchange=False):
        gone = without(view.rules.cards, view.hand + view.unseen)
        spare = random.Random(len(view.events)).sample(gone, 2)
        view = replace(view, unseen=merged(view.unseen, tuple(spare)))
        if len(view.unseen) <= 6:
            sure = sure_actions(view)
            assert proved(view) == sure, view
            won, lost = won + bool(sure), lost + (not sure)
    assert min(won, lost) > 10


def small_deal(rng, exchange):
    """Few cards from few ranks, so that sets, runs, ties and every house rule come up."""
    rules = random_rules(rng, spare_cards="dealt")
    if rng.random() < 0.3:
        rules = Rules(**{option.name: rng.choice(option.choices).value for option in CLASSIC_OPTIONS})
    sizes = [rng.randint(2, 5), *rng.choice([(1, 2), (2, 2), (3, 2), (1, 1, 2), (1, 2, 2), (1, 1, 1, 1)])]
    ladder = rules.ladder.ranks
    if rules.runs != "no" and rng.random() < 0.7:
        first, suits = rng.choice([0, 2, len(ladder) - 6]), rng.sample(range(4), 2)
        deck = [Card(rank, suit) for rank in ladder[first : first + 6] for suit in suits]
        sizes[1:] = rng.choice([(3, 1), (3, 2), (4, 1)])
    else:
        special = rng.choice([EIGHT, JACK]) if EIGHT in ladder else JACK
        ranks = {ladder[0], ladder[-1], special, *rng.sample(ladder, rng.randint(0, 3))}
        deck = [card for card in rules.cards if card.rank in ranks]
    # A named card matters only if it may be dealt.
    named = [name for name in ("first_lead", "top_card") if len(getattr(rules, name)) == 2]
    rules = replace(rules, **{name: str(rng.choice(deck)) for name in named})
    jokers = [card for card in rules.cards if card.rank == JOKER and rng.random() < 0.7]
    cards = rng.sample(jokers + rng.sample(deck, sum(sizes) - len(jokers)), sum(sizes))
    hands = [[cards.pop() for _ in range(size)] for size in sizes]
    previous = rng.sample(range(len(sizes)), len(sizes)) if exchange else None
    return Deal.from_hands(hands, rng.randrange(len(sizes)), rules, previous)


def layouts_that_look_the_same(start, actions, view):
    """Deal the other hands every way, and keep those from which this seat would have seen the same."""
    sizes = [len(hand) for hand in start.dealt[1:]]
    for others in shares(sorted(card for hand in start.dealt[1:] for card in hand), sizes):
        deal = Deal.from_hands(
            [start.dealt[0], *others], start.table.dealer, start.rules, start.table.previous
        )
        try:
            for action in actions:
                deal = deal.apply(action)
        except IllegalAction:
            continue
        if deal.view(0) == view:
            yield layout_of(deal.rules, deal.hands)


def decisions(count, exchange):
    """Seat 0's turns in small random deals, each with the layouts that it cannot tell apart."""
    for seed in range(count):
        rng = random.Random(seed)
        deal = start = small_deal(rng, exchange)
        actions, hidden_gift = [], False
        while deal.turn is not None and deal.hands[0]:
            view = deal.view(0)
            if deal.turn == 0 and not deal.table.debts:
                exact = exchange and not hidden_gift
                yield view, frozenset(layouts_that_look_the_same(start, actions, view)) if exact else None
            hidden_gift |= any(0 not in debt[:2] for debt in deal.table.debts)
            actions.append(rng.choice(deal.legal_actions()))
            deal = deal.apply(actions[-1])


def test_it_finds_exactly_the_wins_that_brute_force_finds():
    won = lost = 0
    for view, _ in decisions(200, exchange=False):
        sure = sure_actions(view)
        assert proved(view) == sure, view
        assert certain_win(view) in (sure or [None]), view
        won, lost = won + bool(sure), lost + (not sure)
    assert min(won, lost) > 50


def test_it_agrees_with_brute_force_where_runs_meet():
    """Two hands share one long suit, so that runs are led, beaten and locked."""
    met = Counter()
    for seed in range(60):
        rng = random.Random(seed)
        rules = random_rules(rng, runs=rng.choice(["overlap", "above"]), jokers="two", spare_cards="dealt")
        ladder = rules.ladder.ranks
        first = rng.choice([0, 1, len(ladder) - 7])
        suit = [Card(rank, SPADES) for rank in ladder[first : first + 7]]
        hands = [suit[:3], suit[4:], [Card(rng.choice(ladder), CLUBS)]]
        for card in (suit[3], rng.choice([JOKERS[0], Card(rng.choice(ladder), HEARTS)])):
            rng.choice(hands[:2]).append(card)
        deal = Deal.from_hands(hands, 2, rules)
        for _ in range(4):
            if deal.turn is not None:
                view = deal.view(deal.turn)
                if len(view.unseen) <= 6:
                    sure = sure_actions(view)
                    assert proved(view) == sure, view
                    met[bool(sure)] += any(play.play.kind == "run" for play in view.every_play())
                deal = deal.apply(rng.choice(deal.legal_actions()))
    assert min(met[True], met[False]) >= 5


def test_what_it_infers_from_the_exchange_is_true_and_useful():
    gained = 0
    for view, layouts in decisions(120, exchange=True):
        found, blind = set(proved(view)), set(sure_actions(view, all_layouts(view)))
        assert blind <= found <= set(sure_actions(view, layouts)), view
        gained += found != blind
    assert gained


@pytest.mark.parametrize("players", [2, 3, 4, 6, 8])
def test_a_win_once_claimed_is_delivered_in_a_full_deal(players):
    claims = 0
    for seed in range(4):
        rng = random.Random(seed)
        rules = random_rules(rng)
        deal, promised = seeded_deal(seed, 1, players, rules, tuple(rng.sample(range(players), players))), {}
        while (seat := deal.turn) is not None:
            # A hand can look hopeless again on the way to its win.
            action = solve(deal.view(seat)).action if seat in promised else certain_win(deal.view(seat))
            assert action or seat not in promised
            if action:
                promised.setdefault(seat, min(set(range(players)) - set(deal.table.places)))
            deal = deal.apply(action or rng.choice(deal.legal_actions()))
        assert all(deal.finish_order[place] == seat for seat, place in promised.items())
        claims += len(promised)
    assert claims
