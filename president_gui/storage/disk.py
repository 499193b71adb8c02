"""File operations that survive a power cut and a second running copy."""

import errno
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from president_gui.storage.errors import StorageError
from president_gui.storage.paths import damaged_dir
from president_gui.text.storage import folder_in_use

TEMPORARY_SUFFIX = ".tmp"
LOCK_PATIENCE = 2.0
_RETRY_PAUSE = 0.005
_REPLACE_TRIES = 40
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)

Stamp = tuple[int, int]
T = TypeVar("T")

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


def sync(descriptor: int) -> None:
    """Return once the data would survive a power cut."""
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache. Some network drives offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Keep other copies of the app from writing. The system frees the lock of a process that dies."""
    data_dir.mkdir(parents=True, exist_ok=True)
    with (data_dir / "lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                _set_lock(file.fileno(), True)
                break
            except OSError as error:
                if error.errno in _NO_LOCKS:
                    break  # Some network drives have none. Saving without a lock beats not saving.
                if time.monotonic() > deadline:
                    raise StorageError(errno.EBUSY, folder_in_use()) from None
                time.sleep(_RETRY_PAUSE)
        try:
            yield
        finally:
            with suppress(OSError):
                _set_lock(file.fileno(), False)


@contextmanager
def staged(path: Path, data: bytes, durable: bool = True) -> Iterator[Path]:
    """A temporary file beside `path` that holds all of `data`, ready for `put_in_place`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(6).hex()}{TEMPORARY_SUFFIX}")
    try:
        _write_new(temporary, data, durable)
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()
    if durable:
        _sync_folder(path.parent)


def put_in_place(temporary: Path, path: Path) -> None:
    # Windows refuses while anyone, a virus scanner included, has the old file open.
    for _ in range(_REPLACE_TRIES):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(_RETRY_PAUSE)
    temporary.replace(path)


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    with staged(path, data, durable) as temporary:
        put_in_place(temporary, path)


def write_beside_others(wanted: Path, data: bytes) -> Path:
    """Write a new file, numbering its name if that is taken."""
    names = _numbered(wanted)
    while True:
        path = next(names)
        with suppress(FileExistsError):
            _write_new(path, data, durable=True)
            return path


def append_line(path: Path, values: dict[str, Any]) -> None:
    """As JSON, to a file in the data folder itself."""
    with locked(path.parent), path.open("ab") as file:
        # The line break comes first, to end any line that a power cut left unfinished.
        file.write(b"\n" + json.dumps(values).encode())
        file.flush()
        sync(file.fileno())


def read_lines(path: Path, read: Callable[[Any], T]) -> list[T]:
    """What `append_line` wrote. A line that is damaged, or from a later version, costs only itself."""
    found = []
    with suppress(OSError):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
                found.append(read(json.loads(line)))
    return found


def set_aside(path: Path, data_dir: Path) -> Path:
    """Move a damaged file to where nothing will overwrite it. Call this with the lock held."""
    folder = damaged_dir(data_dir)
    folder.mkdir(exist_ok=True)
    target = next(name for name in _numbered(folder / path.name) if not name.exists())
    path.rename(target)
    return target


def read_if_present(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def stamp_of(status: os.stat_result) -> Stamp:
    """What tells a cache that a file has changed."""
    return status.st_mtime_ns, status.st_size


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """Empty for a folder that is missing or unreadable."""
    try:
        with os.scandir(folder) as found:
            return list(found)
    except OSError:
        return []


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem} ({number})")


def _write_new(path: Path, data: bytes, durable: bool) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            if durable:
                sync(file.fileno())
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def _sync_folder(folder: Path) -> None:
    """Make a rename durable, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
