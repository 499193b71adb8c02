"""The translations in assets/languages, which of them a player wants, and the one in force.

Translators edit CODE.po, and gettext reads a compiled copy of it. The wheel and the executable are built with
their copies. A checkout makes each one when it is first needed, and again whenever its source has changed.
"""

import gettext
import io
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from president_gui.resources import ASSETS

FOLDER = ASSETS / "languages"
DOMAIN = "messages"  # gettext's default, which is where argparse looks for its own words
SOURCE = "en"  # the templates' own language, which needs no catalogue


class Catalogue(gettext.NullTranslations):
    """One language. Whatever it lacks stays English."""

    def __init__(self, code: str, compiled: bytes | None = None) -> None:
        super().__init__()
        self.code = code
        if compiled:
            self.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled)))


def codes() -> list[str]:
    """Of every language, English first."""
    return [SOURCE, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def source_path(code: str) -> Path:
    return FOLDER / f"{code}.po"


def compiled_path(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


@cache
def load(code: str) -> Catalogue:
    if code == SOURCE:
        return Catalogue(code)
    source = source_path(code).read_bytes()
    with suppress(OSError):  # not compiled yet
        compiled = compiled_path(code).read_bytes()
        if _checksum(source).encode() in compiled:
            return Catalogue(code, compiled)
    compiled = _compile(source)
    with suppress(OSError):  # a read-only checkout compiles at every launch
        _save(code, compiled)
    return Catalogue(code, compiled)


def compile_all() -> None:
    """For the builds."""
    for code in codes()[1:]:
        _save(code, _compile(source_path(code).read_bytes()))


def _checksum(source: bytes) -> str:
    """A compiled copy has this in its header. File times would not survive an install."""
    return f"source-{zlib.crc32(source):08x}"


def _compile(source: bytes) -> bytes:
    # Imported late: Babel is slow to load, and the executable does not have it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    entries, compiled = read_po(io.StringIO(source.decode("utf-8-sig"))), io.BytesIO()
    entries.version = _checksum(source)
    write_mo(compiled, entries)
    return compiled.getvalue()


def _save(code: str, compiled: bytes) -> None:
    """All at once, since another process may be reading it."""
    path = compiled_path(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(f".{os.getpid()}")
    temporary.write_bytes(compiled)
    temporary.replace(path)


def code_for(locale: str) -> str | None:
    """From "de", "de-AT" or "de_DE.UTF-8@euro". None if the game does not speak it."""
    parts = re.split("[-_]", re.split("[.@]", locale.strip().lower())[0])
    if parts[0] in (SOURCE, "c", "posix"):
        return SOURCE
    known = {code.lower(): code for code in codes()}
    return known.get("_".join(parts)) or known.get(parts[0])


def first_spoken(locales: Iterable[str]) -> str:
    return next(filter(None, map(code_for, filter(None, locales))), SOURCE)


def from_environment() -> str:
    """By gettext's order of precedence, in which the plain C locale overrules LANGUAGE."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    listed = [] if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return first_spoken([*listed, locale])


ENGLISH = load(SOURCE)

_chosen = ENGLISH
_override: ContextVar[Catalogue | None] = ContextVar("language", default=None)


def use(catalogue: Catalogue) -> None:
    global _chosen
    _chosen = catalogue


def choose(code: str) -> None:
    if code != _chosen.code:
        use(load(code))


def current() -> Catalogue:
    return _override.get() or _chosen


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """Another language for a moment. Other threads keep the player's."""
    token = _override.set(catalogue)
    try:
        yield
    finally:
        _override.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For what programs read, such as JSON, exceptions and logs."""
    return speaking(ENGLISH)
