import errno
import os
import pickle
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

from president_gui.record import load_match
from president_gui.storage import disk, saver
from president_gui.storage.crash import write_crash_log
from president_gui.storage.disk import StorageError, cause_of
from president_gui.storage.library import Library
from president_gui.text import later
from tests.record.matches import advanced, moves, new_match, states
from tests.storage.stored import disk_full, listed, store, to_continue

EARLY, LATER = advanced(new_match(), 5), advanced(new_match(), 9)

# Resumes where the last run was killed, and prints how many steps it knows to be on disk.
PLAYER = """
import sys
from pathlib import Path
from president_gui.storage.library import Library
from tests.storage.stored import to_continue
from tests.record.matches import moves, new_match, states

library = Library(Path(sys.argv[1]))
latest = to_continue(library)
resumed, file = library.open(latest.path) if latest else (new_match(), library.new_file())
done = len(moves(resumed))
for step, match in enumerate(states(new_match(deals=999)), 1):
    if step > done:
        file.save(match)
        assert library.flush()
        print(step, flush=True)
"""


def test_a_kill_at_any_moment_loses_at_most_the_action_in_flight(tmp_path):
    chooser = random.Random(1)
    for _ in range(12):
        command = [sys.executable, "-c", PLAYER, str(tmp_path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as player:
            first = player.stdout.readline()
            time.sleep(chooser.uniform(0, 0.03))
            player.kill()
            confirmed = int((first + player.stdout.read()).split()[-1])
        library = Library(tmp_path)
        match, _ = library.open(to_continue(library).path)
        steps = len(moves(match))
        assert confirmed <= steps <= confirmed + 1
        assert match == next(islice(states(new_match(deals=999)), steps - 1, None))
    assert len(listed(library)) == 1


@pytest.mark.parametrize(
    "call", [(disk, "sync"), (Path, "replace"), (Path, "open"), (Path, "mkdir")], ids=lambda call: call[1]
)
def test_a_fault_keeps_the_old_file_and_is_reported_until_it_passes(library, monkeypatch, call):
    file = store(library, EARLY)
    with monkeypatch.context() as fault:
        fault.setattr(*call, disk_full)
        file.save(LATER)
        assert not library.flush()
    assert "not being saved (No space left on device)" in str(file.problem)
    assert load_match(file.path) == EARLY
    assert list(file.path.parent.iterdir()) == [file.path]
    assert library.flush()
    assert (file.problem, load_match(file.path), library.notices) == (None, LATER, [])


def test_saving_starts_again_unprompted(library, monkeypatch):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)
    library.data_dir.write_text("A file is in the way.")
    file = library.new_file()
    file.save(EARLY)
    assert not library.flush()
    library.data_dir.unlink()
    deadline = time.monotonic() + 10
    while file.problem and time.monotonic() < deadline:
        time.sleep(0.005)
    assert load_match(file.path) == EARLY


def test_with_no_data_folder_a_match_can_still_be_continued_exported_and_deleted(library, tmp_path):
    library.data_dir.write_text("A file is in the way.")
    file = library.new_file()
    file.save(EARLY)
    assert not library.flush()
    assert library.open(to_continue(library).path) == (EARLY, file)
    assert load_match(library.export(file.path, tmp_path)) == EARLY
    library.delete(file.path)
    assert to_continue(library) is None
    assert library.close()


def test_save_does_not_wait_for_a_slow_disk_and_the_latest_state_wins(library, monkeypatch):
    released, writes, real = threading.Event(), [], disk.put_in_place

    def slow(temporary, path):
        writes.append(released.wait(10))
        real(temporary, path)

    monkeypatch.setattr(disk, "put_in_place", slow)
    file = library.new_file()
    for match in states(new_match()):
        file.save(match)
    released.set()
    assert library.flush()
    assert writes in ([True], [True, True])
    assert load_match(file.path) == match


def test_a_file_held_open_for_a_moment_is_no_problem(library, monkeypatch):
    refusals, real = [PermissionError()] * 3, Path.replace

    def as_on_windows(path, target):
        if refusals:
            raise refusals.pop()
        return real(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert load_match(store(library, EARLY).path) == EARLY


def test_a_copy_that_hangs_with_the_lock_is_reported(library, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_PATIENCE", 0.01)
    file = library.new_file()
    with disk.locked(library.data_dir):
        file.save(EARLY)
        assert not library.flush()
        assert "Another copy" in str(file.problem)
    assert library.flush()


def test_a_drive_without_locks_is_still_saved_to(library, monkeypatch):
    def unsupported(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", unsupported)
    assert load_match(store(library, EARLY).path) == EARLY


def test_a_file_too_large_to_read_back_is_never_written(library, monkeypatch):
    file = store(library, EARLY)
    monkeypatch.setattr("president_gui.storage.library.MAX_BYTES", file.path.stat().st_size)
    file.save(LATER)
    assert not library.flush()
    assert "too long" in str(file.problem) and load_match(file.path) == EARLY


def test_the_crash_log_falls_back_to_the_temporary_folder(tmp_path, monkeypatch):
    error = KeyError("lost \ud800")
    first, second = write_crash_log(tmp_path, error), write_crash_log(tmp_path, error)
    assert first != second and first.parent == tmp_path / "logs"
    assert "KeyError: 'lost" in first.read_text("utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_crash_log(first, error).parent == tmp_path
    monkeypatch.setattr(disk, "sync", disk_full)
    assert write_crash_log(tmp_path, error) is None


@pytest.mark.parametrize("refused", [False, True])
def test_on_macos_the_drive_is_told_to_empty_its_cache(monkeypatch, refused):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if refused:
            raise OSError(errno.ENOTSUP, "Not supported")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(disk, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"), raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    disk.sync(9)
    assert calls == (["full", "plain"] if refused else ["full"])


def test_a_problem_and_its_cause_follow_the_language(library, monkeypatch, pseudo_language):
    file = store(library, EARLY)
    monkeypatch.setattr("president_gui.storage.library.MAX_BYTES", 1)
    file.save(LATER)
    assert not library.flush()
    assert "too long" in file.problem.english and not re.search("[a-z]", str(file.problem))


def test_a_storage_error_can_be_sent_from_a_worker():
    error = StorageError(errno.EBUSY, later("It is in use"))
    received = pickle.loads(pickle.dumps(error))
    assert (received.errno, str(cause_of(received))) == (errno.EBUSY, "It is in use")
