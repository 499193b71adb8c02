"""The hidden hands that the coach imagines."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.determinisation import sampled_batch
from president_gui.coach.analysis.determinisation import determinise
from president_gui.engine.cards import RANKS
from president_gui.engine.events import Gave
from tests.bots.tables import position, random_deal, wander
from tools import bench_coach


def sampled(view, count=100, sampler=determinise):
    """By determinisation, seat and rank, the number of cards."""
    batch = sampler(view, count, np.random.default_rng(0))
    hands = packed.nibbles(batch.hands)[:, batch.seats[0].argsort(), : len(RANKS)].astype(int)
    return hands[..., ::-1] if view.table.reversed else hands


def tally(cards):
    ranks = Counter(card.rank for card in cards)
    return np.array([ranks[rank] for rank in range(len(RANKS))])


@pytest.mark.parametrize("seed", range(24))
def test_determinisations_fit_the_view_and_the_exchange(seed):
    for deal, _ in islice(wander(random_deal(seed)), 0, None, 11):
        view = deal.view(deal.turn)
        hands = sampled(view, 20)
        assert (hands.sum(axis=2) == view.counts).all()
        assert (hands.sum(axis=1) == tally(view.hand + view.unseen)).all()
        assert (hands[:, view.seat] == tally(view.hand)).all()
        gifts = [event for event in view.events if isinstance(event, Gave) and event.cards]
        given = {card for gave in gifts if gave.seat == view.seat for card in gave.cards} & set(view.unseen)
        for gave in gifts:
            if gave.seat == view.seat:
                assert (hands[:, gave.receiver] >= tally(given)).all()
            elif not gave.returned:
                below = {card for card in view.unseen if card < min(gave.cards)}
                assert (hands[:, gave.seat] <= tally(below | given)).all()
            elif view.rules.give_back == "lowest":
                above = {card for card in view.unseen if card > max(gave.cards)}
                assert (hands[:, gave.seat] <= tally(above | given)).all()


def test_a_gift_is_remembered_after_its_twin_is_played():
    cards = ["3C 4C 9C KC", "5C 6C 7C AC", "4D 8C TC JC"]
    hands = sampled(position(cards, "give 4C", "3C", "pass", "4D", previous=(0, 1, 2)))
    assert hands[:, 2, RANKS.index("4")].all() and hands[:, 1, RANKS.index("A")].all()
    assert hands[:, 1:, RANKS.index("8")].any(axis=0).all()


def test_reading_the_play_comes_closer_to_the_real_hands_than_a_blind_shuffle():
    errors = Counter()
    for record in islice(bench_coach.deals("expert", seed=0), 4):
        for deal in record.positions()[15:-1:5]:
            real = np.array([tally(hand) for hand in deal.hands])
            for sampler in (determinise, sampled_batch):
                errors[sampler] += (
                    (sampled(deal.view(deal.turn), 40, sampler).mean(axis=0) - real) ** 2
                ).sum()
    assert errors[determinise] < 0.9 * errors[sampled_batch]
