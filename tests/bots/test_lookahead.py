"""The hidden hands that the coach imagines."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest

from president_gui.bots.lookahead import determinise
from president_gui.bots.simulator import packed
from president_gui.bots.simulator.dealing import sampled_batch
from president_gui.engine.cards import RANKS
from president_gui.engine.events import Gave
from tests.bots.simulator.games import any_game, playthrough
from tests.bots.tables import position
from tools import bench_coach


def sampled(view, count=100, sampler=determinise):
    """By determinisation, seat and rank, the number of cards."""
    batch = sampler(view, count, np.random.default_rng(0))
    return packed.nibbles(packed.counts_by_rank(batch.hands))[:, batch.seats[0].argsort()].astype(int)


def tally(cards):
    return np.bincount([card.rank for card in cards], minlength=16)


@pytest.mark.parametrize("seed", range(36))
def test_determinisations_fit_the_view_and_the_exchange(seed):
    for deal, _ in islice(playthrough(any_game(seed)), 0, None, 11):
        view = deal.view(deal.turn)
        batch = determinise(view, 20, np.random.default_rng(0))
        hands = batch.hands[:, batch.seats[0].argsort()]
        assert (packed.count(hands) == view.counts).all()
        pack, in_order, held = batch.graph.pack, view.rules.ladder.sorted, np.bitwise_or.reduce(hands, axis=1)
        assert not (held & ~pack(view.hand + view.unseen)).any()
        assert (packed.count(held) == sum(view.counts)).all()
        assert (hands[:, view.seat] == pack(view.hand)).all()
        gifts = [event for event in view.events if isinstance(event, Gave) and event.cards]
        given = {card for gave in gifts if gave.seat == view.seat for card in gave.cards} & set(view.unseen)
        for gave in gifts:
            if gave.seat == view.seat:
                assert not (pack(given) & ~hands[:, gave.receiver]).any()
            elif not gave.returned:
                below = {card for card in view.unseen if in_order((card, *gave.cards))[0] == card}
                assert not (hands[:, gave.seat] & ~pack(below | given)).any()
            elif view.rules.give_back == "lowest":
                above = {card for card in view.unseen if in_order((card, *gave.cards))[-1] == card}
                assert not (hands[:, gave.seat] & ~pack(above | given)).any()


def test_each_suit_can_lie_in_each_hand():
    view = position(["3C 4C 4D", "9C 9D KC", "9H 9S KD"], "3C", "pass", "pass", suit_lock=True)
    batch = determinise(view, 300, np.random.default_rng(0))
    for card in view.unseen:
        assert 0.25 < np.mean(batch.hands[:, 1] & batch.graph.pack([card]) != 0) < 0.75


def test_any_unseen_card_may_be_held_or_spare():
    view = position(["7C 8C 9C", "TC JC QC KC AC 7D 8D 9D TD JD"], "7C", "pass", deck="thirty_two")
    batch = determinise(view, 300, np.random.default_rng(0))
    for card in view.unseen:
        assert 0.2 < np.mean(batch.hands[:, 1] & batch.graph.pack([card]) != 0) < 0.5


def test_a_gift_is_remembered_after_its_twin_is_played():
    cards = ["3C 4C 9C KC", "5C 6C 7C AC", "4D 8C TC JC"]
    hands = sampled(position(cards, "give 4C", "3C", "pass", "4D", previous=(0, 1, 2)))
    assert hands[:, 2, RANKS.index("4")].all() and hands[:, 1, RANKS.index("A")].all()
    assert hands[:, 1:, RANKS.index("8")].any(axis=0).all()


def test_reading_the_play_comes_closer_to_the_real_hands_than_a_blind_shuffle():
    errors = Counter()
    for number in range(4):
        rng = np.random.default_rng([0, number])
        for deal in bench_coach.played(bench_coach.dealt(number, rng), "expert", rng).positions()[15:-1:5]:
            real = np.array([tally(hand) for hand in deal.hands])
            for sampler in (determinise, sampled_batch):
                errors[sampler] += (
                    (sampled(deal.view(deal.turn), 40, sampler).mean(axis=0) - real) ** 2
                ).sum()
    assert errors[determinise] < 0.9 * errors[sampled_batch]
