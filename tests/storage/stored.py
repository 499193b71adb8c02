"""Puts matches in a library, and faults in its way."""

import errno
import os

from president_gui.storage.library.index import index_steps


def store(library, match, modified=None):
    file = library.new_file()
    file.save(match)
    assert library.flush()
    if modified:
        os.utime(file.path, (modified, modified))
    return file


def to_continue(library):
    return next(iter(library.unfinished()), None)


def disk_full(*args, **kwargs):
    raise OSError(errno.ENOSPC, "No space left on device")


def build_index(data_dir, report=lambda progress: None):
    steps = index_steps(data_dir)
    try:
        while True:
            report(next(steps))
    except StopIteration as stop:
        return stop.value
