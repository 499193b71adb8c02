"""Puts matches in a library, and faults in its way."""

import errno
import os

from president_gui.record.writer import encode_match
from president_gui.storage import history
from president_gui.storage.statistics import read_statistics


def store(library, match, modified=None):
    file = library.new_file()
    file.save(match)
    assert library.flush()
    if modified:
        os.utime(file.path, (modified, modified))
    return file


def copy_in(library, name, match):
    """As a cloud drive or the player would, without the game knowing."""
    path = library.data_dir / "matches" / f"{name}.president"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_match(match))
    return path


def ask(library, query):
    while (answer := library.ask(query)).unread:
        pass
    return answer.value


def listed(library):
    return ask(library, history.every_file)


def offered(library):
    return [summary.path for summary in ask(library, history.unfinished)]


def to_continue(library):
    return next(iter(ask(library, history.unfinished)), None)


def players(library):
    return ask(library, read_statistics).players


def disk_full(*args, **kwargs):
    raise OSError(errno.ENOSPC, "No space left on device")
