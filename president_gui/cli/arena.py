"""`president-cli arena`: how strong is a bot?"""

import argparse
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from itertools import cycle, islice
from pathlib import Path

from president_gui.bots.arena import duplicate
from president_gui.bots.arena.duplicate import Estimate, Tally, Trial
from president_gui.bots.arena.entrants import NAMES
from president_gui.bots.errors import EntrantError, WeightsError
from president_gui.cli.errors import CommandError
from president_gui.engine import scoring
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules, house_values, parse_rules
from president_gui.engine.scoring import DEFAULT_TARGET, MAX_GOAL, Goal
from president_gui.record.match import MAX_SEED
from president_gui.text.rules import rules_name

_PRESETS = {name.lower(): rules for name, rules in PRESETS.items()}
_DEFAULT_PLAYERS, _DEFAULT_DEALS, _MOST_DUPLICATES = 4, 1000, 1_000_000
_MOST_JOBS = 61  # Windows allows no more
_DEALS_A_TASK, _MATCHES_A_TASK = 50, 20
_BAR_WIDTH = 30
_LABELS = {
    "president_rate": "President",
    "last_rate": "Last finisher",
    "mean_points": "Points a deal",
    "match_win_rate": "Matches won",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, length = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    count = _between(1, _MOST_DUPLICATES)
    add("candidate", help=f"the bot to measure: {', '.join(NAMES)}, or module:factory")
    add("opponents", nargs="+", metavar="opponent", help="repeated as needed to fill the table")
    add(
        "--players", type=_between(MIN_PLAYERS, MAX_PLAYERS), metavar="N", help=f"default: {_DEFAULT_PLAYERS}"
    )
    length("--deals", type=count, metavar="N", help=f"duplicate deals (default: {_DEFAULT_DEALS})")
    length("--matches", type=count, metavar="N", help="duplicate whole matches instead")
    add(
        "--target", type=_between(1, MAX_GOAL), metavar="N", help=f"points to win (default: {DEFAULT_TARGET})"
    )
    add("--later", action="store_true", help="open with the exchange, after a random result")
    add("--preset", type=str.lower, choices=_PRESETS, default="standard", help="the rules to start from")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule; may be repeated")
    add("--seed", type=_between(0, MAX_SEED), default=0, metavar="N", help="fixes the result (default: 0)")
    add("--jobs", type=_between(1, _MOST_JOBS), metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    trial, count = _trial(args), args.matches or args.deals or _DEFAULT_DEALS
    size = _MATCHES_A_TASK if args.matches else _DEALS_A_TASK
    tasks = [range(start, min(start + size, count)) for start in range(0, count, size)]
    tallies: list[Tally] = []
    jobs = min(args.jobs or os.cpu_count() or 1, len(tasks), _MOST_JOBS)
    try:
        _show_progress(0, count)
        with closing(_play_all(trial, tasks, jobs)) as batches:
            for finished in batches:
                tallies += finished
                _show_progress(len(tallies), count)
    except (EntrantError, WeightsError) as error:
        raise CommandError(str(error)) from None
    finally:
        _show_progress(count, count)
    results = duplicate.summary(tallies)
    if not args.matches:
        del results["match_win_rate"]
    print((_as_json if args.json else _as_text)(trial, count, results))
    return 0


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return number


def _trial(args: argparse.Namespace) -> Trial:
    named = len(args.opponents)
    players = args.players or min(max(_DEFAULT_PLAYERS, named + 1), MAX_PLAYERS)
    if named >= players:
        raise CommandError(f"A table of {players} has room for {players - 1} opponents, not {named}.")
    if args.target and not args.matches:
        raise CommandError("--target is the length of a match, so it needs --matches.")
    goal = Goal("target", args.target or DEFAULT_TARGET) if args.matches else Goal("deals", 1)
    opponents = tuple(islice(cycle(args.opponents), players - 1))
    return Trial(args.candidate, opponents, _rules(args), goal, args.later, args.seed)


def _assignments(rules: Rules) -> list[str]:
    return [f"{name}={str(value).lower()}" for name, value in house_values(rules).items()]


def _rules(args: argparse.Namespace) -> Rules:
    try:
        return parse_rules(_assignments(_PRESETS[args.preset]) + args.rule)
    except ValueError as error:
        raise CommandError(str(error)) from None


def _play_all(trial: Trial, tasks: list[range], jobs: int) -> Generator[list[Tally], None, None]:
    if jobs == 1:
        yield from (_play(trial, task) for task in tasks)
        return
    # Imported late: the other commands do not need them.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    earlier = set(active_children())
    with ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker) as pool:
        try:
            with _interrupts_deferred():  # each of the first tasks starts a process
                futures = [pool.submit(_play, trial, task) for task in tasks[:jobs]]
            futures += [pool.submit(_play, trial, task) for task in tasks[jobs:]]
            yield from (future.result() for future in futures)
        except BrokenProcessPool:
            raise CommandError("One of the arena's processes stopped. Try again with --jobs 1.") from None
        except BaseException:
            # The pool would wait for its tasks, and an outside bot may never finish one.
            for worker in set(active_children()) - earlier:
                worker.kill()
            raise


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C during its imports prints no traceback."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles an interruption, once
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # every core already has a process
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _play(trial: Trial, numbers: range) -> list[Tally]:
    # An outside bot may lie in the current folder, and what it prints must not spoil the result.
    outsiders = {trial.candidate, *trial.opponents}.difference(NAMES)
    if outsiders and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    with redirect_stdout(sys.stderr):
        return duplicate.play(trial, numbers)


def _show_progress(done: int, count: int) -> None:
    """Draw a bar on a terminal, and wipe it at the end."""
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR_WIDTH * done // count):-<{_BAR_WIDTH}}] {done:,} of {count:,}"
        print("\r" + (bar if done < count else " " * len(bar) + "\r"), end="", file=sys.stderr, flush=True)


def _par(name: str, trial: Trial) -> float:
    """What a bot no better and no worse than its opponents would get."""
    points = sum(scoring.points_for(place, trial.players, trial.rules) for place in range(trial.players))
    return (points if name == "mean_points" else 1) / trial.players


def _as_text(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
    rules = ", ".join(_assignments(trial.rules))
    deals = "later deals" if trial.later else "first deals"
    kind = f"matches to {trial.goal.number}" if trial.goal.kind == "target" else deals
    lines = [
        f"{trial.candidate} against {', '.join(trial.opponents)}",
        f"Rules: {rules_name(trial.rules)}" + (f" ({rules})" if rules else ""),
        f"Duplicate {kind}: {count:,}, each played from all {trial.players} seats (seed {trial.seed})",
        "",
        f"{'':<14}{'Result':>8}{'95% interval':>20}{'Par':>9}",
    ]
    for name, result in results.items():
        form = ".3f" if name == "mean_points" else ".1%"
        ends, par = _interval(name, result, trial), _par(name, trial)
        interval = f"{ends[0]:{form}} to {ends[1]:{form}}" if ends else "unknown"
        lines.append(f"{_LABELS[name]:<14}{result.mean:>8{form}}{interval:>20}{par:>9{form}}")
    return "\n".join(lines)


def _as_json(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
    report: dict[str, object] = {
        "candidate": trial.candidate,
        "opponents": trial.opponents,
        "players": trial.players,
        "rules": house_values(trial.rules),
        "later": trial.later,
        "seed": trial.seed,
    }
    report |= (
        {"matches": count, "target": trial.goal.number} if trial.goal.kind == "target" else {"deals": count}
    )
    for name, result in results.items():
        report[name] = {
            "mean": result.mean,
            "interval": _interval(name, result, trial),
            "par": _par(name, trial),
        }
    return json.dumps(report)


def _interval(name: str, result: Estimate, trial: Trial) -> tuple[float, float] | None:
    if result.margin is None:
        return None
    most = scoring.points_for(0, trial.players, trial.rules) if name == "mean_points" else 1
    return max(0.0, result.mean - result.margin), min(most, result.mean + result.margin)
