"""Command-line parsing, shared by the window and `president-cli`."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from president_gui.text import catalogues, language, later, locales, say
from president_gui.text.names import printable

# Those of argparse's own words that these commands can show.
_OWN_WORDS = (
    later("usage: "),
    later("positional arguments"),
    later("options"),
    later("show this help message and exit"),
    later("show program's version number and exit"),
    later("argument {name}: {fault}", name="%(argument_name)s", fault="%(message)s"),
    later("unrecognized arguments: {arguments}", arguments="%s"),
    later("the following arguments are required: {arguments}", arguments="%s"),
    later("not allowed with argument {name}", name="%s"),
    later("expected one argument"),
    later("invalid choice: {text} (choose from {choices})", text="%(value)r", choices="%(choices)s"),
)


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n")

    def add_language(self) -> None:
        codes = "/".join(catalogues.codes())
        purpose = say("the language for this run: {codes}", codes=codes)
        self.add_argument("--language", type=_language, metavar="CODE", help=purpose)

    def _get_option_tuples(self, option_string: str) -> list[Any]:
        """`--language` is never abbreviated: `adopt_language` would miss it, and `--la` means `--later`."""
        return [each for each in super()._get_option_tuples(option_string) if each[1] != "--language"]


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                say("{text} is not a whole number from {low} to {high}", text=repr(text), low=low, high=high)
            )
        return int(text)

    return read


def _language(text: str) -> str:
    if code := locales.code_for(text):
        return code
    choices = ", ".join(catalogues.codes())
    raise argparse.ArgumentTypeError(say("{text} is not one of {choices}", text=repr(text), choices=choices))


def adopt_language(argv: Sequence[str] | None) -> None:
    """That of `--language` or the environment. It comes before parsing, which has words of its own."""
    # Python ships no translations of argparse, and its gettext function is the only way in.
    words = {each.english: each for each in _OWN_WORDS}
    vars(argparse)["_"] = lambda english: str(words[english]) if english in words else english
    scout, asked = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False), ""
    scout.add_argument("--language", default="")
    with suppress(argparse.ArgumentError):  # the real parser reports it
        asked = scout.parse_known_args(argv)[0].language
    language.choose((asked and locales.code_for(asked)) or locales.from_environment())
