import random
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import DECK, by_rank
from president_gui.engine.events import Cleared, Gave, Played
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal
from tests.engine.helpers import random_game
from tests.engine.referee import Referee

every_table_size = pytest.mark.parametrize("players", range(3, 9))
any_rules = st.builds(Rules, **{o.name: st.sampled_from([c.value for c in o.choices]) for o in OPTIONS})
any_game = given(rules=st.just(Rules()) | any_rules, seed=st.integers(0, 2**64 - 1), later=st.booleans())


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def game(players, rules, seed, later):
    """Half the games use a nearly sorted deck, as fair deals seldom have four of a kind."""
    rng = random.Random(seed)
    previous = tuple(rng.sample(range(players), players)) if later else None
    deal = seeded_deal(seed, int(later), players, rules, previous)
    if rng.random() < 0.5:
        ranks = rng.sample(range(14), 14)
        deck = iter(sorted(rules.deck, key=lambda card: ranks[card.rank] + rng.uniform(0, 2)))
        hands = [[next(deck) for _ in hand] for hand in deal.dealt]
        deal = Deal.from_hands(hands, deal.table.dealer, rules, previous)
    return list(random_game(deal, rng))


def check_invariants(positions):
    for deal in positions:
        played = [card for event in deal.events if isinstance(event, Played) for card in event.cards]
        assert tuple(sorted(played + [card for hand in deal.hands for card in hand])) == DECK
        table = deal.table
        assert table.counts == tuple(map(len, deal.hands))
        assert deal.turn is None or (deal.hands[deal.turn] and deal.turn not in table.locked_out)
        if isinstance(deal.events[-1], Cleared):
            assert not (table.pile or table.passed or table.locked_out or table.to_ask)
            assert table.skipped is None
    end = positions[-1]
    assert sorted(end.finish_order) == list(range(len(end.hands)))
    assert sum(map(bool, end.hands)) == 1


def check_against_the_referee(positions):
    positions = [deal for deal in positions if not deal.table.debts]
    first = positions[0]
    previous, rules = first.table.previous, first.rules
    assert list(map(len, first.hands)) == list(map(len, first.dealt))
    seating = previous if previous and rules.reseat else tuple(range(len(first.hands)))
    referee = Referee([[card.rank for card in hand] for hand in first.hands], first.turn, seating, rules)
    for deal, following in pairwise(positions):
        actions = deal.legal_actions()
        assert (deal.turn, PASS in actions) == (referee.turn, bool(referee.pile))
        assert sorted((a.ranks[0], len(a.cards)) for a in actions if a.cards) == sorted(referee.plays())
        event = following.events[len(deal.events)]
        if isinstance(event, Played):
            referee.play(event.rank, len(event.cards))
        else:
            referee.passes()
    assert list(positions[-1].finish_order) == referee.finish_order


@every_table_size
@examples(20)
@any_game
def test_deals_keep_their_cards_follow_the_rules_and_end(players, rules, seed, later):
    positions = game(players, rules, seed, later)
    check_invariants(positions)
    check_against_the_referee(positions)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_played_to_the_end(preset):
    for seed in range(12):
        positions = game(3 + seed % 6, PRESETS[preset], seed, seed % 2)
        assert sorted(positions[-1].finish_order) == list(range(3 + seed % 6))
        assert all(parse_action(str(a)) == a for deal in positions for a in deal.legal_actions())


@pytest.mark.parametrize(("one", "other"), list(combinations(OPTIONS, 2)), ids=lambda option: option.name)
def test_every_pair_of_option_values(one, other):
    for a in one.choices:
        for b in other.choices:
            rules = Rules(**{one.name: a.value, other.name: b.value})
            rng = random.Random(repr(rules))
            for later in (False, True) if "first_lead" in (one.name, other.name) else (True,):
                positions = game(rng.randint(3, 8), rules, rng.getrandbits(32), later)
                check_invariants(positions[::5] + positions[-1:])
                check_against_the_referee(positions)


@every_table_size
@examples(5)
@any_game
def test_exactly_the_listed_actions_are_accepted(players, rules, seed, later):
    for deal in game(players, rules, seed, later)[:-1:4]:
        view = deal.view(deal.turn)
        sets = [cards[-n:] for cards in by_rank(view.hand).values() for n in range(1, len(cards) + 1)]
        mixed = list(combinations(view.hand, 2))
        tried = [PASS, *(Action(kind, cards) for kind in ("play", "give") for cards in sets + mixed)]
        accepted = {(action.kind, action.ranks) for action in tried if view.refusal(action) is None}
        assert sorted(accepted) == sorted((action.kind, action.ranks) for action in view.legal_actions())


@every_table_size
@examples(6)
@any_game
def test_stepping_through_the_events_reaches_the_true_view(players, rules, seed, later):
    positions = game(players, rules, seed, later)
    for seat in (None, seed % players):
        shown = positions[0].view_as_dealt(seat)
        for deal in positions:
            true = deal.view(seat)
            for event in true.events[len(shown.events) :]:
                shown = shown.after(event)
            assert (shown.hand, shown.unseen, shown.events) == (true.hand, true.unseen, true.events)
            assert shown.table._replace(to_ask=()) == true.table._replace(turn=None, to_ask=())


@every_table_size
@examples(6)
@any_game
def test_rearranging_hidden_cards_changes_no_view(players, rules, seed, later):
    rng = random.Random(seed)
    positions = game(players, rules, seed, later)
    seat = rng.randrange(players)
    for deal in positions[::6]:
        view = deal.view(seat)
        hidden = iter(rng.sample(view.unseen, len(view.unseen)))
        hands = tuple(h if s == seat else tuple(next(hidden) for _ in h) for s, h in enumerate(deal.hands))
        events = tuple(
            Gave(e.seat, e.receiver, e.count, tuple(rng.sample(DECK, e.count)), e.returned)
            if isinstance(e, Gave) and seat not in (e.seat, e.receiver)
            else e
            for e in deal.events
        )
        assert Deal(hands, hands, deal.table, events).view(seat) == view
