"""Fresh deals for training."""

import numpy as np

from president_gui.bots.simulator import packed
from president_gui.bots.simulator.batch import NOBODY, Batch
from president_gui.bots.simulator.packed import Ints
from president_gui.engine import opening
from president_gui.engine.cards import DECK
from president_gui.engine.opening import Order
from president_gui.engine.rules import CLASSIC_OPTIONS as OPTIONS
from president_gui.engine.rules import CLASSIC_PRESETS as PRESETS
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, rules_from

_TABLE_SIZE_ODDS = (0.18, 0.26, 0.2, 0.15, 0.1, 0.11)
_STANDARD_SHARE, _PRESET_SHARE = 0.3, 0.35
_HOUSE_RULE_ODDS = 0.4
_ORDERS = 3  # previous finishing orders in one batch


def random_table(rng: np.random.Generator) -> tuple[int, Rules]:
    """A number of players and their rules: standard, a preset, or any combination."""
    players = int(rng.choice(range(MIN_PLAYERS, MAX_PLAYERS + 1), p=_TABLE_SIZE_ODDS))
    draw = rng.random()
    if draw < _STANDARD_SHARE:
        return players, Rules()
    if draw < _STANDARD_SHARE + _PRESET_SHARE:
        return players, list(PRESETS.values())[rng.integers(1, len(PRESETS))]
    changed = [option for option in OPTIONS if rng.random() < _HOUSE_RULE_ODDS]
    return players, rules_from({o.name: o.choices[rng.integers(1, len(o.choices))].value for o in changed})


def mixed_deals(
    count: int, players: int, rules: Rules, first_share: float, rng: np.random.Generator
) -> Batch:
    """About `count` deals: that share are first deals, and the rest follow a random result."""
    batches = [deal(shuffles(int(count * first_share), rng), players, rules, None)]
    for _ in range(_ORDERS):
        previous = tuple(range(players)) if rules.reseat else tuple(rng.permutation(players).tolist())
        batches.append(
            deal(shuffles(int(count * (1 - first_share) / _ORDERS), rng), players, rules, previous)
        )
    return Batch.joined(batches)


def shuffles(count: int, rng: np.random.Generator) -> Ints:
    """Shuffled decks, as ranks."""
    return rng.permuted(np.tile(np.array([card.rank for card in DECK], np.int64), (count, 1)), axis=1)


def deal(decks: Ints, players: int, rules: Rules, previous: Order | None) -> Batch:
    """Deal each deck and make the automatic transfers. The dealer's left always leads a first deal."""
    dealer = previous[-1] if previous else players - 1
    opener = 0 if previous is None else previous[0 if rules.later_lead == "president" else -1]
    dealt = [np.sort(decks[:, (seat - dealer - 1) % players :: players]) for seat in range(players)]

    def by_player(value: int | list[int]) -> Ints:
        return np.full((len(decks), players), value, dtype=np.int64)

    def by_deal(value: int) -> Ints:
        return np.full(len(decks), value, dtype=np.int64)

    batch = Batch(
        rules,
        seats=by_player(list(range(players))),
        hands=np.stack([_packed(hand) for hand in dealt], axis=1),
        counts=by_player([hand.shape[1] for hand in dealt]),
        **{name: by_player(NOBODY) for name in ("places", "partner")},
        **{name: by_player(0) for name in ("clues", "tribute", "owed", "known", "lacks")},
        **{name: by_deal(0) for name in ("owner", "run", "to_ask", "locked_out", "best_free", "reversed")},
        turn=by_deal(opener),
        opener=by_deal(opener),
        pool=_packed(decks),
        pile=by_deal(packed.EMPTY),
        holding=by_deal((1 << players) - 1),
        worst_free=by_deal(players - 1),
    )
    # In reverse, so that the President is left with the turn.
    for giver, receiver, count in reversed(opening.tributes(rules, previous)):
        _pay_tribute(batch, giver, receiver, dealt[giver][:, -count:])
    if rules.give_back == "lowest":
        _return_lowest(batch)
    return batch


def _packed(ranks: Ints) -> Ints:
    hands: Ints = (1 << 4 * ranks).sum(axis=1)
    return hands


def _pay_tribute(batch: Batch, giver: int, receiver: int, ranks: Ints) -> None:
    for seat, partner, sign in ((giver, receiver, -1), (receiver, giver, 1)):
        batch.hands[:, seat] += sign * _packed(ranks)
        batch.counts[:, seat] += sign * ranks.shape[1]
        batch.partner[:, seat], batch.tribute[:, seat] = partner, sign * ranks.shape[1]
    batch.known[:, receiver] = _packed(ranks)
    batch.lacks[:, giver] = packed.ALL_STRENGTHS & -(16 << 4 * ranks[:, 0])
    batch.owed[:, receiver], batch.turn[:] = ranks.shape[1], receiver


def _return_lowest(batch: Batch) -> None:
    rows = np.arange(len(batch))
    while batch.owed.any():
        legal = batch.legal(rows)
        lowest = legal & -legal
        batch.lacks[rows, batch.turn] = lowest - 1
        batch.step(rows, np.log2(lowest).round().astype(np.int64))
