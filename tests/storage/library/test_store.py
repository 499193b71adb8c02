import shutil
from dataclasses import replace

import pytest

from president_gui.record import RecordError, changes, load_match
from president_gui.storage.library import store as library_module
from president_gui.storage.library import unfinished
from tests.record.matches import FIXTURES, advanced, moves, new_match
from tests.storage.stored import build_index, store, to_continue

EARLY, LATER, WON = advanced(new_match(), 5), advanced(new_match(), 9), advanced(new_match())


def test_nothing_is_written_before_the_first_save(library):
    assert library.new_file().path != library.new_file().path
    assert to_continue(library) is None
    assert library.close()
    assert not library.data_dir.exists()


def test_a_match_resumes_in_its_own_file(library, second_copy):
    path = store(library, EARLY).path
    match, file = second_copy.open(path.parent / ".." / "matches" / path.name)
    assert match == EARLY
    file.save(LATER)
    second_copy.close()
    assert list(path.parent.iterdir()) == [path]
    assert load_match(path) == LATER


def test_a_file_from_elsewhere_is_never_altered(library, tmp_path):
    theirs = tmp_path / "theirs.president"
    shutil.copy(FIXTURES / "minimal.president", theirs)
    match, file = library.open(theirs)
    file.save(match.after(match.deals[0].state.legal_actions()[0]))
    library.flush()
    assert theirs.read_bytes() == (FIXTURES / "minimal.president").read_bytes()
    assert file.path.parent == library.data_dir / "matches"
    assert len(load_match(file.path).deals[0].actions) == 4

    theirs.write_text("{")
    with pytest.raises(RecordError):
        library.open(theirs)
    with pytest.raises(ValueError, match="not in the library"):
        library.delete(theirs)
    assert theirs.read_text() == "{"


def test_two_copies_playing_one_match_keep_both_versions(library, second_copy):
    mine = store(library, EARLY)
    _, theirs = second_copy.open(mine.path)
    theirs.save(WON)
    second_copy.flush()
    mine.save(LATER)
    library.flush()
    assert (load_match(theirs.path), load_match(mine.path)) == (WON, LATER)
    assert "Both versions are kept" in str(library.notices.pop())
    assert to_continue(library).path == mine.path


def test_two_copies_saving_at_the_same_moment_lose_nothing(library, second_copy):
    for _ in range(10):
        mine = store(library, EARLY)
        _, theirs = second_copy.open(mine.path)
        mine.save(LATER)
        theirs.save(WON)
        assert library.flush() and second_copy.flush()
        assert (load_match(mine.path), load_match(theirs.path)) == (LATER, WON)


def test_a_damaged_file_is_set_aside_and_its_beginning_offered(library):
    path = store(library, LATER).path
    cut = path.read_bytes()[:-12]
    for name in (path.name, f"{path.stem} (2).president"):
        path.write_bytes(cut)
        assert to_continue(library).path == path
        with pytest.raises(RecordError, match="cut short") as caught:
            library.open(path)
        kept = library.data_dir / "damaged" / name
        assert str(kept) in str(caught.value)
        assert kept.read_bytes() == cut and not path.exists()
        assert moves(caught.value.salvage) == moves(LATER)[:-1]


def test_continue_reports_a_ruined_file_once_and_moves_on(library):
    older = store(library, EARLY, modified=1.7e9)
    store(library, LATER).path.write_bytes(b"\0" * 300)
    assert to_continue(library).path == to_continue(library).path == older.path
    assert len(library.notices) == 1 and "set aside" in str(library.notices[0])


def test_a_file_in_a_newer_format_stays_where_it_is(library):
    path = store(library, EARLY).path
    path.write_text('{"format": 4}')
    assert to_continue(library) is None
    with pytest.raises(RecordError, match="newer"):
        library.open(path)
    assert path.exists()


def test_continue_falls_back_as_matches_are_won_or_deleted(library):
    first, second, third = (store(library, EARLY, modified=1.7e9 + at) for at in range(3))
    assert to_continue(library).path == third.path
    third.save(WON)
    assert to_continue(library).path == second.path
    library.delete(second.path)
    assert not second.path.exists()
    assert to_continue(library).path == first.path


def test_continue_replays_nothing_after_a_clean_exit(library, second_copy, monkeypatch):
    path = store(library, LATER).path
    library.close()
    monkeypatch.delattr("president_gui.record.reader.parse_match")
    summary = to_continue(second_copy)
    assert (summary.path, summary.names, summary.deal_count) == (path, LATER.names, 1)


def test_the_unfinished_list_stays_short_and_indexing_refills_it(library, monkeypatch):
    monkeypatch.setattr(unfinished, "LENGTH", 1)
    files = [store(library, EARLY, modified=1.7e9 + at) for at in range(8)]
    assert len(list((library.data_dir / "cache" / "unfinished").iterdir())) <= 3
    assert to_continue(library).path == files[-1].path
    for file in files[1:]:
        library.delete(file.path)
    build_index(library.data_dir)
    assert to_continue(library).path == files[0].path


def test_export_never_overwrites(library, tmp_path):
    file = store(library, EARLY)
    first = library.export(file.path, tmp_path / "out")
    file.save(LATER)
    second = library.export(file.path, tmp_path / "out")
    assert (load_match(first), load_match(second)) == (EARLY, LATER)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"rules": {}', '"rules": {"wilds": true}', "no rule called 'wilds'"),
        ('"rules": {}', '"rules": {"exchange": "triple"}', "cannot be 'triple'"),
        ('"medium"', '"wizard"', "cannot be 'wizard'"),
        ('"kind": "deals"', '"kind": "league"', "cannot be 'league'"),
    ],
)
def test_a_file_in_terms_that_this_version_lacks_stays_where_it_is(library, old, new, reason):
    path = store(library, EARLY).path
    path.write_text(path.read_text().replace(old, new))
    assert to_continue(library) is None
    with pytest.raises(RecordError, match=f"{reason}.*left as it is"):
        library.open(path)
    assert path.exists() and reason in str(build_index(library.data_dir).unreadable[0].reason)


def test_an_odd_time_does_not_cost_the_match(library):
    path = store(library, EARLY).path
    shutil.copy(FIXTURES / "time-in-milliseconds.president", path)
    match, _ = library.open(to_continue(library).path)
    assert match.deals == load_match(FIXTURES / "format1.president").deals
    assert path.exists() and not library.notices


@pytest.mark.parametrize("updated", [None, 1.71e9, 3e10])
def test_a_date_in_the_future_does_not_capture_continue(library, updated):
    latest = store(library, replace(EARLY, updated=1.72e9), modified=1.6e9)
    store(library, replace(LATER, updated=updated), modified=4e9)
    assert to_continue(library).path == latest.path
    assert build_index(library.data_dir).summaries[0].path == latest.path


def test_continue_leaves_a_long_match_to_the_index(library, second_copy, monkeypatch):
    store(library, EARLY, modified=1.7e9)
    build_index(library.data_dir)
    assert not second_copy.needs_indexing()
    path = store(library, LATER).path
    monkeypatch.setattr(library_module, "_QUICK_BYTES", 100)
    monkeypatch.setattr(second_copy, "_readable_part", None)
    assert to_continue(second_copy).path != path and second_copy.needs_indexing()
    build_index(library.data_dir)
    assert to_continue(second_copy).path == path and not second_copy.needs_indexing()


def test_a_takeover_by_a_level_that_this_version_lacks_is_not_damage(library):
    path = store(library, changes.taken_over(EARLY, 0, "hard")).path
    path.write_text(path.read_text().replace('"hard"', '"wizard"'))
    with pytest.raises(RecordError, match=r"cannot be 'wizard'.*left as it is"):
        library.open(path)
    assert path.exists()
