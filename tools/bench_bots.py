"""Times single decisions of each bot level under each preset, at every table size."""

import argparse
import time

import numpy as np

from president_gui.bots import make_bot
from president_gui.bots.arena import PRESET_NAMES, rules_named
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.record.match import BOT_LEVELS


def decision_times(level: str, rules: Rules, deals: int, seed: int) -> list[float]:
    """The processor time, in milliseconds, of each decision that was not forced."""
    bot, times = make_bot(level, seed), []
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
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
    parser.add_argument("--levels", nargs="+", choices=BOT_LEVELS, default=BOT_LEVELS[:-1])
    parser.add_argument("--presets", nargs="+", default=list(PRESET_NAMES), help="or mixes, such as mix1")
    args = parser.parse_args()
    games = {name: rules_named(name) or parser.error(f"no preset is called {name}") for name in args.presets}
    print(f"{'Level':<8}{'Rules':<12}{'Decisions':>10}{'Median':>9}{'p99':>9}{'Worst':>9}  (ms)")
    for level in args.levels:
        for name, rules in games.items():
            times = decision_times(level, rules, args.deals, args.seed)
            median, p99, worst = np.percentile(times, (50, 99, 100))
            print(f"{level:<8}{name:<12}{len(times):>10,}{median:>9.2f}{p99:>9.2f}{worst:>9.1f}", flush=True)


if __name__ == "__main__":
    main()
