"""Measures what one bot gains over another when each plays the same deals among the same strangers."""

import argparse
from collections.abc import Iterator

from president_gui.bots.arena.duplicate import Estimate, Trial, estimate, play
from president_gui.bots.arena.games import rules_named
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.engine.scoring import Goal


def gains(trial: Trial, baseline: str, deals: int) -> Iterator[Estimate]:
    """The points gained a game so far, after each duplicate deal. Luck that both bots meet cancels out."""
    gained = []
    for number in range(deals):
        (new,), (old,) = (
            play(trial._replace(candidate=name), range(number, number + 1))
            for name in (trial.candidate, baseline)
        )
        gained.append(new.points - old.points)
        yield estimate(gained, [trial.players] * len(gained))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidate")
    parser.add_argument("baseline")
    parser.add_argument("--among", default="tools.yardsticks:counter", help="the bot in every other seat")
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--players", type=int, default=4, choices=range(MIN_PLAYERS, MAX_PLAYERS + 1))
    parser.add_argument("--deals", type=int, default=100, help="each is played from every seat")
    parser.add_argument("--seed", type=int, default=2718)
    args = parser.parse_args()
    rules = rules_named(args.preset) or parser.error(f"no preset is called {args.preset}")
    trial = Trial(
        args.candidate, (args.among,) * (args.players - 1), rules, Goal("deals", 1), True, args.seed
    )
    for deals, (gain, margin) in enumerate(gains(trial, args.baseline, args.deals), start=1):
        if margin is not None and (deals % 10 == 0 or deals == args.deals):
            print(f"{deals * args.players:,} games: {gain:+.3f} ± {margin:.3f} points a game", flush=True)


if __name__ == "__main__":
    main()
