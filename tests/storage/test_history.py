import os
from dataclasses import replace

from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import changes, load_match
from president_gui.record.match import Seat
from tests.matches import scripted
from tests.record.matches import FIXTURES, SEATS, advanced, new_match
from tests.storage.stored import copy_in, listed, offered, players, store

EARLY, LATER, WON = advanced(new_match(), 5), advanced(new_match(), 9), advanced(new_match())


def test_rows_describe_the_matches_newest_first(library):
    won = advanced(new_match(rules=PRESETS["Party"], updated=1.75e9))
    won = won.with_last_deal(won.deals[-1].with_assisted([0]))
    path = store(library, won).path
    store(library, advanced(new_match(started=None), 3), modified=1.7e9)
    first, second = listed(library)
    assert (first.path, first.rules, first.seats, first.points) == (path, won.rules, SEATS, won.points)
    assert (first.goal, first.standings, first.winner) == (won.goal, won.standings, won.winner)
    assert first.deals == ((SEATS, won.results[0], set()), (SEATS, won.results[1], {0}))
    assert (second.finished, second.deal_count, second.deals, second.updated) == (False, 1, (), 1.7e9)


def test_a_row_names_those_who_left(library):
    store(library, match := load_match(FIXTURES / "evening.president"))
    assert listed(library)[0].departed == match.departed != ()


def test_taking_a_seat_for_the_last_move_does_not_take_the_win(library):
    match = changes.taken_over(
        scripted(["2C 3C", "4D", "5H"], "2C", "pass", "pass", humans=2), 0, None, "Eve"
    )
    store(library, advanced(replace(match, goal=Goal("deals", 1))))
    assert listed(library)[0].shown_names == ("Ann", "Ben", "Cy")
    assert {name: each.matches_won for name, each in players(library).items()} == {"Ann": 1, "Ben": 0}


def test_unreadable_files_are_listed_with_their_reasons(library):
    folder = store(library, EARLY).path.parent
    (folder / "a.president").write_text('{"format": 1')
    (folder / "b.president").write_text('{"format": 7}')
    for _ in range(2):
        _, cut, newer = listed(library)
        assert (cut.path, str(cut.reason)) == (folder / "a.president", "The file is cut short.")
        assert "newer version" in str(newer.reason)


def test_the_number_stays_a_secret_when_a_friend_leaves_during_the_deal(library):
    friends = advanced(new_match(seats=(*SEATS, Seat("Ben"))), 2)
    store(library, replace(changes.taken_over(friends, 3, "easy"), updated=2))
    store(library, advanced(new_match(seed=9, updated=1), 2))
    assert [row.shown_seed for row in listed(library)] == [None, 9]


def test_continue_falls_back_as_matches_are_won_or_deleted(library):
    first, second, third = (store(library, replace(EARLY, started=at, updated=at)) for at in (1, 2, 3))
    assert offered(library) == [third.path, second.path, first.path]
    third.save(replace(WON, started=3))
    library.delete(second.path)
    assert offered(library) == [first.path]


def test_an_unfinished_match_that_is_copied_in_is_offered(library):
    store(library, replace(WON, started=1))
    assert offered(library) == []
    path = copy_in(library, "from my laptop", EARLY)
    os.utime(path, (1e9, 1e9))
    assert offered(library) == [path]


def test_a_copy_that_another_file_continues_is_not_offered(library):
    copy = copy_in(library, "match (conflicted copy)", replace(EARLY, updated=1.72e9))
    file = store(library, changes.renamed(replace(LATER, updated=1.71e9), 0, "Anna"))
    assert offered(library) == [file.path]
    file.save(replace(WON, updated=1.71e9))
    assert offered(library) == [] and len(listed(library)) == 2
    library.delete(file.path)
    assert offered(library) == [copy]


def test_one_of_two_equal_copies_is_offered(library):
    paths = {copy_in(library, name, replace(EARLY, updated=1.71e9)) for name in "ab"}
    assert len(offered(library)) == 1 and offered(library)[0] in paths


def test_copies_that_went_different_ways_are_offered_until_the_match_is_finished_later(library):
    def copy(name, updated, *moves):
        match = scripted(["3C 2C", "5D", "6H"], *moves)
        return copy_in(library, name, replace(match, goal=Goal("deals", 1), started=1, updated=updated))

    low, high = copy("low", 10, "3C"), copy("high", 20, "2C")
    assert offered(library) == [high, low]
    copy("low", 15, "3C", "5D", "6H")
    assert offered(library) == [high]
    copy("low", 30, "3C", "5D", "6H")
    assert offered(library) == []


def test_a_match_that_went_on_after_its_win_is_offered_beside_a_finished_copy(library):
    copy_in(library, "won", replace(WON, updated=1.71e9))
    file = store(library, replace(changes.played_on(WON, CASUAL).with_next_deal(), updated=1.72e9))
    assert offered(library) == [file.path]


def test_a_match_number_has_been_seen_as_far_as_it_was_dealt_in_another_match(library):
    seed = 2**64 - 1
    store(library, advanced(new_match(seed, started=100), 3))
    library.new_file().save(advanced(new_match(seed, started=200, seats=(*SEATS, Seat("Ben")))))
    assert library.deals_seen(seed, 300) == {(0, 3), (0, 4), (1, 4)}
    assert library.deals_seen(seed, 200) == {(0, 3)}
    assert library.deals_seen(seed - 1, 300) == set()


def test_a_match_with_no_start_has_not_seen_its_own_deals(library):
    store(library, advanced(new_match(started=None), 3))
    assert (library.deals_seen(1, None), library.deals_seen(1, 100)) == (set(), {(0, 3)})


def test_a_number_that_was_given_up_dealt_only_its_own_deals(library):
    match = changes.without_its_number(changes.played_on(WON, Goal("deals", 3)))
    store(library, advanced(replace(match, seed=6)))
    assert (library.deals_seen(1, 0), library.deals_seen(6, 0)) == ({(0, 3), (1, 3)}, {(2, 3)})


def test_deals_played_elsewhere_or_by_bots_alone_have_not_been_seen(library):
    store(library, replace(WON, deals=tuple(replace(deal, imported=True) for deal in WON.deals)))
    store(library, advanced(new_match(seats=(Seat("Wren", "easy"), *SEATS[1:]))))
    assert library.deals_seen(1, 0) == set()
