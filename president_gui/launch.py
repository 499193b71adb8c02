"""The `president` command: reads its arguments, then opens the window."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from ipaddress import IPv4Address
from pathlib import Path

from president_gui import __version__
from president_gui.arguments import add_language, translated, whole_number
from president_gui.engine.errors import Refused
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, parse_rules
from president_gui.engine.scoring import MAX_GOAL, Goal
from president_gui.record.errors import RecordError, message_of
from president_gui.record.match import BOT_LEVELS, MAX_SEED, Match
from president_gui.session import lineup
from president_gui.storage.paths import default_data_dir
from president_gui.storage.settings import SPEEDS, Setup
from president_gui.text import say
from president_gui.text.names import printable

_LARGEST_WINDOW = 16384


def _seats(text: str) -> list[str | None]:
    kinds = [kind.strip().lower() for kind in text.split(",")]
    for kind in kinds:
        if kind != "human" and kind not in BOT_LEVELS:
            raise argparse.ArgumentTypeError(
                say(
                    "{text} is not one of {choices}",
                    text=repr(kind),
                    choices=", ".join(("human", *BOT_LEVELS)),
                )
            )
    if not MIN_PLAYERS <= len(kinds) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            say(
                "name {low} to {high} seats, not {given}", low=MIN_PLAYERS, high=MAX_PLAYERS, given=len(kinds)
            )
        )
    return [None if kind == "human" else kind for kind in kinds]


def _size(text: str) -> tuple[int, int]:
    width, by, height = text.lower().replace("×", "x").partition("x")
    if not by:
        raise argparse.ArgumentTypeError(say("{text} is not a size such as 1280x720", text=repr(text)))
    return whole_number(1, _LARGEST_WINDOW)(width), whole_number(1, _LARGEST_WINDOW)(height)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="president", description=say("Play the card game President."), allow_abbrev=False
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=say("a match to resume or look at"))
    add(
        "--seats",
        type=_seats,
        help=say(
            "deal at once to these seats, each {human} or {levels}",
            human="human",
            levels="/".join(BOT_LEVELS),
        ),
    )
    add(
        "--seed",
        type=whole_number(0, MAX_SEED),
        metavar="N",
        help=say("the match number, which fixes the shuffles"),
    )
    goal = parser.add_mutually_exclusive_group().add_argument
    goal("--deals", type=whole_number(1, MAX_GOAL), metavar="N", help=say("play this many deals"))
    goal("--target", type=whole_number(1, MAX_GOAL), metavar="N", help=say("play to this many points"))
    add(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help=say("a house rule; may be repeated")
    )
    add(
        "--quick-passes",
        action="store_true",
        help=say("among friends, whoever can only pass does so without taking the computer"),
    )
    add(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help=say("let friends hold their cards on their phones"),
    )
    add("--speed", choices=SPEEDS, help=say("the pace of the table"))
    add_language(parser)
    add("--window", type=_size, metavar="1280x720", help=say("the window's size, from 1024x600 up"))
    add("--data-dir", type=Path, metavar="DIR", help=say("where settings and matches are kept"))
    add("--self-test", action="store_true", help=say("check that the game can start, then quit"))
    add("--version", action="version", version=f"President {__version__}")
    return parser


def _requested_match(parser: argparse.ArgumentParser, args: argparse.Namespace) -> Match | None:
    """The match that the flags describe, if they describe one."""
    try:
        rules = parse_rules(args.rule)
    except Refused as error:
        parser.error(str(message_of(error)))
    if not (
        args.seats or args.deals or args.target or args.rule or args.quick_passes or args.seed is not None
    ):
        return None
    if args.file:
        parser.error(say("a match file has its own seats, number, goal and rules, so leave those flags out"))
    goal = Goal("deals", args.deals) if args.deals else Goal("target", args.target or Goal().number)
    seats = lineup.named_seats(args.seats) if args.seats else lineup.DEFAULT_SETUP.seats
    return lineup.new_match(
        Setup(seats, goal, rules, hints=True, quick_passes=args.quick_passes),
        args.seed,
        args.phones is not None,
    )


def _check_phones(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    if args.phones is None:
        return
    if args.phones and args.file is None and os.path.isfile(args.phones):  # noqa: PTH113 (never raises)
        args.file, args.phones = Path(args.phones), ""  # the address was left out
    if not (args.file or None in (args.seats or ())):
        parser.error(say("--phones needs a match file, or --seats with a human in it"))
    with suppress(ValueError):
        if not args.phones or (
            (address := IPv4Address(args.phones)).is_private and not address.is_unspecified
        ):
            return
    parser.error(
        say("{text} is not an address on a home network, such as 192.168.1.20", text=repr(args.phones))
    )


def _read_arguments(argv: Sequence[str] | None, has_console: bool) -> tuple[argparse.Namespace, Match | None]:
    with translated(argv):
        parser = _parser()
        args = parser.parse_args(argv)
        _check_phones(parser, args)
        match = _requested_match(parser, args)
        if args.data_dir and os.path.isfile(args.data_dir):  # noqa: PTH113 (never raises, unlike Path.is_file)
            parser.error(say("--data-dir needs a folder, and {path} is a file", path=args.data_dir))
        if args.file and has_console:  # otherwise the window explains a bad file
            from president_gui.record.reader import check_beginning

            try:
                check_beginning(args.file)  # the window reads the rest, and offers what is sound
            except RecordError as error:
                parser.error(printable(say("{file}: {fault}", file=args.file, fault=error.message)))
    return args, match


def _import_the_app() -> None:
    with suppress(Exception, SystemExit):  # the main thread's own import raises it again
        import_module("president_gui.ui.run")


def _play(args: argparse.Namespace, match: Match | None) -> str | None:
    """Returns what went wrong, if the game could not go on."""
    from president_gui.ui.core.window import connect_while

    connect_while(_import_the_app)
    from president_gui.ui.run import Start, run

    start = Start(args.file, match, args.seats is not None, args.phones)
    return run(args.data_dir or default_data_dir(), args.window, args.speed, start, language=args.language)


def _show_error(text: str) -> None:
    """In the system's own message box, since a game started from the desktop has no console."""
    import pygame

    with suppress(pygame.error):  # there is no display
        pygame.display.message_box(say("President has to close"), text, "error")


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a worker starts as a second run of the executable
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    printed = io.StringIO()
    has_console = sys.stderr is not None  # a windowed program on Windows has no streams
    sys.stdout, sys.stderr = sys.stdout or printed, sys.stderr or printed
    try:
        args, match = _read_arguments(argv, has_console)
    except SystemExit as stop:
        if stop.code and not has_console:
            _show_error(printed.getvalue().splitlines()[-1])  # the usage comes before it
        raise
    if args.self_test:
        from president_gui.ui.self_test import self_test

        failure = self_test()
    elif failure := _play(args, match):
        _show_error(failure)
    if failure:
        print(f"president: {failure}", file=sys.stderr)
    return 1 if failure else 0
