"""The database follows the files, and nothing that happens to it changes an answer."""

import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from president_gui.record.errors import UnavailableError
from president_gui.storage import database, history, index
from tests.record.matches import advanced, new_match
from tests.storage.stored import copy_in, listed, offered, players, store

WON = advanced(new_match())


def early(seed):
    return advanced(new_match(seed, updated=1.7e9 + seed), 3)


@pytest.fixture
def replayed(monkeypatch):
    """The bytes of each file that the index replays."""
    files, parse = [], index.parse_match
    monkeypatch.setattr(index, "parse_match", lambda data: files.append(data) or parse(data))
    return files


def test_only_changed_files_are_read_again(library, second_copy, replayed):
    files = [store(library, early(seed)) for seed in range(3)]
    assert listed(library) == listed(second_copy) and len(replayed) == 3
    files[0].save(WON)
    library.flush()
    library.delete(files[1].path)
    assert sorted(row.finished for row in listed(library)) == [False, True] and len(replayed) == 4


def test_many_files_are_read_in_batches_with_the_latest_first(library, monkeypatch):
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    paths = [store(library, early(seed), modified=1.7e9 + seed).path for seed in (4321, 5, 6, 7)]
    found, unread = library.ask(history.unfinished)
    assert ([row.path for row in found], unread) == ([paths[0]], 3)
    assert [index.read_batch(library.data_dir) for _ in range(4)] == [2, 1, 0, 0]


def test_a_match_number_is_found_without_reading_the_whole_library(library, monkeypatch, replayed):
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    for at, seed in enumerate((987654, 5, 6)):
        store(library, early(seed), modified=1.7e9 + at)
    assert (library.deals_seen(987654, None), len(replayed)) == ({(0, 3)}, 1)


def overwrite(path, start, length):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"x" * length + data[start + length :])


DAMAGE = {
    "deleted": lambda path: shutil.rmtree(path.parent),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "no database": lambda path: overwrite(path, 0, 100),
    "pages overwritten": lambda path: overwrite(path, 4096, 40000),
    "a value changed": lambda path: path.write_bytes(path.read_bytes().replace(b'"tables"', b'"cables"')),
    "a folder in its place": lambda path: (path.unlink(), path.mkdir()),
    "a file in its folder's place": lambda path: (shutil.rmtree(path.parent), path.parent.touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_the_database_loses_nothing(library, damage):
    store(library, WON)
    store(library, early(2))
    before = listed(library), offered(library), players(library)
    DAMAGE[damage](database.path_of(library.data_dir))
    assert (listed(library), offered(library), players(library)) == before


def test_a_database_that_another_copy_keeps_locked_is_done_without(library, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0)
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    store(library, WON)
    store(library, early(2))
    before, path = listed(library), database.path_of(library.data_dir)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert library.ask(history.every_file) == (before, 0)
        assert other.execute("SELECT count() FROM files").fetchone() == (2,) and path.exists()


def test_two_copies_can_build_the_database_at_once(library, second_copy, monkeypatch):
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    for seed in range(6):
        copy_in(library, str(seed), advanced(new_match(seed, deals=1)))
    with ThreadPoolExecutor() as threads:
        found = list(threads.map(players, [library, second_copy] * 2))
    assert [each["Ann"].deals for each in found] == [6] * 4


def test_a_match_that_cannot_be_saved_counts_only_in_its_own_copy(library, second_copy, monkeypatch):
    file = store(library, early(1))
    monkeypatch.setattr(library.saver, "submit", lambda *job: None)
    file.save(WON)
    assert (offered(library), players(library)["Ann"].matches) == ([], 1)
    assert (offered(second_copy), players(second_copy)) == ([file.path], {})


def test_a_file_that_another_program_held_is_tried_again(library, monkeypatch):
    def held(path):
        raise UnavailableError("It is in use.")

    path = store(library, early(1)).path
    with monkeypatch.context() as fault:
        fault.setattr(index, "read_file", held)
        assert offered(library) == []
    assert offered(library) == [path]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow only valid text in names.")
def test_a_file_name_need_not_be_valid_text(library):
    path = copy_in(library, os.fsdecode(b"caf\xe9"), early(1))
    assert offered(library) == [path]


def test_only_old_temporary_files_are_swept_up(library):
    folder = store(library, early(1)).path.parent
    old, fresh, other = folder / ".a.tmp", folder / ".b.tmp", folder / "notes.tmp"
    for path in (old, fresh, other):
        path.touch()
        if path is not fresh:
            os.utime(path, (1e9, 1e9))
    listed(library)
    assert [path.exists() for path in (old, fresh, other)] == [False, True, True]


def test_what_other_versions_left_in_the_cache_is_cleared(library):
    (cache := library.data_dir / "cache").joinpath("analyses", "0a").mkdir(parents=True)
    (cache / "index").touch()
    listed(library)
    assert list(cache.iterdir()) == [database.path_of(library.data_dir)]
