"""Measures how long the table takes over an action at normal speed, by the table's own clock.

The person moves at once, as the medium bot would, so every version of the game plays the same deals.
"""

import argparse
import os
import tempfile
from pathlib import Path

from president_gui.bots import make_bot
from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Match
from president_gui.session import lineup
from tools.driver import Driver

_DT = 1 / 30


def first_deal(folder: Path, rules: Rules, seed: int) -> tuple[float, int]:
    """Its seconds from the dealing to the result, and its actions."""
    match = Match(lineup.named_seats([None, "medium", "medium", "medium"]), rules, CASUAL, seed)
    d = Driver(folder, match, speed="normal")
    table, start = d.table, d.services.now
    session = table.session
    while d.at_table:
        if session.view.my_turn and not session.passes_itself(True) and not table.stage.busy:
            session.act(make_bot("medium", seed).choose(session.view))
        d.step(dt=_DT)
    d.close()
    return d.services.now - start, len(session.record.actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=6)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("Standard", "Tycoon"):
            deals = [first_deal(Path(folder), PRESETS[name], seed) for seed in range(1, args.deals + 1)]
            seconds, actions = map(sum, zip(*deals, strict=True))
            each = ", ".join(f"{deal[0]:.0f}" for deal in deals)
            print(f"{name}: {seconds / actions:.2f} s an action over {actions} actions; deals of {each} s")


if __name__ == "__main__":
    main()
