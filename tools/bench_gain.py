"""Measures what one bot gains over another when each plays the same deals among the same strangers."""

import argparse
from functools import partial

from president_gui.bots.arena import Trial, estimate, play, rules_named
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.engine.scoring import Goal
from tools.cores import on_all_cores


def gained(trial: Trial, baseline: str, number: int) -> int:
    """Points, over every seat of one duplicate deal. Luck that both bots meet cancels out."""
    (new,), (old,) = (
        play(trial._replace(candidate=name), range(number, number + 1))
        for name in (trial.candidate, baseline)
    )
    return new.points - old.points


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
    totals = on_all_cores(partial(gained, trial, args.baseline), range(args.deals))
    gain, margin = estimate(totals, [args.players] * args.deals)
    interval = "" if margin is None else f" ± {margin:.3f}"
    print(f"{args.deals * args.players:,} games: {gain:+.3f}{interval} points a game")


if __name__ == "__main__":
    main()
