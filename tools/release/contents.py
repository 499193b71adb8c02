"""What goes into a bundle. One file unpacks itself at every launch, so each megabyte left out is time."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from president_gui.ui.graphics.fonts import FACES

# As PyInstaller lists a file: its place in the bundle, where it is now, and its kind.
Entry = tuple[str, str, str]

# Optional imports of the standard library, numpy and pygame. The first group would bring in OpenSSL.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid", "readline", "curses"),
    *("asyncio", "doctest", "ftplib", "pdb", "pydoc", "tkinter", "unittest", "xmlrpc"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame.camera", "pygame.midi", "pygame.sndarray", "pygame.surfarray"),
    *("pkg_resources", "psutil", "setuptools", "threadpoolctl", "yaml"),
    *(() if sys.platform == "darwin" else ("pyexpat",)),  # macOS tells its version in XML
]
# The system's own C++ runtime must be used: an older copy would break its graphics drivers.
# Windows 10 and later have their own C runtime.
_SYSTEM_LIBRARIES = re.compile(r"libstdc\+\+|libgcc_s\.so|ucrtbase|api-ms-win")
_UNUSED_FILES = re.compile(r"portmidi|freesansbold")


def fonts() -> list[tuple[str, str]]:
    """The weights that the game draws with, each with its folder in the bundle."""
    return [(path, "/".join(Path(path).parts[-3:-1])) for path in FACES.values()]


def used(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED_FILES.search(entry[0])]


def portable(entries: list[Entry], work: Path) -> list[Entry]:
    """Without the libraries that belong to the system, and without Python's debugging symbols."""
    return [_stripped(entry, work) for entry in entries if not _SYSTEM_LIBRARIES.search(entry[0])]


def _stripped(entry: Entry, work: Path) -> Entry:
    name, source, kind = entry
    # Libraries from wheels were rewritten after linking, and strip can corrupt those.
    of_python = kind in ("BINARY", "EXTENSION") and "site-packages" not in source
    if not (sys.platform == "linux" and of_python and shutil.which("strip")):
        return entry
    copy = work / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
