"""Gathers the licence of everything in a bundle, for the About screen.

pygame-ce's wheels carry SDL and its codecs but not their notices, so those come from Debian's packages
of the same libraries. They are kept in build/licences, which can be copied to a system without apt.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from president_gui import licences
from tools.release import BUILD, libraries, sources
from tools.release.libraries import Library
from tools.release.sources import Source
from tools.release.steps import require

KEPT = BUILD / "licences"
NOT_FETCHED = "Its full notice was not at hand when this copy was built."
NO_SOURCE = "Its version, and so its source, could not be told when this copy was built."
UNKNOWN = "Other libraries"
_COMMON = Path("/usr/share/common-licenses")
_GCC = "Copyright (C) Free Software Foundation, Inc. NumPy carries it, and its full notice is under NumPy."
# For the copyleft libraries that have no Debian package in the table. pygame-ce's names are from its sources.
_HOLDERS = {
    "pygame-ce": "Copyright (C) 2000-2007 Pete Shinners, 2002-2007 Ulf Ekstrom, 2004 Takafumi Mizuno, "
    "2006-2007 Rene Dudfield, 2006-2008 Marcus von Appen, 2007 Richard Goedeken, 2009 Vicent Marti, "
    "2013 Lenard Lindstrom, 2019 David Lönnhager, 2021 Charlie Hayden, and the other contributors.",
    "libquadmath": f"{_GCC}\nLicence: LGPL-2.1-or-later, whose text is under pygame-ce.",
    "libgfortran": f"{_GCC}\nLicence: GPL-3.0-or-later with the GCC Runtime Library Exception.",
}


def gather(binaries: list[str], modules: list[str], copyleft: list[Source]) -> dict[str, str]:
    texts = licences.licences() | {"PyInstaller": licences.of_distribution("pyinstaller")}
    texts |= {name: licences.of_distribution(name) for name in _further_distributions(modules)}
    carried = libraries.carried(binaries)
    _fetch(carried)
    texts |= {library.name: _notice(library) for library in carried}
    for source in copyleft:
        parts = (_where_source_is(source), _HOLDERS.get(source.name), texts.get(source.name))
        texts[source.name] = "\n\n".join(filter(None, parts))
    if unknown := libraries.unknown(binaries):
        texts[UNKNOWN] = "These files are under their makers' own licences:\n\n" + "\n".join(unknown)
    return texts


def gaps(texts: dict[str, str]) -> list[str]:
    """What a bundle with these texts would carry without its licence, or without the source that it owes."""
    faults = (NOT_FETCHED, NO_SOURCE, licences.NOT_FOUND)
    lacking = [name for name, text in texts.items() if any(fault in text for fault in faults)]
    return lacking + texts.get(UNKNOWN, "").splitlines()[2:]


def _where_source_is(source: Source) -> str:
    if not source.version:
        return NO_SOURCE
    return (
        f"{source.name} {source.version}. Its source is in {sources.ARCHIVE}, which is published beside "
        f"each release of this game, and at\n{source.url}\n"
        "To use a changed copy, install it in place of this one and run or build the game from its source."
    )


def _further_distributions(modules: list[str]) -> list[str]:
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"president_gui", *sys.stdlib_module_names}
    names = {owner.lower().replace("_", "-") for package in packages for owner in owners.get(package, ())}
    return sorted(names - set(licences.DISTRIBUTIONS.values()))


def _notice(library: Library) -> str:
    heading = f"Licence: {library.licence}\nHome: {library.home}"
    if library.package is None:
        return heading
    if text := licences.joined([KEPT / library.package]):
        return f"{heading}\n\nThese are the notices for its whole source, as Debian lists them.\n\n{text}"
    return f"{heading}\n\n{NOT_FETCHED}"


def _fetch(wanted: list[Library]) -> None:
    """Unpacks the packages without installing them, so it needs no privileges."""
    missing = [each.package for each in wanted if each.package and not (KEPT / each.package).exists()]
    if not (missing and shutil.which("apt-get")):
        return
    KEPT.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", *missing], cwd=folder, capture_output=True)
        for archive in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", archive, folder])
        for package in missing:
            if text := licences.joined([Path(folder, "usr/share/doc", package, "copyright")]):
                # Debian refers to the long licences instead of repeating them.
                referred = re.findall(r"common-licenses/([\w.-]*\w)", text)
                common = licences.joined(_COMMON / name for name in referred)
                (KEPT / package).write_text(f"{text}\n\n\n{common}", encoding="utf-8")


def fetch_all() -> None:
    _fetch(list(libraries.LIBRARIES))
    missing = gaps({library.name: _notice(library) for library in libraries.LIBRARIES})
    require(not missing, f"There is no notice for {', '.join(missing)}. Run apt-get update and try again.")


if __name__ == "__main__":
    fetch_all()
