from dataclasses import replace
from functools import partial

import pytest

from president_gui.coach.rating import rate
from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Seat
from president_gui.storage import analyses, people
from president_gui.storage.ratings import analyse_waiting, read_ratings
from president_gui.storage.summary import match_id
from tests.storage.stored import ask, copy_in
from tools import samples

SEATS = samples.seats_of(4)
FIRST, SECOND = samples.played(SEATS, 2, 1), samples.played(SEATS, 3, 2)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(analyses, "analyse", samples.made_up_analysis)


def keep(library, name, match):
    return copy_in(library, name, samples.analysed(library.data_dir, match))


def rating_of(library, name="You", latest=None):
    return ask(library, partial(read_ratings, match=latest and match_id(latest))).of(name)


def rated(library, *matches):
    deals = [(match, deal) for match in matches for deal in range(len(match.results))]
    return rate([analyses.review_of(library.data_dir, *deal, 0).performance for deal in deals])


def test_it_rests_on_every_match_and_goes_back_when_one_is_deleted(library):
    keep(library, "a", FIRST)
    path = keep(library, "b", SECOND)
    assert rating_of(library) == (rated(library, FIRST, SECOND), None, 5, True, ())
    assert rating_of(library).value is None
    path.unlink()
    assert rating_of(library) == (rated(library, FIRST), None, 8, True, ())


def test_a_past_match_shows_the_rating_as_it_was_then(library):
    long = samples.played(SEATS, 10, 0, goal=CASUAL)
    matches = [replace(each, started=at, updated=at) for at, each in enumerate((long, FIRST, SECOND), 1)]
    for match in matches:
        keep(library, str(match.started), match)
    values = [rated(library, *matches[:count]).value for count in (1, 2, 3)]
    shown = [rating_of(library, latest=match) for match in matches]
    assert [each.value for each in shown] == values
    assert [each.change for each in shown] == [None, values[1] - values[0], values[2] - values[1]]


def test_a_match_that_is_not_in_the_library_shows_todays_rating(library):
    keep(library, "a", FIRST)
    assert rating_of(library, latest=SECOND) == (rated(library, FIRST), None, 8, False, ())


def test_copies_count_once_and_assisted_and_imported_deals_not_at_all(library):
    one, two, three = SECOND.deals
    keep(library, "plain", SECOND)
    keep(library, "helped", replace(SECOND, deals=(one, two.with_assisted([0]), three.with_assisted([1]))))
    keep(
        library, "from a friend", replace(FIRST, deals=tuple(replace(d, imported=True) for d in FIRST.deals))
    )
    assert rating_of(library).rating.deals == 2


def test_you_keeps_a_rating_on_taking_a_name(library):
    keep(library, "a", FIRST)
    keep(library, "b", samples.played_by(SECOND, (Seat("Zoë"), *SEATS[1:])))
    assert rating_of(library, "ZOË").rating == rated(library, SECOND)
    people.merge(library.data_dir, "You", "Zoë")
    assert rating_of(library, "Zoë").rating == rating_of(library).rating == rated(library, FIRST, SECOND)


def test_deals_wait_for_their_analysis_and_then_count(library):
    copy_in(library, "a", FIRST)
    assert ([deal.number for deal in rating_of(library).waiting], rating_of(library).rating.deals) == (
        [1, 0],
        0,
    )
    for deal in rating_of(library).waiting:
        analyse_waiting(library.data_dir, deal)
    assert (rating_of(library).waiting, rating_of(library).rating) == ((), rated(library, FIRST))


def test_a_file_that_goes_or_changes_meanwhile_is_passed_over(library, monkeypatch):
    gone, _ = copy_in(library, "a", FIRST), copy_in(library, "b", SECOND)
    waiting = rating_of(library).waiting
    gone.unlink()
    copy_in(library, "b", FIRST)
    for deal in waiting:
        analyse_waiting(library.data_dir, deal)
    assert (len(waiting), rating_of(library).rating.deals) == (5, 0)


def test_with_new_weights_every_deal_waits_again(library, monkeypatch):
    keep(library, "a", FIRST)
    monkeypatch.setattr("president_gui.storage.ratings.weights_key", lambda: "new")
    assert (len(rating_of(library).waiting), rating_of(library).rating.deals) == (2, 0)
