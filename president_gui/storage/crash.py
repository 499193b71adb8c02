"""The log of an unexpected error."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from president_gui import __version__
from president_gui.storage import disk


def write_crash_log(data_dir: Path, error: BaseException) -> Path | None:
    """Where the log was written: the data folder, or failing that the temporary one."""
    # These are slow to import, and a launch that goes well never needs them.
    import platform
    import tempfile
    import traceback

    if sys.platform == "win32":  # where `platform` runs cmd.exe twice, and the game would wait for it
        system = str(sys.getwindowsversion())
    else:
        system = platform.platform()
    heading = f"President {__version__}\nPython {sys.version}\n{system}\n\n"
    data = (heading + "".join(traceback.format_exception(error))).encode("utf-8", "backslashreplace")
    name = f"president-error-{time.strftime('%Y-%m-%d-%H%M%S')}.log"
    with suppress(OSError):
        (data_dir / "logs").mkdir(parents=True, exist_ok=True)
        return disk.write_beside_others(data_dir.absolute() / "logs" / name, data)
    with suppress(OSError):
        return disk.write_beside_others(Path(tempfile.gettempdir()) / name, data)
    return None
