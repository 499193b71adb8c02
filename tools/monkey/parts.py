"""A run in parts, each with a seed and a data folder of its own, so that any one can be repeated alone."""

import sys
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple

from tools.monkey.events import Monkey
from tools.monkey.reach import Reach

PART = 2500


class Part(NamedTuple):
    seed: int
    events: int


class Outcome(NamedTuple):
    sent: int
    reach: Reach
    failed: bool


def parts_of(events: int, first_seed: int) -> list[Part]:
    starts = enumerate(range(0, events, PART), first_seed)
    return [Part(seed, min(PART, events - start)) for seed, start in starts]


def run_part(part: Part) -> Outcome:
    """A failure is printed at once, since the other parts go on."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        monkey = Monkey(Path(folder), part.seed)
        try:
            monkey.run(part.events)
        except Exception:
            print(f"Seed {part.seed} failed after {monkey.sent:,} events:", file=sys.stderr)
            traceback.print_exc()
            return Outcome(monkey.sent, monkey.reach, failed=True)
    return Outcome(monkey.sent, monkey.reach, failed=False)
