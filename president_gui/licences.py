"""The licences of the third-party work that the game runs on, read from where it is installed."""

import csv
import json
import re
import sys
import sysconfig
from collections.abc import Callable, Iterable
from functools import partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

# A bundle has no installed distributions, so its build leaves their licences in this file.
BUNDLED = Path(__file__).with_name("licences.json")
DISTRIBUTIONS = {
    "pygame-ce": "pygame-ce",
    "NumPy, OpenBLAS": "numpy",
    "platformdirs": "platformdirs",
    "Babel": "babel",
    "filelock": "filelock",
    "Waitress": "waitress",
    "Segno": "segno",
    "ifaddr": "ifaddr",
    "Source Sans Pro": "font-source-sans-pro",
    "Source Serif Pro": "font-source-serif-pro",
} | ({"Jeepney": "jeepney"} if sys.platform == "linux" else {})
if find_spec("accesskit"):
    DISTRIBUTIONS["AccessKit"] = "accesskit"
NOT_FOUND = "The licence was not installed with this copy."
_LICENCE_NAMES = re.compile("LICEN[SC]E|COPYING|LGPL")


def licences() -> dict[str, str]:
    """Each component's name, with the text of its licence."""
    return {name: read() for name, read in readers().items()}


def readers() -> dict[str, Callable[[], str]]:
    """The same, with each text left until it is wanted."""
    if BUNDLED.is_file():
        bundled: dict[str, str] = json.loads(BUNDLED.read_text(encoding="utf-8"))
        return {name: partial(str, text) for name, text in bundled.items()}
    installed = {name: partial(of_distribution, source) for name, source in DISTRIBUTIONS.items()}
    return {"Python": _python, **installed}


def of_distribution(name: str) -> str:
    try:
        distribution = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return NOT_FOUND
    # Its list of files is sifted as text, since making a path of each would stall the window.
    lines = (distribution.read_text("RECORD") or "").splitlines()
    listed = (PurePath(row[0]) for row in csv.reader(filter(_LICENCE_NAMES.search, lines)))
    found = [file for file in listed if _LICENCE_NAMES.search(file.name)]
    found.sort(key=lambda file: len(file.parts))  # the distribution's own comes before those of its parts
    return joined(Path(str(distribution.locate_file(str(file)))) for file in found) or NOT_FOUND


def joined(paths: Iterable[Path]) -> str:
    """The texts of those files that exist, each text once."""
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in paths if path.is_file())
    return "\n\n\n".join(dict.fromkeys(texts))


def _python() -> str:
    home = Path(sys.base_prefix)
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), home / "LICENSE.txt")
    return joined((*places, home / "LICENSE_PYTHON.txt")) or NOT_FOUND
