"""Which of the game's languages a system or a player is asking for."""

import os
import re
from collections.abc import Iterable

from president_gui.text import catalogues, language
from president_gui.text.catalogues import SOURCE
from president_gui.text.sentences import say_as


def code_for(locale: str) -> str | None:
    """From "de", "de-AT" or "de_DE.UTF-8@euro". None if the game does not speak it."""
    parts = re.split("[-_]", re.split("[.@]", locale.strip().lower())[0])
    if parts[0] in (SOURCE, "c", "posix"):
        return SOURCE
    known = {code.lower(): code for code in catalogues.codes()}
    return known.get("_".join(parts)) or known.get(parts[0])


def first_spoken(locales: Iterable[str]) -> str:
    return next(filter(None, map(code_for, filter(None, locales))), SOURCE)


def from_environment() -> str:
    """By gettext's order of precedence, in which the plain C locale overrules LANGUAGE."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    listed = [] if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return first_spoken([*listed, locale])


def own_name(code: str) -> str:
    """What a language calls itself."""
    with language.speaking(catalogues.load(code)):
        name = say_as("this language's own name, such as Deutsch", "English")
    return code if name == "English" and code != SOURCE else name
