import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.bots.arena import any_value
from president_gui.engine import Deal, Rules, parse_action
from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import DECK, JOKER
from president_gui.engine.choices import choice_of
from president_gui.engine.events import Cleared, Fell, Gave, Played
from president_gui.engine.flow import turn_state, turn_state_after
from president_gui.engine.pile import all_plays, answers, effects, essence, pile_after
from president_gui.engine.rules import OPTIONS, PRESETS, applies, simplified
from president_gui.engine.shuffle import seeded_deal
from president_gui.text.narration import narrate
from president_gui.text.refusals import explain
from tests.engine.helpers import random_game, random_rules, referee_for
from tests.engine.referee import detail, move_of

every_table_size = pytest.mark.parametrize("players", range(2, 9))
any_rules = st.builds(lambda seed: random_rules(random.Random(seed)), st.integers(0, 2**32))
any_game = given(
    rules=st.sampled_from(list(PRESETS.values())) | any_rules | any_rules,
    seed=st.integers(0, 2**64 - 1),
    later=st.booleans(),
)


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def game(players, rules, seed, later):
    """Half the games use a nearly sorted deck, as fair deals seldom have four of a kind."""
    rng = random.Random(seed)
    previous = tuple(rng.sample(range(players), players)) if later else None
    deal = seeded_deal(seed, int(later), players, rules, previous)
    if rng.random() < 0.5:
        ranks = rng.sample(range(14), 14)
        deck = iter(sorted(rules.cards, key=lambda card: ranks[card.rank] + rng.uniform(0, 2)))
        hands = [[next(deck) for _ in hand] for hand in deal.dealt]
        deal = Deal.from_hands(hands, deal.table.dealer, rules, previous)
    return list(random_game(deal, rng))


def check_invariants(positions):
    for deal in positions:
        played = [card for event in deal.events if isinstance(event, Played | Fell) for card in event.cards]
        spare = deal.hidden + deal.events[0].spare
        assert tuple(sorted(sum(deal.hands, (*played, *spare)))) == deal.rules.cards
        table = deal.table
        assert table.counts == tuple(map(len, deal.hands))
        assert deal.turn is None or (deal.hands[deal.turn] and deal.turn not in table.locked_out)
        if isinstance(deal.events[-1], Cleared):
            assert not (table.pile or table.passed or table.locked_out or table.to_ask or table.lock)
            assert table.skipped is None and not table.jack_back
    end = positions[-1]
    assert sorted(end.finish_order) == list(range(len(end.hands)))
    assert sum(map(bool, end.hands)) == 1


def check_against_the_referee(positions):
    referee = referee_for(positions[0])
    for deal, following in pairwise(positions):
        assert deal.turn == referee.turn
        assert [tuple(map(str, hand)) for hand in deal.hands] == list(
            map(referee.hand, range(len(deal.hands)))
        )
        assert deal.table.reversed == referee.upside_down
        moves = referee.moves()
        listed = [referee.choice(move_of(str(action))) for action in deal.legal_actions()]
        assert Counter(listed) == Counter(set(map(referee.choice, moves)))
        if not deal.table.debts:
            every = [detail(move_of(str(action))) for action in deal.view(deal.turn).every_play()]
            assert Counter(every) == Counter({detail(move) for move in moves if move != "pass"})
        referee.take(move_of(str(action_between(deal, following))))
    assert list(positions[-1].finish_order) == referee.finish_order


def action_between(deal, following):
    event = following.events[len(deal.events)]
    if isinstance(event, Played):
        return event.action
    return Action("give", event.cards) if isinstance(event, Gave) else PASS


@every_table_size
@examples(8)
@any_game
def test_deals_keep_their_cards_follow_the_rules_and_end(players, rules, seed, later):
    positions = game(players, rules, seed, later)
    check_invariants(positions)
    check_against_the_referee(positions)


def test_every_pair_of_option_values_meets_the_referee():
    pairs = {
        ((one.name, a.value), (other.name, b.value))
        for one, other in combinations(OPTIONS, 2)
        for a in one.choices
        for b in other.choices
    }
    for seed in range(300):
        rng = random.Random(seed)
        values = {option.name: any_value(option, rng) for option in OPTIONS}
        if new := pairs.intersection(combinations(values.items(), 2)):
            pairs -= new
            check_against_the_referee(game(rng.randint(2, 8), Rules(**values), seed, seed % 3))
    assert not pairs


@every_table_size
@examples(5)
@any_game
def test_exactly_the_listed_choices_are_accepted(players, rules, seed, later):
    rng = random.Random(seed)
    for deal in game(players, rules, seed, later)[:-1:4]:
        view = deal.view(deal.turn)
        listed = {choice_of(rules, action) for action in view.legal_actions()}
        assert len(listed) == len(view.legal_actions())
        for action in (*view.legal_actions(), *(() if deal.table.debts else view.every_play())):
            assert view.refusal(parse_action(str(action))) is None
            assert choice_of(rules, action) in listed
        for action in (PASS, *(stray_action(view.hand, rng) for _ in range(25))):
            if (refusal := view.refusal(action)) is None:
                assert choice_of(rules, action_between(deal, deal.apply(action))) in listed
            else:
                assert str(explain(refusal)).endswith(".")


def stray_action(hand, rng):
    """Cards that are near to being a play, with jokers that are bare or stand for something nearby."""
    first = rng.choice(hand)
    near = [
        c
        for c in hand
        if c.rank in (first.rank, JOKER) or (abs(c.rank - first.rank) < 3 and rng.random() < 0.4)
    ]
    words = []
    for card in rng.sample(near, rng.randint(1, len(near))):
        rank = "--3456789TJQKA2+++"[first.rank + rng.randint(1, 3)]
        named = card.rank == JOKER and rng.random() < 0.6
        words.append(f"{card}={rank}{rng.choice('CDHS')}" if named else str(card))
    action = parse_action(" ".join(words))
    return Action("give", action.cards) if rng.random() < 0.2 else action


@every_table_size
@examples(5)
@any_game
def test_the_compact_states_follow_the_deal(players, rules, seed, later):
    possible = set(all_plays(rules))
    for deal, following in pairwise(game(players, rules, seed, later)):
        if deal.table.debts:
            continue
        pile, play = deal.table.pile_state, action_between(deal, following).play
        does = play and effects(rules, pile, play)
        turns = turn_state_after(turn_state(deal.table), does, goes_out=not following.hands[deal.turn])
        assert turns == turn_state(following.table)
        for action in deal.legal_actions():
            if offered := action.play:
                bare = essence(rules, offered)
                assert offered in possible
                assert answers(rules, pile, bare)
                assert effects(rules, pile, bare) == effects(rules, pile, offered)
                assert pile_after(rules, pile, bare) == pile_after(rules, pile, offered)
        if play and following.table.pile and following.turn is not None:
            assert pile_after(rules, pile, play) == following.table.pile_state


@pytest.mark.parametrize("preset", PRESETS)
def test_all_plays_are_those_of_a_hand_that_holds_the_deck(preset):
    rules = PRESETS[preset]
    view = Deal.from_hands(["JC", "QC", "KC"], rules=rules).view(0)
    whole_deck = type(view)(0, rules.cards, (), view.table, ())
    assert Counter(all_plays(rules)) == Counter({action.play for action in whole_deck.every_play()})


@examples(20)
@any_game
def test_an_option_that_does_not_apply_changes_nothing(rules, seed, later):
    plain = simplified(rules)
    assert all(applies(option.name, plain) or option.chosen(plain) == option.choices[0] for option in OPTIONS)
    positions = game(4, rules, seed, later)
    deal = Deal.from_hands(positions[0].dealt, positions[0].table.dealer, plain, positions[0].table.previous)
    for before, after in pairwise(positions):
        deal = deal.apply(action_between(before, after))
    assert deal.events == positions[-1].events


@examples(20)
@any_game
def test_every_event_is_told_as_a_sentence(rules, seed, later):
    for event in game(4, rules, seed, later)[-1].events:
        sentence = narrate(event, ("Ann", "Bo", "Cy", "Di"), seed % 4)
        assert sentence[0].isupper() and sentence.endswith(".") and "None" not in sentence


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
        assert Deal(hands, hands, deal.table, events, tuple(hidden)).view(seat) == view
