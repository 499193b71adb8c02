"""A deal whose cards were seen before is marked in its file, once, as it is played."""

from dataclasses import replace
from datetime import date

import pytest

from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from president_gui.record.match import Match
from president_gui.session.daily import daily_match
from tests.matches import scripted

MATCH = replace(scripted(["3C", "4D", "5H"]), goal=Goal("deals", 2), started=200)


def marks_in_file(d):
    assert d.services.library.flush()
    return [deal.assisted for deal in load_match(d.table.session.file.path).deals]


def keep(drive, match):
    library = drive().services.library
    library.new_file().save(match)
    assert library.flush()


@pytest.mark.parametrize(("seed", "started", "seen"), [(7, 100, True), (8, 100, False), (7, 200, False)])
def test_a_number_used_again_is_assisted_as_far_as_it_was_dealt(drive, seed, started, seen):
    keep(drive, replace(MATCH, seed=seed, started=started))
    d = drive(MATCH)
    d.play_deal()
    d.until(lambda: d.offers("continue"))
    assert ("Assisted" in d.text) == seen
    d.click("continue")
    assert marks_in_file(d) == [{0} if seen else set(), set()]


@pytest.mark.parametrize("actions", [["3C"], ["3C", "4D"]])
def test_a_place_won_before_the_number_was_used_again_stays_unassisted(drive, actions):
    keep(drive, replace(MATCH, started=300))
    d = drive(replace(scripted(["3C", "4D", "5H"], *actions), started=200))
    d.step(3)
    assert marks_in_file(d) == [set()]


def test_a_daily_deal_rehearsed_by_its_number_is_marked_in_its_file(drive):
    daily = daily_match(date(2026, 12, 25), "Ann", par=1)
    keep(drive, Match(MATCH.seats + daily.seats[3:], seed=daily.seed, started=100).with_next_deal())
    d = drive(daily)
    d.step(3)
    assert marks_in_file(d) == [{0}]
