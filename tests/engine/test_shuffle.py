from collections import Counter
from hashlib import sha256

import pytest

from president_gui.engine import Rules
from president_gui.engine.cards import DECK, by_rank, cards_text
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal

STANDARD = Rules()


def test_a_match_number_means_the_same_cards_for_ever():
    deal = seeded_deal(1, 0, 4, STANDARD)
    assert deal.table.dealer == 2
    assert [cards_text(hand) for hand in deal.dealt] == [
        "3H 4C 4H 6S 9D TD TH JD QC QH KC 2H 2S",
        "4D 5C 5H 5S 6D 8H 9H JC JH QS AH AS 2C",
        "3C 3D 3S 4S 6H 8C 8D 9C 9S TC TS AD 2D",
        "5D 6C 7C 7D 7H 7S 8S JS QD KD KH KS AC",
    ]
    deals = [
        seeded_deal(seed, number, players, STANDARD)
        for seed in (0, 7, 2**64 - 1)
        for number in (0, 1, 500)
        for players in range(3, 9)
    ]
    text = repr([(deal.table.dealer, deal.dealt) for deal in deals])
    assert sha256(text.encode()).hexdigest()[:16] == "d553f0761cd2d99e"


# From release 4540c80, before there were short decks or spare cards.
RELEASED = {
    "Party": "79d1da6955f36877",
    "Jokers": "4ecb7d7249a2b069",
    "Tycoon": "33950b43f2a7b509",
    "Daifugo": "3139941170613779",
    "Contest": "3139941170613779",
}


@pytest.mark.parametrize("preset", RELEASED)
def test_a_match_number_opens_the_same_deal_as_it_did(preset):
    deals = [
        seeded_deal(seed, 1, players, PRESETS[preset], tuple(range(players))[::-1] if seed % 2 else None)
        for seed in (1, 2, 2**64 - 1)
        for players in range(3, 9)
    ]
    text = repr([(deal.table.dealer, deal.dealt, deal.hands, deal.turn) for deal in deals])
    assert sha256(text.encode()).hexdigest()[:16] == RELEASED[preset]


@pytest.mark.parametrize("players", range(3, 9))
def test_the_whole_deck_is_dealt_and_spare_cards_fall_on_the_dealers_left(players):
    deal = seeded_deal(players, 0, players, STANDARD)
    assert tuple(sorted(card for hand in deal.dealt for card in hand)) == DECK
    left = (deal.table.dealer + 1) % players
    sizes = [len(deal.dealt[(left + step) % players]) for step in range(players)]
    assert sizes == [52 // players + (step < 52 % players) for step in range(players)]
    assert deal.turn == left


def test_the_last_finisher_deals_and_dealing_follows_the_seating():
    previous = (3, 0, 4, 2, 1)
    fixed, moved = (seeded_deal(5, 1, 5, Rules(reseat=reseat), previous) for reseat in (False, True))
    assert fixed.table.dealer == moved.table.dealer == 1
    assert [fixed.dealt[seat] for seat in (2, 3, 4, 0, 1)] == [moved.dealt[seat] for seat in previous]


def test_neighbouring_seeds_and_deals_are_all_different():
    assert len({seeded_deal(seed, n, 4, STANDARD).dealt for seed in range(12) for n in range(12)}) == 144


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_shuffles_are_fair():
    deals = [seeded_deal(seed, 0, 4, STANDARD) for seed in range(3000)]
    hands = [(step, deal.dealt[(deal.table.dealer + step) % 4]) for deal in deals for step in range(4)]
    # Each limit is about the 99.9th percentile for a fair shuffle.
    assert chi_squared(Counter(deal.table.dealer for deal in deals), 4) < 16.3
    assert chi_squared(Counter((card, step) for step, hand in hands for card in hand), 52 * 4) < 218
    fours = sum(len(cards) == 4 for _, hand in hands for cards in by_rank(hand).values())
    assert fours == pytest.approx(len(hands) * 13 * 715 / 270_725, abs=67)
