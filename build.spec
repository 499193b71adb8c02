"""PyInstaller's recipe: one windowed file on Windows and Linux, and President.app on macOS.

With `-- --folder` it also makes the folder that the installers carry, which starts sooner.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from president_gui import __version__, licences
from president_gui.text import language
from tools.release import DATA, FOLDER, contents, icons, macos, notices, sources

NAME = "President"
work = Path(workpath)


def written(name, data):
    (work / name).write_bytes(data)
    return str(work / name)


language.compile_all()
found = Analysis(
    ["president_gui/__main__.py"],
    datas=[("assets", "president_gui/assets"), *contents.fonts()],
    runtime_hooks=["tools/release/hold_archive.py"],
    excludes=[*contents.UNUSED_MODULES, "babel"],  # the catalogues are compiled already
)
binaries = contents.portable(contents.used(found.binaries), work)
datas = contents.portable(contents.used(found.datas), work)

copyleft = sources.carried(Path(path) for _, path, kind in binaries if kind == "BINARY")
sources.write_list(copyleft, Path(DISTPATH))
texts = notices.gather([entry[0] for entry in binaries], [entry[0] for entry in found.pure], copyleft)
if gaps := notices.gaps(texts):
    print(f"WARNING: do not pass this build on; it lacks the licence or source of {', '.join(gaps)}.", file=sys.stderr)
bundled = licences.BUNDLED.name
datas.append((f"president_gui/{bundled}", written(bundled, json.dumps(texts).encode()), "DATA"))

code = [PYZ(found.pure), found.scripts]
options = {"name": NAME, "console": False, "upx": False}  # virus scanners distrust UPX

if sys.platform == "darwin":
    # An app is a folder already, so it has no need to unpack itself at each launch.
    folder = COLLECT(EXE(*code, exclude_binaries=True, **options), binaries, datas, name=NAME, upx=False)
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=written("icon.icns", icons.icns()),
        bundle_identifier="games.president.President",
        version=__version__,
        info_plist=macos.INFO,
    )
else:
    if sys.platform == "win32":
        from tools.release import windows_version

        options["icon"] = written("icon.ico", icons.ico())
        options["version"] = windows_version.resource()
        options["manifest"] = str(DATA / "President.manifest")
    EXE(*code, binaries, datas, **options)
    if "--folder" in sys.argv:
        COLLECT(EXE(*code, exclude_binaries=True, **options), binaries, datas, name=FOLDER.name, upx=False)
