import pytest

from president_gui.record.match import Seat
from president_gui.storage import disk
from tests.storage.stored import disk_full, store
from tools import samples

SEATS = samples.seats_of(4)


@pytest.fixture
def d(drive):
    """At the record of "You", who has two deals. Ann and Bo have one each."""
    d = drive()
    store(d.services.library, samples.analysed(d.services.data_dir, samples.played(SEATS, 2, 1)))
    for seed, name in ((2, "Ann"), (3, "Bo")):
        store(d.services.library, samples.played_by(samples.played(SEATS, 1, seed), (Seat(name), *SEATS[1:])))
    d.click("history", "statistics")
    return d


def names(d):
    return [control.name for id, control in d.app.controls.current.items() if id.startswith("player:")]


def test_you_keeps_the_rating_under_a_name_and_can_be_separated_again(d, drive):
    assert "8 more deals to get a rating" in d.text and not d.offers("separate")
    d.click("merge")
    assert not d.offers("accept")
    d.click("record:1", "accept")
    assert names(d) == ["Bo", "Ann"] and "7 more deals to get a rating" in d.text
    assert "3 Deals played" in d.text

    d = drive()
    d.click("history", "statistics", "separate", "accept")
    assert names(d) == ["You", "Ann", "Bo"] and "1 Deal played" in d.text


def test_merging_by_keyboard(d):
    d.until(lambda: d.app.top.focus == "merge" or d.press("tab"), frames=20)
    d.press("return", "escape")
    assert names(d) == ["You", "Ann", "Bo"]
    d.press("return", "down", "return", "return")
    d.step()
    assert names(d) == ["Bo", "Ann"]


def test_a_merge_that_cannot_be_saved_is_explained(d, monkeypatch):
    monkeypatch.setattr(disk, "append_line", disk_full)
    d.click("merge", "record:0", "accept")
    assert "could not be saved (No space left on device)" in d.text
    d.click("close")
    assert names(d) == ["You", "Ann", "Bo"]
