"""Times the engine alone, in random play at five seats: a view, its legal actions, and applying one."""

import argparse
import random
import time

from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal

_PLAYERS = 5


def microseconds_an_action(rules: Rules, deals: int) -> float:
    chooser, actions, start = random.Random(1), 0, time.thread_time()
    for seed in range(deals):
        deal = seeded_deal(seed, 1, _PLAYERS, rules, tuple(range(_PLAYERS)))
        while deal.turn is not None:
            deal = deal.apply(chooser.choice(deal.view(deal.turn).legal_actions()))
            actions += 1
    return 1e6 * (time.thread_time() - start) / actions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=PRESETS, action="append", help="all of them if not given")
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--runs", type=int, default=5, help="the best is reported")
    args = parser.parse_args()
    for name in args.preset or PRESETS:
        best = min(microseconds_an_action(PRESETS[name], args.deals) for _ in range(args.runs))
        print(f"{name}: {best:.1f} µs an action")


if __name__ == "__main__":
    main()
