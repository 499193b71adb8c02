import shutil
from dataclasses import replace

import pytest

from president_gui.record import RecordError, changes, load_match
from president_gui.storage import disk
from president_gui.storage.library import DamagedError
from tests.record.matches import FIXTURES, advanced, moves, new_match
from tests.storage.stored import disk_full, listed, offered, players, store, to_continue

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


def test_two_copies_saving_at_the_same_moment_lose_nothing(library, second_copy):
    for _ in range(10):
        mine = store(library, EARLY)
        _, theirs = second_copy.open(mine.path)
        mine.save(LATER)
        theirs.save(WON)
        assert library.flush() and second_copy.flush()
        assert (load_match(mine.path), load_match(theirs.path)) == (LATER, WON)


def test_a_file_in_a_newer_format_stays_where_it_is(library):
    path = store(library, EARLY).path
    path.write_text('{"format": 4}')
    assert to_continue(library) is None
    with pytest.raises(RecordError, match="newer"):
        library.open(path)
    assert path.exists()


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
    assert path.exists() and reason in str(listed(library)[0].reason)


def test_an_odd_time_does_not_cost_the_match(library):
    path = store(library, EARLY).path
    shutil.copy(FIXTURES / "time-in-milliseconds.president", path)
    match, _ = library.open(to_continue(library).path)
    assert match.deals == load_match(FIXTURES / "format1.president").deals
    assert path.exists() and not library.notices


@pytest.mark.parametrize("updated", [None, 1.71e9, 3e10])
def test_a_date_in_the_future_does_not_capture_continue(library, updated):
    latest = store(library, replace(EARLY, updated=1.72e9), modified=1.6e9)
    store(library, replace(LATER, started=1.69e9, updated=updated), modified=4e9)
    assert to_continue(library).path == latest.path
    assert listed(library)[0].path == latest.path


def test_a_takeover_by_a_level_that_this_version_lacks_is_not_damage(library):
    path = store(library, changes.taken_over(EARLY, 0, "hard")).path
    path.write_text(path.read_text().replace('"hard"', '"wizard"'))
    with pytest.raises(RecordError, match=r"cannot be 'wizard'.*left as it is"):
        library.open(path)
    assert path.exists()


def cut_short(library, match):
    path = store(library, match).path
    whole = path.read_bytes()
    path.write_bytes(whole[:-30])
    with pytest.raises(DamagedError, match="cut short") as caught:
        library.open(path)
    return path, whole, caught.value.salvage


def test_a_half_arrived_file_stays_and_its_valid_deals_count(library):
    path, whole, salvage = cut_short(library, WON)
    assert moves(salvage) == moves(WON)[: len(moves(salvage))]
    assert (offered(library), [row.path for row in listed(library)]) == ([path], [path])
    assert players(library)["Ann"].deals >= 1
    assert path.read_bytes() == whole[:-30] and not (library.data_dir / "damaged").exists()
    path.write_bytes(whole)
    assert (offered(library), players(library)["Ann"].matches) == ([], 1)


@pytest.mark.parametrize("content", [b"", b"\0" * 300])
def test_a_file_with_nothing_valid_in_it_is_listed_and_never_moved(library, content):
    older = store(library, EARLY).path
    (path := older.with_stem("arriving")).write_bytes(content)
    assert offered(library) == [older]
    with pytest.raises(RecordError, match=r"empty.*left as it is"):
        library.open(path)
    assert (listed(library)[-1].path, path.read_bytes(), library.notices) == (path, content, [])


def test_a_rescue_saves_the_valid_part_and_then_sets_the_file_aside(library):
    path, whole, salvage = cut_short(library, LATER)
    for name in (path.name, f"{path.stem} (2).president"):
        path.write_bytes(whole[:-30])
        assert load_match(library.rescue(path, salvage).path) == salvage
        assert (library.data_dir / "damaged" / name).read_bytes() == whole[:-30] and not path.exists()


def test_a_rescue_leaves_a_file_that_has_since_arrived_whole(library):
    path, whole, salvage = cut_short(library, LATER)
    path.write_bytes(whole)
    library.rescue(path, salvage)
    assert offered(library) == [path]


def test_a_rescue_that_cannot_be_saved_moves_nothing(library, monkeypatch):
    path, _, salvage = cut_short(library, LATER)
    monkeypatch.setattr(disk, "sync", disk_full)
    assert library.rescue(path, salvage).problem and path.exists()
