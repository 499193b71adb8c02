"""Command-line parsing, shared by the window and `president-cli`."""

import argparse
import gettext
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from president_gui.text import language, say


class CommandError(Exception):
    """Bad arguments or files. The message is printed as one line on stderr, and the command fails."""


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                say("{text} is not a whole number from {low} to {high}", text=repr(text), low=low, high=high)
            )
        return int(text)

    return read


def add_language(parser: argparse.ArgumentParser) -> None:
    purpose = say("the language for this run: {codes}", codes="/".join(language.codes()))
    parser.add_argument("--language", type=_language, metavar="CODE", help=purpose)


def _language(text: str) -> str:
    if code := language.code_for(text):
        return code
    choices = ", ".join(language.codes())
    raise argparse.ArgumentTypeError(say("{text} is not one of {choices}", text=repr(text), choices=choices))


@contextmanager
def translated(argv: Sequence[str] | None) -> Iterator[None]:
    """Choose the language of `--language` or the environment. Build and use the parser inside this."""
    code = _asked_language(argv) or language.from_environment()
    language.choose(code)
    # argparse gets its own words from gettext, which takes the language only from the environment.
    gettext.bindtextdomain(language.DOMAIN, language.FOLDER)
    before = os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = code
    try:
        yield
    finally:
        if before is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = before


def _asked_language(argv: Sequence[str] | None) -> str | None:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--language", default="")
    with suppress(argparse.ArgumentError):  # the real parser reports it
        return language.code_for(parser.parse_known_args(argv)[0].language)
    return None
