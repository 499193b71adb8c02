import json
from dataclasses import replace

import pytest

from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from president_gui.session.lineup import deal_again, rematch
from president_gui.storage.library import Library, daily
from president_gui.storage.library.daily import counted_days, deleted_tries, read_tries
from tests.storage.stored import store
from tools.samples import earlier_try

TRY = earlier_try(1)
DAY = TRY.daily.day


def put(data_dir, name, match):
    path = data_dir / "matches" / f"{name}.president"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(encode_match(match))
    return path


def with_deal(**changes):
    return TRY.with_last_deal(replace(TRY.deals[0], **changes))


def test_a_try_is_a_plain_match_file_with_one_more_key():
    values = json.loads(encode_match(TRY))
    assert (values["format"], values["daily"]) == (3, {"date": str(DAY), "on_time": True, "par": 1})
    assert parse_match(encode_match(TRY)) == TRY
    assert deal_again(TRY, 0).daily is rematch(TRY).daily is None


@pytest.mark.parametrize(
    "bad", [3, {}, {"date": "soon"}, {"date": "0001-01-01"}, {"date": "2027-01-01", "par": 0}]
)
def test_a_bad_key_costs_only_itself(bad):
    match = parse_match(json.dumps(json.loads(encode_match(TRY)) | {"daily": bad}).encode())
    assert (match.daily, len(match.ignored), match.deals) == (None, 1, TRY.deals)


def test_only_the_first_try_of_a_day_stands_even_if_it_is_unfinished(tmp_path):
    put(tmp_path, "a", replace(TRY, started=TRY.started + 60))
    first = put(tmp_path, "b", TRY.with_last_deal(TRY.deals[0].rewound(3)))
    tries = read_tries(tmp_path)
    assert (tries[DAY].path, counted_days(tries)) == (first, [])
    assert counted_days(read_tries(tmp_path, [(first, TRY)])) == [DAY]


def test_help_and_lateness_do_not_count_and_a_friends_file_is_no_try(tmp_path):
    for match in (with_deal(assisted=frozenset({0})), replace(TRY, daily=TRY.daily._replace(on_time=False))):
        put(tmp_path, "a", match)
        assert [each.counts for each in read_tries(tmp_path).values()] == [False]
    put(tmp_path, "a", with_deal(imported=True))
    assert read_tries(tmp_path) == {}


def test_a_try_opened_from_elsewhere_is_an_ordinary_match(tmp_path):
    path = put(tmp_path, "a", TRY.with_last_deal(TRY.deals[0].rewound(3)))
    assert Library(tmp_path).open(path)[0].daily == TRY.daily
    assert Library(tmp_path / "other").open(path)[0].daily is None


def test_the_cache_spares_reading_and_follows_the_library(tmp_path, monkeypatch):
    path = put(tmp_path, "a", TRY)
    (path.parent / "junk.president").write_bytes(b'{"daily"')
    tries = read_tries(tmp_path)
    (tmp_path / "cache" / "daily").write_bytes(b"damaged")
    assert read_tries(tmp_path) == tries
    monkeypatch.setattr(daily, "read_file", None)
    assert read_tries(tmp_path) == tries != {}
    path.unlink()
    assert read_tries(tmp_path) == {}


@pytest.mark.parametrize("saved", [True, False])
def test_after_a_try_is_deleted_only_that_try_can_count(library, saved):
    folder, again = library.data_dir, replace(TRY, started=TRY.started + 60)
    folder.mkdir()
    if not saved:
        (folder / "matches").write_text("A file is in the way.")
    (file := library.new_file()).save(TRY.with_last_deal(TRY.deals[0].rewound(3)))
    assert library.flush() == saved
    library.delete(file.path)
    assert (read_tries(folder), deleted_tries(folder)) == ({}, {DAY: TRY.started})
    if not saved:
        (folder / "matches").unlink()
    for _ in range(2):
        path = store(library, again).path
        assert [each.counts for each in read_tries(folder).values()] == [False]
        library.delete(path)
    put(folder, "restored", TRY)
    assert counted_days(read_tries(folder)) == [DAY]


def test_deleting_a_later_try_or_another_match_costs_the_first_try_nothing(library):
    store(library, TRY)
    library.delete(store(library, replace(TRY, daily=None, started=5)).path)
    assert deleted_tries(library.data_dir) == {}
    library.delete(store(library, replace(TRY, started=TRY.started + 60)).path)
    assert counted_days(read_tries(library.data_dir)) == [DAY]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_try_that_went_through_an_editor_still_counts(tmp_path, encoding):
    path = put(tmp_path, "a", TRY)
    path.write_text(path.read_text("utf-8").replace('"daily"', '"Daily"'), encoding)
    assert counted_days(read_tries(tmp_path)) == [DAY]


def test_a_deal_that_no_person_played_is_no_try(tmp_path):
    values = json.loads(encode_match(TRY)) | {"format": 2}
    values["deals"][0]["seats"] = [seat | {"bot": "easy"} for seat in values["seats"]]
    put(tmp_path, "a", TRY).write_text(json.dumps(values))
    assert read_tries(tmp_path) == {}
