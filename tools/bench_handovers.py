"""Counts the handovers in hot-seat deals of four people and two medium bots. Run with `--help`.

The people play as the medium bot would, so every way of playing gets the same deals and the same moves.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import mean, stdev

from president_gui.bots import make_bot
from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Match, Seat
from tools.driver import Driver

_SEATS = (Seat("Ann"), Seat("Ben"), Seat("Maple", "medium"), Seat("Cy"), Seat("Di"), Seat("Flint", "medium"))
_DEALS_A_MATCH = 4


def covers(deals: int, quick_passes: bool) -> list[tuple[int, int]]:
    """For each deal, how many covers had to be lifted, and how many moves were made."""
    counts = []
    for seed in range(deals // _DEALS_A_MATCH):
        match = Match(_SEATS, goal=CASUAL, seed=seed)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            d = Driver(Path(folder), replace(match, quick_passes=True) if quick_passes else match)
            for _ in range(_DEALS_A_MATCH):
                counts.append(_play_deal(d))
                d.wait(1)
                d.press("return")
            d.close()
    return counts


def _play_deal(d: Driver) -> tuple[int, int]:
    session, lifted = d.table.session, 0
    while True:
        d.until_needed(0.5)
        if session.finished:
            return lifted, len(session.match.deals[-1].actions)
        if d.table.covered:
            lifted += 1
            d.wait(1)
            d.click("show-cards" if d.offers("show-cards") else "Show my cards")  # its id in the release
        session.act(make_bot("medium", 0).choose(session.view))


def _in_release(tree: Path, deals: int) -> list[tuple[int, int]]:
    """The same script, run on the code of another checkout."""
    command = [sys.executable, "-P", __file__, "--deals", str(deals), "--json"]
    environment = os.environ | {"PYTHONPATH": str(tree), "PYTHONDONTWRITEBYTECODE": "1"}
    output = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    return [(lifted, moves) for lifted, moves in json.loads(output.splitlines()[-1])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=24)
    parser.add_argument("--release", type=Path, metavar="DIR", help="a checkout of a release to compare with")
    parser.add_argument("--json", action="store_true", help="print only the counts without quick passes")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if args.json:
        print(json.dumps(covers(args.deals, False)))
        return
    runs = {"release": _in_release(args.release, args.deals)} if args.release else {}
    runs |= {"without quick passes": covers(args.deals, False), "quick passes": covers(args.deals, True)}
    first = mean(lifted for lifted, _ in next(iter(runs.values())))
    for name, counts in runs.items():
        lifted, moves = zip(*counts, strict=True)
        print(
            f"{name:<22}{mean(lifted):5.1f} ± {stdev(lifted) / len(lifted) ** 0.5:.1f} handovers a deal, "
            f"{1 - mean(lifted) / first:4.0%} fewer, in {mean(moves):.1f} moves"
        )


if __name__ == "__main__":
    main()
