"""Files that only save work. One that is missing, stale or damaged is simply built again."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from president_gui import __version__
from president_gui.storage import disk

_LAYOUT = 7  # raise it when what is cached changes shape or meaning


def read_cache(path: Path) -> Any:
    """What `write_cache` was given, or None."""
    try:
        check, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(body) if check == _check(body) else None


def write_cache(path: Path, value: Any) -> None:
    body = json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        disk.write_atomically(path, _check(body) + b"\n" + body, durable=False)


def _check(body: bytes) -> bytes:
    return f"President {__version__} cache {_LAYOUT} {zlib.crc32(body):08x}".encode()
