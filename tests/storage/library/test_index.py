import os
import pickle
from dataclasses import replace

from president_gui.engine.rules import PRESETS
from president_gui.record import RecordError, changes
from president_gui.record.match import Seat
from president_gui.storage.library.cache import read_cache
from president_gui.storage.library.index import index_steps
from president_gui.storage.library.summary import summarise
from president_gui.text import storage as words
from tests.record.matches import SEATS, advanced, new_match
from tests.storage.stored import build_index, store


def files_read(library):
    reports = []
    build_index(library.data_dir, reports.append)
    return len(reports)


def test_rows_describe_the_matches_newest_first(library):
    won = advanced(new_match(rules=PRESETS["Party"], updated=1.75e9))
    won = won.with_last_deal(replace(won.deals[-1], assisted=frozenset({0})))
    path = store(library, won).path
    store(library, advanced(new_match(started=None), 3), modified=1.7e9)
    index = build_index(library.data_dir)
    first, second = index.summaries
    assert first == summarise(won, path, 0)
    assert (first.path, first.assisted, first.standings) == (path, (False, True), won.standings)
    assert (second.finished, second.deal_count, second.results) == (False, 1, ())
    assert second.started == second.updated == 1.7e9
    assert build_index(library.data_dir) == pickle.loads(pickle.dumps(index)) == index


def test_only_changed_files_are_read_again(library):
    files = [store(library, advanced(new_match(seed), 3)) for seed in range(3)]
    assert [files_read(library), files_read(library)] == [3, 0]
    files[0].save(advanced(new_match()))
    library.flush()
    library.delete(files[1].path)
    assert files_read(library) == 1
    assert sorted(row.finished for row in build_index(library.data_dir).summaries) == [False, True]


def test_stopping_early_keeps_the_work_done(library):
    for seed in range(3):
        store(library, advanced(new_match(seed), 3))
    steps = index_steps(library.data_dir)
    assert [next(steps)[:2], next(steps)[:2]] == [(0, 3), (1, 3)]
    steps.close()
    assert files_read(library) == 2


def test_a_damaged_cache_is_rebuilt(library):
    store(library, advanced(new_match(), 3))
    index = build_index(library.data_dir)
    cache = library.data_dir / "cache" / "index"
    cache.write_bytes(cache.read_bytes().replace(b"Ann", b"Amm"))
    assert build_index(library.data_dir) == index


def test_unreadable_files_are_listed_and_left_alone(library):
    folder = store(library, advanced(new_match(), 3)).path.parent
    (folder / "a.president").write_text('{"format": 1')
    (folder / "b.president").write_text('{"format": 7}')
    for _ in range(2):
        cut, newer = build_index(library.data_dir).unreadable
        assert (cut.path, str(cut.reason)) == (folder / "a.president", "The file is cut short.")
        assert "newer version" in str(newer.reason)


def test_only_old_temporary_files_are_swept_up(library):
    folder = store(library, advanced(new_match(), 3)).path.parent
    old, fresh, other = folder / ".a.tmp", folder / ".b.tmp", folder / "notes.tmp"
    for path in (old, fresh, other):
        path.touch()
        if path is not fresh:
            os.utime(path, (1e9, 1e9))
    build_index(library.data_dir)
    assert [path.exists() for path in (old, fresh, other)] == [False, True, True]


def test_a_reason_is_cached_as_data_and_worded_when_shown(library, monkeypatch, pseudo_language):
    reason = words.match_damaged(words.match_forked())

    def refuse(path):
        raise RecordError(reason)

    store(library, advanced(new_match(), 3))
    monkeypatch.setattr("president_gui.storage.library.index.load_match", refuse)
    assert [files_read(library), files_read(library)] == [1, 0]
    assert build_index(library.data_dir).unreadable[0].reason == reason
    cached = str(read_cache(library.data_dir / "cache" / "index"))
    assert "saved match" not in cached and str(reason) != reason.english

    monkeypatch.delattr(words, "match_forked")  # as after an update
    reason = words.match_too_long()
    assert [row.reason for row in build_index(library.data_dir).unreadable] == [reason]


def test_the_number_stays_a_secret_when_a_friend_leaves_during_the_deal(library):
    friends = advanced(new_match(seats=(*SEATS, Seat("Ben"))), 2)
    store(library, replace(changes.taken_over(friends, 3, "easy"), updated=2))
    store(library, advanced(new_match(seed=9, updated=1), 2))
    for _ in ("from the files", "from the cache"):
        assert [row.shown_seed for row in build_index(library.data_dir).summaries] == [None, 9]
