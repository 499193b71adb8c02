"""Sends random clicks, keys, resizes and a screen reader's requests to the game, on all cores.

It looks for a crash, a stuck screen, a hand on show out of turn, a broken tree and an illegal move.
"""

import argparse
import os
import sys
from collections.abc import Sequence

from tools.cores import on_all_cores
from tools.monkey.parts import PART, parts_of, run_part
from tools.monkey.reach import Reach, report


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument(
        "--seed", type=int, default=1, help=f"of the first {PART:,}; the rest count up from it"
    )
    args = parser.parse_args(argv)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    parts = parts_of(args.events, args.seed)
    outcomes = on_all_cores(run_part, parts)
    print(*report(sum((outcome.reach for outcome in outcomes), Reach())), sep="\n")
    failed = [part for part, outcome in zip(parts, outcomes, strict=True) if outcome.failed]
    sent = sum(outcome.sent for outcome in outcomes)
    print(f"{sent:,} events in {len(parts)} parts, of which {len(failed)} failed.")
    for part in failed:
        print(f"Repeat one with: {parser.prog} --seed {part.seed} --events {part.events}")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
