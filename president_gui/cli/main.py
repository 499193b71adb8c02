"""Parses the command line and runs a subcommand."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import ModuleType

from president_gui import __version__
from president_gui.arguments import CommandError, add_language, translated
from president_gui.cli import arena, report, review, show
from president_gui.record.errors import cause
from president_gui.text import say
from president_gui.text.names import printable

PROGRAM = "president-cli"

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for those signals


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(argv)
        if sys.stdout:
            sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        return _fail(say("The command failed ({cause}).", cause=cause(error)))
    return status


def _commands() -> list[tuple[str, ModuleType, str, str]]:
    """Each module has `add_arguments(parser)` and `run(args) -> int`. Its words are for a list, and alone."""
    return [
        ("show", show, say("print a match file as a transcript"), say("Print a match file as a transcript.")),
        (
            "review",
            review,
            say("grade the moves of the human seats in a match file"),
            say("Grade the moves of the human seats in a match file."),
        ),
        (
            "report",
            report,
            say("rate the human seats in a match file, and set luck against play"),
            say("Rate the human seats in a match file, and set luck against play."),
        ),
        (
            "arena",
            arena,
            say("play bots against each other and compare them"),
            say("Play bots against each other and compare them."),
        ),
    ]


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    about = say("The card game President, without a window.")
    parser = argparse.ArgumentParser(prog=PROGRAM, description=about, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_language(parser)
    commands = parser.add_subparsers(title=say("commands"), metavar="COMMAND")
    for name, module, purpose, description in _commands():
        command = commands.add_parser(name, help=purpose, description=description, allow_abbrev=False)
        module.add_arguments(command)
        add_language(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if "run" not in args:
        parser.error(say("Name a command. The commands are: {names}.", names=", ".join(commands.choices)))
    return args


def _run(argv: Sequence[str] | None) -> int:
    try:
        with translated(argv):
            args = _parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    return int(args.run(args))


def _fail(message: str) -> int:
    print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _drop_output() -> None:
    """If stdout is what failed, stop Python from trying it again, and complaining, on the way out."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    sys.exit(main())
