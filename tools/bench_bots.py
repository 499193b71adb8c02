"""Times single decisions of each bot level, at every table size and under each preset."""

import argparse
import time
from itertools import product

import numpy as np

from president_gui.bots import make_bot
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import BOT_LEVELS


def decision_times(level: str, deals: int, seed: int) -> list[float]:
    """The processor time, in milliseconds, of each decision that was not forced."""
    bot, times = make_bot(level, seed), []
    for players, rules in product(range(MIN_PLAYERS, MAX_PLAYERS + 1), PRESETS.values()):
        previous = None
        for number in range(deals):
            deal = seeded_deal(seed, number, players, rules, previous)
            while deal.turn is not None:
                view, start = deal.view(deal.turn), time.thread_time()
                action = bot.choose(view)
                spent = time.thread_time() - start
                if len(view.legal_actions()) > 1:
                    times.append(1000 * spent)
                deal = deal.apply(action)
            previous = deal.finish_order
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=8, help="for each table size and preset")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for level in BOT_LEVELS:
        times = decision_times(level, args.deals, args.seed)
        median, p99, worst = np.percentile(times, (50, 99, 100))
        print(f"{level}, {len(times):,} decisions: median {median:.2f}, p99 {p99:.2f}, worst {worst:.1f} ms")


if __name__ == "__main__":
    main()
