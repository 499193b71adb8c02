"""Guessed hands, and playing them out."""

from itertools import islice

import numpy as np
import pytest

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.dealing import sampled_batch
from president_gui.bots.simulator.moves import play_out
from president_gui.engine import Rules
from president_gui.engine.cards import RANKS
from president_gui.engine.shuffle import seeded_deal
from tests.bots.simulator.games import any_game, playthrough
from tests.bots.tables import position


def guessed(view, count=200, seed=0):
    """By guess, seat and strength, the number of cards."""
    batch = sampled_batch(view, count, np.random.default_rng(seed))
    return packed.nibbles(packed.counts_by_rank(batch.hands))[:, batch.seats[0].argsort(), : packed.STRENGTHS]


@pytest.mark.parametrize("seed", range(16))
def test_guesses_fit_the_view_and_play_to_the_end(seed):
    for deal, _ in islice(playthrough(any_game(seed)), 0, None, 9):
        view = deal.view(deal.turn)
        batch = sampled_batch(view, 6, np.random.default_rng(seed))
        assert (packed.count(batch.hands) == batch.counts).all()
        assert (batch.pool == batch.graph.pack(view.hand + view.unseen)).all()
        assert (packed.count(batch.spare()) == view.hidden_spare).all()
        assert not (batch.spare() & ~batch.pool).any()
        assert (batch.hands[:, batch.turn[0]] == batch.graph.pack(view.hand)).all()
    play_out(batch, lambda _, moves: moves.starts)
    assert (np.sort(batch.places) == np.arange(batch.players)).all()


def test_the_president_knows_the_card_returned_and_the_limit_of_that_hand():
    hands = guessed(position(["3C 9C AC", "4C KC 2C", "5C 6C JC"], "give AC", previous=(0, 1, 2)))
    assert hands[:, 2, RANKS.index("A")].all()
    assert hands[:, 1, [RANKS.index("K"), RANKS.index("2")]].all()
    assert hands[:, 1:, RANKS.index("4")].any(axis=0).all()


def test_the_last_finisher_knows_where_the_tribute_is_and_what_was_lowest():
    cards = ["7C 9C AC", "4C KC 2C", "5C 6C JC"]
    hands = guessed(position(cards, previous=(0, 1, 2), give_back="lowest", later_lead="last"))
    assert hands[:, 0, RANKS.index("J")].all()
    assert not hands[:, 0, RANKS.index("4")].any()


def test_an_onlooker_to_the_exchange_expects_the_twos_where_they_really_tend_to_be():
    deals = [seeded_deal(seed, 0, 4, Rules(give_back="lowest"), (0, 1, 2, 3)) for seed in range(150)]
    real = np.mean(
        [[sum(card.rank == packed.TOP for card in hand) for hand in deal.hands] for deal in deals], axis=0
    )
    guesses = np.mean(
        [guessed(deal.view(1), 10, seed)[:, :, packed.TOP].mean(axis=0) for seed, deal in enumerate(deals)],
        axis=0,
    )
    assert real[0] - real[3] > 1
    assert guesses == pytest.approx(real, abs=0.2)
