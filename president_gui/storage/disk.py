"""File operations that survive a power cut and a second running copy, and why one failed."""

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

from president_gui.record.errors import cause
from president_gui.storage.paths import damaged_dir
from president_gui.text import later
from president_gui.text.messages import Message


class StorageError(OSError):
    """A failure that the game finds, where the system would not."""

    def __init__(self, number: int, message: Message) -> None:
        super().__init__(number, message.english)
        self.message = message

    def __reduce__(self) -> tuple[type, tuple[int | None, Message]]:
        """A worker sends it to the window."""
        return StorageError, (self.errno, self.message)


def cause_of(error: Exception) -> Message:
    if isinstance(error, StorageError):
        return error.message
    return Message(str, cause(error) if isinstance(error, OSError) else repr(error))


LOCK_PATIENCE = 2.0
_TEMPORARY_SUFFIX = ".tmp"
_RETRY_PAUSE = 0.005
_REPLACE_TRIES = 40
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)

T = TypeVar("T")

if sys.platform == "darwin":
    import fcntl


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
    import filelock  # slow to import, and not needed at launch

    data_dir.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(data_dir / "lock")
    try:
        lock.acquire(LOCK_PATIENCE, _RETRY_PAUSE)
    except filelock.Timeout:
        raise StorageError(errno.EBUSY, later("Another copy of President is using the folder")) from None
    except OSError as error:
        if error.errno not in _NO_LOCKS:  # Some network drives have none, and saving matters more.
            raise
    try:
        yield
    finally:
        lock.release()


@contextmanager
def staged(path: Path, data: bytes) -> Iterator[Path]:
    """A temporary file beside `path` that holds all of `data`, ready for `put_in_place`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(6).hex()}{_TEMPORARY_SUFFIX}")
    try:
        _write_new(temporary, data)
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(path.parent)


def is_temporary(name: str) -> bool:
    return name.startswith(".") and name.endswith(_TEMPORARY_SUFFIX)


def put_in_place(temporary: Path, path: Path) -> None:
    # Windows refuses while anyone, a virus scanner included, has the old file open.
    for _ in range(_REPLACE_TRIES):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(_RETRY_PAUSE)
    temporary.replace(path)


def write_atomically(path: Path, data: bytes) -> None:
    with staged(path, data) as temporary:
        put_in_place(temporary, path)


def write_beside_others(wanted: Path, data: bytes) -> Path:
    """Write a new file, numbering its name if that is taken."""
    names = _numbered(wanted)
    while True:
        path = next(names)
        with suppress(FileExistsError):
            _write_new(path, data)
            return path


def append_line(path: Path, values: dict[str, Any]) -> None:
    """As JSON, to a file in the data folder itself."""
    with locked(path.parent), path.open("ab") as file:
        # The line break comes first, to end any line that a power cut left unfinished.
        file.write(b"\n" + json.dumps(values).encode())
        file.flush()
        sync(file.fileno())


def read_lines(path: Path, read: Callable[[Any], T]) -> list[T]:
    """What `append_line` wrote, or nothing if the file can't be read."""
    try:
        return parse_lines(path.read_bytes(), read)
    except OSError:
        return []


def parse_lines(data: bytes, read: Callable[[Any], T]) -> list[T]:
    """A line that is damaged, or from a later version, costs only itself."""
    found = []
    for line in data.splitlines():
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


def _write_new(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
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
