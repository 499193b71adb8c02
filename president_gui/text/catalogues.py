"""The translations in assets/languages.

Translators edit CODE.po, and gettext reads a compiled copy of it. The wheel and the executable are built with
their copies. A checkout makes each one when it is first needed, and again whenever its source has changed.
"""

import gettext
import io
import os
import zlib
from contextlib import suppress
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
