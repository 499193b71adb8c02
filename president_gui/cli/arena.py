"""`president-cli arena`: how strong is a bot? It prints a table, or JSON, which is always in English."""

import argparse
import json
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from itertools import cycle, islice
from pathlib import Path

from president_gui.arguments import CommandError, whole_number
from president_gui.bots import arena
from president_gui.bots.arena import NAMES, PRESET_NAMES, Estimate, Tally, Trial, rules_named
from president_gui.bots.bot import EntrantError, WeightsError
from president_gui.engine import scoring
from president_gui.engine.errors import Refused
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, house_values, parse_rules
from president_gui.engine.scoring import MAX_GOAL, Goal, suggested_target
from president_gui.record.errors import message_of
from president_gui.record.match import MAX_SEED
from president_gui.text import say, say_as, say_count
from president_gui.text.formats import Grouped, figure
from president_gui.text.names import columns_of
from president_gui.text.places import title
from president_gui.text.rules import rules_name

_WIDTHS = (14, 8, 20, 9)  # of the columns, at the least


def assignments(rules: Rules) -> list[str]:
    """As `--rule` takes them."""
    return [f"{name}={str(value).lower()}" for name, value in house_values(rules).items()]


def as_text(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
    name, rules = rules_name(trial.rules), ", ".join(assignments(trial.rules))
    lines = [
        say("{bot} against {opponents}", bot=trial.candidate, opponents=", ".join(trial.opponents)),
        say("Rules: {name} ({rules})", name=name, rules=rules) if rules else say("Rules: {name}", name=name),
        _what_was_played(trial, Grouped(count)),
        "",
    ]
    rows = [("", say_as("arena", "Result"), say("95% interval"), say_as("arena", "Par"))]
    rows += [_row(measure, result, trial) for measure, result in results.items()]
    widths = [
        max(least, *[columns_of(row[column]) + 1 for row in rows]) for column, least in enumerate(_WIDTHS)
    ]
    for row in rows:
        gaps = [" " * (width - columns_of(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append(row[0] + gaps[0] + "".join(map(str.__add__, gaps[1:], row[1:])))
    return "\n".join(lines)


def _what_was_played(trial: Trial, count: int) -> str:
    if trial.goal.kind == "target":
        return say_count(
            "Duplicate matches to {target}: {count:,}, played from all {seats} seats (seed {seed})",
            "Duplicate matches to {target}: {count:,}, each played from all {seats} seats (seed {seed})",
            count,
            target=trial.goal.number,
            seats=trial.players,
            seed=trial.seed,
        )
    if trial.later:
        return say_count(
            "Duplicate later deals: {count:,}, played from all {seats} seats (seed {seed})",
            "Duplicate later deals: {count:,}, each played from all {seats} seats (seed {seed})",
            count,
            seats=trial.players,
            seed=trial.seed,
        )
    return say_count(
        "Duplicate first deals: {count:,}, played from all {seats} seats (seed {seed})",
        "Duplicate first deals: {count:,}, each played from all {seats} seats (seed {seed})",
        count,
        seats=trial.players,
        seed=trial.seed,
    )


def _row(measure: str, result: Estimate, trial: Trial) -> tuple[str, str, str, str]:
    labels = {
        "president_rate": title(0, trial.players),
        "last_rate": title(trial.players - 1, trial.players),
        "mean_points": say("Points a deal"),
        "match_win_rate": say("Matches won"),
    }
    form = ".3f" if measure == "mean_points" else ".1%"
    interval = say_as("interval", "unknown")
    if ends := _interval(measure, result, trial):
        interval = say_as(
            "interval", "{low} to {high}", low=figure(ends[0], form), high=figure(ends[1], form)
        )
    return labels[measure], figure(result.mean, form), interval, figure(_par(measure, trial), form)


def as_json(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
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
    for measure, result in results.items():
        report[measure] = {
            "mean": result.mean,
            "interval": _interval(measure, result, trial),
            "par": _par(measure, trial),
        }
    return json.dumps(report)


def _par(measure: str, trial: Trial) -> float:
    """What a bot no better and no worse than its opponents would get."""
    points = sum(scoring.points_for(place, trial.players, trial.rules) for place in range(trial.players))
    return (points if measure == "mean_points" else 1) / trial.players


def _interval(measure: str, result: Estimate, trial: Trial) -> tuple[float, float] | None:
    if result.margin is None:
        return None
    most = scoring.points_for(0, trial.players, trial.rules) if measure == "mean_points" else 1
    return max(0.0, result.mean - result.margin), min(most, result.mean + result.margin)


_DEFAULT_PLAYERS, _DEFAULT_DEALS, _MOST_DUPLICATES = 4, 1000, 1_000_000
_MOST_JOBS = 61  # Windows allows no more
_DEALS_A_TASK, _MATCHES_A_TASK = 50, 20
_BAR_WIDTH = 30

_Task = tuple[Trial, range]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, length = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    count, presets = whole_number(1, _MOST_DUPLICATES), ", ".join(PRESET_NAMES)
    add("candidate", help=say("the bot to measure: {names}, or module:factory", names=", ".join(NAMES)))
    add("opponents", nargs="+", metavar="opponent", help=say("repeated as needed to fill the table"))
    players = say("default: {number}", number=_DEFAULT_PLAYERS)
    add("--players", type=whole_number(MIN_PLAYERS, MAX_PLAYERS), metavar="N", help=players)
    deals = say("duplicate deals (default: {number})", number=_DEFAULT_DEALS)
    length("--deals", type=count, metavar="N", help=deals)
    length("--matches", type=count, metavar="N", help=say("duplicate whole matches instead"))
    target = say("points to win (default: what a new match would suggest)")
    add("--target", type=whole_number(1, MAX_GOAL), metavar="N", help=target)
    add("--later", action="store_true", help=say("open with the exchange, after a random result"))
    preset = say("the rules to start from: {names}, or a random mix such as mix1", names=presets)
    add("--preset", type=_preset, default="standard", metavar="NAME", help=preset)
    add(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help=say("a house rule; may be repeated")
    )
    add(
        "--seed",
        type=whole_number(0, MAX_SEED),
        default=0,
        metavar="N",
        help=say("fixes the result (default: 0)"),
    )
    add("--jobs", type=whole_number(1, _MOST_JOBS), metavar="N", help=say("processes (default: one a core)"))
    add("--json", action="store_true", help=say("print the result as JSON"))


def run(args: argparse.Namespace) -> int:
    trial = _trial(args)
    count = args.matches or args.deals or _DEFAULT_DEALS
    size = _MATCHES_A_TASK if args.matches else _DEALS_A_TASK
    tasks = [(trial, range(start, min(start + size, count))) for start in range(0, count, size)]
    jobs = min(args.jobs or os.cpu_count() or 1, len(tasks), _MOST_JOBS)
    try:
        with closing(_play_all(tasks, jobs)) as batches:
            results = arena.summary(_gathered(batches, count))
    except (EntrantError, WeightsError) as error:
        raise CommandError(str(error.message)) from None
    if not args.matches:
        del results["match_win_rate"]
    print((as_json if args.json else as_text)(trial, count, results))
    return 0


def _gathered(batches: Iterator[list[Tally]], count: int) -> list[Tally]:
    tallies: list[Tally] = []
    try:
        _show_progress(0, count)
        for batch in batches:
            tallies += batch
            _show_progress(len(tallies), count)
    finally:
        _show_progress(count, count)
    return tallies


def _preset(name: str) -> Rules:
    if rules := rules_named(name):
        return rules
    raise argparse.ArgumentTypeError(
        say(
            "There is no preset called {name!r}. The presets are: {names}, or a random mix such as mix1.",
            name=name[:40],
            names=", ".join(PRESET_NAMES),
        )
    )


def _trial(args: argparse.Namespace) -> Trial:
    named = len(args.opponents)
    players = args.players or min(max(_DEFAULT_PLAYERS, named + 1), MAX_PLAYERS)
    if named >= players:
        raise CommandError(
            say_count(
                "A table of {players} has room for {count} opponent, not {named}.",
                "A table of {players} has room for {count} opponents, not {named}.",
                players - 1,
                players=players,
                named=named,
            )
        )
    if args.target and not args.matches:
        raise CommandError(say("--target is the length of a match, so it needs --matches."))
    try:
        rules = parse_rules(assignments(args.preset) + args.rule)
    except Refused as error:
        raise CommandError(str(message_of(error))) from None
    goal = (
        Goal("target", args.target or suggested_target(players, rules)) if args.matches else Goal("deals", 1)
    )
    opponents = tuple(islice(cycle(args.opponents), players - 1))
    return Trial(args.candidate, opponents, rules, goal, args.later, args.seed)


def _play_all(tasks: list[_Task], jobs: int) -> Generator[list[Tally], None, None]:
    if jobs == 1:
        yield from (_play(*task) for task in tasks)
        return
    # Imported late: the other commands do not need them.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    earlier = set(active_children())
    with ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker) as pool:
        try:
            with _interrupts_deferred():  # each of the first tasks starts a process
                futures = [pool.submit(_play, *task) for task in tasks[:jobs]]
            futures += [pool.submit(_play, *task) for task in tasks[jobs:]]
            yield from (future.result() for future in futures)
        except BrokenProcessPool:
            raise CommandError(
                say("One of the arena's processes stopped. Try again with --jobs 1.")
            ) from None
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
        return arena.play(trial, numbers)


def _show_progress(done: int, count: int) -> None:
    """Draw a bar on a terminal, and wipe it at the end."""
    if sys.stderr and sys.stderr.isatty():
        progress = say("{done:,} of {total:,}", done=Grouped(done), total=Grouped(count))
        bar = f"[{'#' * (_BAR_WIDTH * done // count):-<{_BAR_WIDTH}}] {progress}"
        print("\r" + (bar if done < count else " " * len(bar) + "\r"), end="", file=sys.stderr, flush=True)
