"""Which deals count, and in what order, from the files to the figures."""

import shutil
from dataclasses import replace

import pytest

from president_gui.engine import Rules, parse_action
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import RecordError, load_match
from president_gui.record.changes import played_on, without_its_number
from president_gui.record.match import Seat
from president_gui.record.writer import encode_match
from president_gui.session import tasks
from president_gui.storage.library.summary import deal_key, summarise
from president_gui.storage.statistics.accuracy import AccuracyStore, read_reviews
from president_gui.storage.statistics.players import Streak, Versus, player_statistics
from tests.matches import scripted
from tests.record.matches import FIXTURES, SEATS, advanced, new_match
from tests.storage.stored import build_index, store

WON = scripted(["3C", "4D", "5H"], "3C", "4D")
LOST = scripted(["3C 4C", "5D", "6H"], "3C", "5D", "6H")
FIRST_OUT = scripted(["3C", "4D 7D", "5H 6H", "8S 9S"], "3C")


def begun(match, started, played=None, **changes):
    match = match.with_last_deal(replace(match.deals[-1], played=played))
    return replace(match, **{"seed": started, "started": started, "updated": played or started} | changes)


def players(library):
    assert library.flush()
    return list(tasks.tally_library(library.data_dir, ()))[-1]


def review(library, match, accuracy):
    accuracies = AccuracyStore(library.data_dir)
    accuracies.record(match, 0, 0, accuracy)
    accuracies.close()


@pytest.mark.parametrize(
    "times", [{"played": 150}, {}, {"started": None, "seed": 1, "updated": 150}], ids=str
)
def test_resuming_an_older_match_does_not_break_a_streak(library, times):
    older = store(library, begun(LOST, **{"started": 100} | times))
    for when in (200, 300, 400):
        store(library, begun(WON, when))
    match, file = library.open(older.path)
    file.save(replace(match.with_next_deal(), updated=500))
    assert players(library)["Ann"].unassisted.president_streak == Streak(3, 3)


def test_a_deal_finished_later_comes_later(library):
    store(library, begun(LOST, 100, played=500))
    store(library, begun(WON, 200, played=300))
    tally = players(library)["Ann"].unassisted
    assert tally.president_streak == Streak(0, 1)
    assert [(point.time, point.score) for point in tally.chart()] == [(300, 1), (500, 0)]


def test_a_match_number_used_again_is_assisted_as_far_as_it_was_seen(library):
    store(library, advanced(new_match(seed=5, started=100), 3))
    again = store(library, advanced(new_match(seed=5, started=200)))
    store(library, advanced(new_match(seed=5, started=300, seats=(Seat("Bo"), *SEATS[1:]))))
    found = players(library)
    assert (found["Ann"].assisted.deals, found["Ann"].unassisted.deals) == (1, 1)
    assert (found["Ann"].assisted.matches, found["Bo"].assisted.deals) == (1, 0)
    listed = {row.path: row.assisted for row in build_index(library.data_dir).summaries}
    assert listed[again.path] == (True, False)


def test_a_number_that_was_given_up_still_marks_its_deals_and_no_later_one(library):
    def gone_on(started):
        match = without_its_number(played_on(advanced(new_match(seed=5, started=started)), Goal("deals", 3)))
        return advanced(replace(match, seed=started))

    first, second = store(library, gone_on(100)), store(library, gone_on(200))
    listed = {row.path: row.assisted for row in build_index(library.data_dir).summaries}
    assert (listed[first.path], listed[second.path]) == ((False,) * 3, (True, True, False))


def test_a_deal_finished_again_in_another_way_from_a_copy_is_assisted(library):
    start = begun(scripted(["3C 2C", "5D", "6H"]), 100)
    for when, moves in ((200, ("3C", "5D", "6H")), (300, ("2C", "pass", "pass", "3C", "5D"))):
        store(library, begun(scripted(["3C 2C", "5D", "6H"], *moves), 100, played=when))
    store(library, start)
    ann = players(library)["Ann"]
    assert (ann.unassisted.deals, ann.unassisted.presidencies, ann.assisted.presidencies) == (1, 0, 1)


def test_a_namesakes_deal_from_elsewhere_does_not_make_ones_own_assisted(library, tmp_path):
    store(library, begun(WON, 200, seed=5))
    (theirs := tmp_path / "theirs.president").write_bytes(encode_match(begun(LOST, 100, seed=5)))
    match, file = library.open(theirs)
    file.save(match.with_next_deal())
    assert players(library)["Ann"].unassisted.presidencies == 1


def test_a_match_rescued_from_the_damaged_folder_still_counts(library):
    path = store(library, begun(WON, 100)).path
    path.write_bytes(path.read_bytes()[:-3])
    for place in (path, library.data_dir / "damaged" / path.name):
        with pytest.raises(RecordError) as caught:
            library.open(place)
    store(library, caught.value.salvage)
    assert players(library)["Ann"].unassisted.deals == 1


def test_a_place_counts_as_soon_as_it_is_taken_and_only_once(library):
    match = begun(FIRST_OUT, 100)
    for copy in (match, match, match.after(parse_action("4D"))):
        store(library, copy)
    tally = players(library)["Ann"].unassisted
    assert (tally.deals, tally.presidencies, tally.matches) == (1, 1, 0)
    assert tally.by_level == {"medium": Versus(1, 1, 3, 3)}
    store(library, advanced(replace(match, goal=Goal("deals", 1))))
    assert players(library)["Ann"].deals == 1


@pytest.mark.parametrize(
    ("match", "goal", "expected"),
    [
        (FIRST_OUT, Goal("target", 2), (1, 1, 1)),
        (FIRST_OUT, Goal("target", 3), (1, 0, 0)),
        (FIRST_OUT, CASUAL, (1, 0, 0)),
        (scripted(["2C", "4D 7D", "5H 6H"], "2C", no_top_finish=True), Goal("deals", 1), (0, 1, 0)),
    ],
)
def test_a_match_left_early_counts_if_nothing_could_change_it(library, match, goal, expected):
    store(library, begun(match, 100, goal=goal))
    tally = players(library)["Ann"].unassisted
    assert (tally.presidencies, tally.matches, tally.matches_won) == expected


@pytest.mark.parametrize(("target", "matches"), [(8, 1), (9, 0)])
def test_when_every_place_scores_a_match_is_not_lost_while_the_leader_could_come_last(
    tmp_path, target, matches
):
    seats = (*SEATS, Seat("Otto", "easy"), Seat("Wren", "easy"))
    row = summarise(new_match(seats=seats, rules=Rules(points="every_place")), tmp_path, 1)._replace(
        goal=Goal("target", target),
        points=(0, 8, 0, 0, 0),
        deal_count=1,
        places=(0, None, None, None, None),
        assisted=(False,),
        times=(1000,),
    )
    assert player_statistics([row])["Ann"].unassisted.matches == matches


def test_a_deal_left_with_cards_in_hand_does_not_count(library):
    store(library, begun(scripted(["3C 4C", "5D", "6H 7H"], "3C", "5D"), 100))
    assert players(library) == {}


def test_accuracy_leaves_with_its_match(library):
    matches = [begun(WON, when) for when in (100, 200, 300, 400)]
    files = [store(library, match) for match in matches]
    for match, accuracy in reversed(list(zip(matches, (10, 20, 30, 70), strict=True))):
        review(library, match, accuracy)
    assert tasks.usual_accuracy(library.data_dir, "Ann", deal_key(matches[3], 0)) == 20
    library.delete(files[0].path)
    assert [r.accuracy for r in players(library)["Ann"].reviews] == [20, 30, 70]
    assert tasks.usual_accuracy(library.data_dir, "Ann", "") == 40


def test_of_a_file_from_elsewhere_only_what_is_played_here_counts(library, tmp_path):
    store(library, begun(WON, 100))
    theirs = tmp_path / "theirs.president"
    theirs.write_bytes(encode_match(begun(LOST, 200)))
    match, file = library.open(theirs)
    review(library, match, 50)
    assert players(library)["Ann"].reviews == []
    file.save(advanced(match))
    _, second = library.open(theirs)
    second.save(advanced(match))
    ann = players(library)["Ann"]
    assert (ann.deals, ann.unassisted.matches, ann.reviews) == (2, 0, [])


def test_opening_an_export_of_ones_own_match_takes_nothing_away(library, tmp_path):
    match, file = library.open(library.export(store(library, begun(WON, 100)).path, tmp_path))
    file.save(replace(match, updated=50))
    assert players(library)["Ann"].unassisted.deals == 1


def test_reviews_saved_by_the_first_release_still_count(library):
    store(library, load_match(FIXTURES / "format1.president"))
    shutil.copy(FIXTURES / "accuracy1.jsonl", library.data_dir / "accuracy.jsonl")
    (saved,) = read_reviews(library.data_dir)
    assert saved[1:] == (0, "Zoë", 1700000300.5, 87.5, True)
    assert [r.accuracy for r in players(library)["Zoë"].reviews] == [87.5]


def test_each_deal_goes_to_whoever_played_it_and_a_match_counts_as_first_won(library):
    store(library, load_match(FIXTURES / "evening.president"))
    for _ in ("from the file", "from the cache"):
        found = {name: player.unassisted for name, player in players(library).items()}
        assert {name: (tally.deals, tally.presidencies, tally.matches) for name, tally in found.items()} == {
            **dict.fromkeys(("Ann", "Cy", "Di"), (3, 0, 1)),
            "Ben": (1, 1, 0),
            "Zoe": (1, 1, 0),
        }


def test_a_win_stands_while_the_match_goes_on(library):
    won = begun(WON, 100, goal=Goal("deals", 1))
    store(library, won)
    store(library, advanced(played_on(won, CASUAL).with_next_deal(), 3))
    tally = players(library)["Ann"].unassisted
    assert (tally.matches, tally.matches_won) == (1, 1)


def test_a_hint_marks_only_the_player_who_had_it(library):
    match = begun(scripted(["3C", "4D", "5H"], "3C", "4D", humans=2), 100, goal=Goal("deals", 1))
    store(library, match.with_last_deal(replace(match.deals[0], assisted=frozenset({1}))))
    found = players(library)
    assert [(found[name].assisted.deals, found[name].assisted.matches) for name in ("Ann", "Ben")] == [
        (0, 0),
        (1, 1),
    ]
