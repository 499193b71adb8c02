"""Files as released versions wrote them. Players have such files, so these must never be edited."""

import os
import shutil
from datetime import date

import pytest

from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.shuffle import seeded_deal
from president_gui.record import load_match
from president_gui.record.match import Daily, Seat, Takeover, Upcoming
from president_gui.session.practice import first_position
from president_gui.storage.daily import counted_days, first_tries
from president_gui.storage.library import Library
from president_gui.storage.people import read_people
from president_gui.storage.practice import PracticeStore, Solve
from president_gui.text.places import TYCOON, Titles
from tests.record.matches import FIXTURES
from tests.storage.stored import ask

DAY = date(2026, 12, 25)
SEATS = (Seat("Ann"), Seat("Ben", hints=False), Seat("Cy"), Seat("Wren", "master"))
TITLES = Titles("Queen Bee", "Deputy", "Helper", "Dishwasher")


@pytest.fixture
def install(tmp_path):
    def copy(name, target=None):
        path = tmp_path / (target or (f"matches/{name}" if name.endswith(".president") else name))
        path.parent.mkdir(exist_ok=True)
        os.utime(shutil.copy(FIXTURES / name, path), (1.7e9, 1.7e9))

    return copy


@pytest.mark.parametrize("name", ["format2.president", "pending.president"])
def test_a_match_number_deals_the_same_jokers_for_ever(name):
    match = load_match(FIXTURES / name)
    table = (second := match.deals[1].state).table
    assert seeded_deal(match.seed, 1, table.players, table.rules, table.previous).dealt == second.dealt


def test_a_table_with_changes_still_to_come():
    match = load_match(FIXTURES / "pending.president")
    first, second = match.deals
    assert (first.seats, first.state.rules, first.assisted) == (SEATS, Rules(), {1})
    assert (second.state.rules, second.assisted) == (PRESETS["Jokers"], {0, 1, 2})
    assert second.takeovers == (Takeover(6, 2, "easy"), Takeover(10, 2, None))
    assert (match.open_hands, match.titles, match.seats[1], match.ignored) == (True, TITLES, Seat("Ben"), ())
    assert match.upcoming == Upcoming((Seat("Di"),), frozenset({3}), Rules(lockout=True))


def test_a_friend_takes_over_and_a_bot_stands_in():
    match = load_match(FIXTURES / "format3.president")
    (deal,) = match.deals
    assert deal.takeovers == (Takeover(4, 0, None, "Eve"),)
    assert [each.bot for each in deal.substitutes] == ["medium"]
    assert (match.credited_names, match.titles, match.ignored) == (
        ("Eve", "Ben", "Wren"),
        Titles(style=TYCOON),
        (),
    )


def test_a_regional_match_for_two():
    match = load_match(FIXTURES / "regional-for-two.president")
    assert (match.rules.deck, match.rules.top_card, match.ignored) == ("forty", "7D", ())
    assert [deal.state.finish_order for deal in match.deals] == [(1, 0), (0, 1)]
    assert seeded_deal(match.seed, 0, 2, match.rules).dealt == match.deals[0].state.dealt


def test_merged_records(install, tmp_path):
    install("merges.jsonl")
    people = ask(Library(tmp_path), read_people)
    assert [people.record_of(name) for name in ("You", "Player 2")] == ["Ann", "Player 2"]


def test_a_daily_deal_counts_and_the_list_of_deleted_tries_is_left_alone(install, tmp_path):
    install("daily.president")
    install("deleted-tries.jsonl")
    match, tries = load_match(FIXTURES / "daily.president"), ask(Library(tmp_path), first_tries)
    assert (match.daily, tries[DAY].place, counted_days(tries)) == (Daily(DAY, True, 0), 3, {DAY})
    assert (tmp_path / "deleted-tries.jsonl").read_bytes() == (FIXTURES / "deleted-tries.jsonl").read_bytes()


def test_practice_still_points_into_its_match(install, tmp_path):
    install("practice.jsonl")
    install("format2.president")
    store = PracticeStore(tmp_path)
    assert store.standing(1700301300)[:3] == ((), 1, 1)
    due, _, _, solves = store.standing(1.8e9)
    assert solves == (Solve(1, 1700301100, True), Solve(1, 1700301200, True))
    _, start = first_position(store, tmp_path, due, {})
    assert (len(due), len(start.deals[0].actions), start.deals[0].state.turn) == (1, 23, 0)


def test_a_table_of_the_campaign():
    match = load_match(FIXTURES / "campaign.president")
    assert (match.campaign, match.names[1:], match.ignored) == ("cafe", ("Wren", "Clover", "Maple"), ())


def test_a_match_with_phones_and_a_newcomer_who_has_chosen_a_seat():
    match = load_match(FIXTURES / "phones.president")
    assert match.phones and match.seed > 2**32 and not match.ignored
    assert [seat.name for seat in match.next_seats] == ["Ann", "Eve", "Ben", "Wren"]
