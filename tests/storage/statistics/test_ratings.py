import shutil
from dataclasses import replace

import pytest

from president_gui.coach.rating import rate, showing
from president_gui.record.writer import encode_match
from president_gui.storage import analyses
from president_gui.storage.paths import matches_dir
from president_gui.storage.statistics import form
from president_gui.storage.statistics.ratings import Ledger
from tools import samples

SEATS = samples.seats_of(4)
FIRST, SECOND = samples.played(SEATS, 2, 1), samples.played(SEATS, 3, 2)


@pytest.fixture
def keep(tmp_path):
    def save(match, name, analysed=True):
        matches_dir(tmp_path).mkdir(exist_ok=True)
        (path := matches_dir(tmp_path) / f"{name}.president").write_bytes(encode_match(match))
        if analysed:
            samples.analysed(tmp_path, match)
        return path

    return save


def forms(data_dir, in_hand=None):
    ledger = Ledger(data_dir, in_hand)
    ledger.read()
    return ledger.forms()


def rated(data_dir, *matches):
    reviews = (analyses.review_of(data_dir, m, deal, 0) for m in matches for deal in range(len(m.results)))
    return rate([showing(review.moves, 4) for review in reviews])


def test_it_rests_on_every_match_and_goes_back_when_one_is_deleted(tmp_path, keep):
    keep(FIRST, "a")
    path = keep(SECOND, "b")
    both, alone = rated(tmp_path, FIRST, SECOND), rated(tmp_path, FIRST)
    assert forms(tmp_path) == {"You": (both, alone.value, 3, (alone.value, both.value), 0)}
    path.unlink()
    assert forms(tmp_path) == {"You": (alone, None, 2, (alone.value,), 0)}


def test_a_copy_counts_once_and_so_does_the_match_in_hand(tmp_path, keep):
    samples.analysed(tmp_path, FIRST)
    unsaved = forms(tmp_path, FIRST)
    keep(FIRST, "a")
    keep(FIRST, "copy")
    assert forms(tmp_path, FIRST) == forms(tmp_path) == unsaved
    assert unsaved["You"].rating.deals == 2


def test_assisted_imported_and_repeated_deals_do_not_count(tmp_path, keep):
    one, two, three = SECOND.deals
    keep(SECOND, "plain")
    keep(replace(SECOND, deals=(one, replace(two, assisted=frozenset({0})), three)), "helped")
    keep(replace(SECOND, started=SECOND.started + 999, updated=SECOND.started + 999), "same number")
    keep(replace(FIRST, deals=tuple(replace(deal, imported=True) for deal in FIRST.deals)), "from a friend")
    assert forms(tmp_path)["You"].rating.deals == 2


def test_deals_wait_for_their_analysis_and_then_count(tmp_path, keep):
    keep(FIRST, "a", analysed=False)
    ledger = Ledger(tmp_path)
    ledger.read()
    assert (ledger.forms()["You"].waiting, ledger.forms()["You"].rating.deals) == (2, 0)
    samples.analysed(tmp_path, FIRST)
    assert [ledger.forms()["You"].waiting for _ in range(3) if ledger.analyse_next("You")] == [1, 0]
    assert ledger.forms()["You"].rating == rated(tmp_path, FIRST)


def test_a_file_that_goes_or_changes_meanwhile_is_passed_over(tmp_path, keep):
    gone, _ = keep(FIRST, "a", analysed=False), keep(SECOND, "b", analysed=False)
    ledger = Ledger(tmp_path)
    ledger.read()
    gone.unlink()
    keep(FIRST, "b", analysed=False)
    assert not ledger.analyse_next("You")


def test_the_last_result_is_known_without_work_until_the_library_changes(tmp_path, keep):
    path = keep(FIRST, "a", analysed=False)
    assert not form.out_of_date(tmp_path)
    samples.analysed(tmp_path, FIRST)
    assert (form.out_of_date(tmp_path), form.last_known(tmp_path)) == (True, {})
    found = forms(tmp_path)
    assert (form.out_of_date(tmp_path), form.last_known(tmp_path)) == (False, found)
    shutil.rmtree(path.parent)
    assert form.out_of_date(tmp_path)


def test_damaged_caches_are_built_again(tmp_path, keep):
    keep(FIRST, "a")
    found = forms(tmp_path)
    for name in ("forms", "showings"):
        (tmp_path / "cache" / name).write_bytes(b"\0 rubbish")
    assert (form.last_known(tmp_path), forms(tmp_path)) == ({}, found)
