"""Which deals count, for whom and in what order, from the files to the figures."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from president_gui.engine import parse_action
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import load_match
from president_gui.record.changes import played_on
from president_gui.record.match import Seat, Substitute
from president_gui.record.writer import encode_match
from president_gui.storage import database, people
from president_gui.storage.analyses import review_of
from president_gui.storage.ratings import analyse_waiting
from president_gui.storage.results import match_results
from president_gui.storage.statistics import Streak, Versus, read_statistics
from tests.matches import scripted
from tests.record.matches import FIXTURES, advanced
from tests.storage.stored import ask, copy_in, players, store
from tools import samples
from tools.samples import played_by

WON = scripted(["3C", "4D", "5H"], "3C", "4D")
LOST = scripted(["3C 4C", "5D", "6H"], "3C", "5D", "6H")
FIRST_OUT = scripted(["3C", "4D 7D", "5H 6H", "8S 9S"], "3C")


def begun(match, started, played=None, **changes):
    match = match.with_last_deal(replace(match.deals[-1], played=played))
    return replace(match, **{"seed": started, "started": started, "updated": played or started} | changes)


@pytest.mark.parametrize(
    "times", [{"played": 150}, {}, {"started": None, "seed": 1, "updated": 150}], ids=str
)
def test_resuming_an_older_match_does_not_break_a_streak(library, times):
    older = store(library, begun(LOST, **{"started": 100} | times))
    for when in (200, 300, 400):
        store(library, begun(WON, when))
    match, file = library.open(older.path)
    file.save(replace(match.with_next_deal(), updated=500))
    assert players(library)["Ann"].president_streak == Streak(3, 3)


def test_a_deal_finished_later_comes_later(library):
    store(library, begun(LOST, 100, played=500))
    store(library, begun(WON, 200, played=300))
    record = players(library)["Ann"]
    assert record.president_streak == Streak(0, 1)
    assert record.trend == [(300, 1), (500, 0)]


def test_a_place_counts_as_soon_as_it_is_taken_and_only_once(library):
    match = begun(FIRST_OUT, 100)
    for copy in (match, match, match.after(parse_action("4D"))):
        store(library, copy)
    record = players(library)["Ann"]
    assert (record.deals, record.presidencies, record.matches) == (1, 1, 0)
    assert record.by_level == {"medium": Versus(1, 1, 3, 3)}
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
    record = players(library)["Ann"]
    assert (record.presidencies, record.matches, record.matches_won) == expected


def test_a_deal_left_with_cards_in_hand_does_not_count(library):
    store(library, begun(scripted(["3C 4C", "5D", "6H 7H"], "3C", "5D"), 100))
    assert players(library) == {}


def test_of_a_file_from_elsewhere_only_what_is_played_here_counts(library, tmp_path):
    store(library, begun(WON, 100))
    theirs = tmp_path / "theirs.president"
    theirs.write_bytes(encode_match(begun(LOST, 200)))
    match, file = library.open(theirs)
    samples.analysed(library.data_dir, match)
    assert players(library)["Ann"].accuracies == []
    file.save(advanced(match))
    _, second = library.open(theirs)
    second.save(advanced(match))
    ann = players(library)["Ann"]
    assert (ann.deals, ann.matches, ann.accuracies) == (2, 0, [])


def test_opening_an_export_of_ones_own_match_takes_nothing_away(library, tmp_path):
    match, file = library.open(library.export(store(library, begun(WON, 100)).path, tmp_path))
    file.save(replace(match, updated=50))
    assert players(library)["Ann"].deals == 1


def test_a_win_stands_while_the_match_goes_on(library):
    won = begun(WON, 100, goal=Goal("deals", 1))
    store(library, won)
    store(library, advanced(played_on(won, CASUAL).with_next_deal(), 3))
    record = players(library)["Ann"]
    assert (record.matches, record.matches_won) == (1, 1)


def one_deal(match, started, name="Ann", assisted=(), **changes):
    match = played_by(match, (Seat(name), *match.seats[1:]))
    match = match.with_last_deal(match.deals[0].with_assisted(assisted))
    return begun(match, started, goal=Goal("deals", 1), **changes)


def test_a_players_record(library):
    mixed = (Seat("Ann"), Seat("Maple", "medium"), Seat("Flint", "easy"), Seat("Moss", "easy"))
    second = played_by(scripted(["3C TC", "4D JD", "5H 6H", "9S"], "3C", "4D", "5H", "9S", "TC", "JD"), mixed)
    for when, match in enumerate((LOST, WON, WON, second), 1):
        store(library, one_deal(match, when))
    record = players(library)["Ann"]
    assert (record.deals, record.presidencies, record.matches, record.matches_won) == (4, 2, 4, 2)
    assert record.president_streak == record.match_streak == Streak(0, 2)
    assert [(s.counts, s.by_chance) for s in record.spreads] == [((2, 0, 1), 1), ((0, 1, 0, 0), 0.25)]
    assert record.by_level == {"easy": Versus(1, 0, 2, 1), "medium": Versus(4, 2, 7, 5)}
    assert record.trend == [(1, 0), (2, 1), (3, 1), (4, pytest.approx(2 / 3))]


def test_a_hint_is_marked_and_erases_no_defeat(library):
    for when, match, assisted in ((1, WON, ()), (2, LOST, [0]), (3, WON, [0])):
        store(library, one_deal(match, when, assisted=assisted))
    record = players(library)["Ann"]
    assert (record.deals, record.assisted_deals, record.president_streak) == (3, 2, Streak(1, 1))
    assert (record.matches, record.matches_won, record.assisted_matches) == (3, 2, 2)
    assert record.match_streak == Streak(1, 1)


def test_a_hint_or_an_undo_marks_only_the_player_who_had_it(library):
    store(library, one_deal(scripted(["3C", "4D", "5H"], "3C", "4D", humans=2), 100, assisted=[1]))
    found = {name: (each.assisted_deals, each.assisted_matches) for name, each in players(library).items()}
    assert found == {"Ann": (0, 0), "Ben": (1, 1)}


def test_a_match_finished_in_two_copies_counts_once_as_it_was_finished_first(library):
    hands = ["3C 2C", "5D", "6H"]
    won = one_deal(scripted(hands, "2C", "pass", "pass", "3C", "5D"), 100, played=300)
    copy_in(library, "won later", won)
    copy_in(library, "won later (conflicted copy)", won)
    first = copy_in(library, "lost", one_deal(scripted(hands, "3C", "5D", "6H"), 100, played=200))
    record = players(library)["Ann"]
    assert (record.deals, record.presidencies, record.matches, record.matches_won) == (1, 0, 1, 0)
    library.delete(first)
    record = players(library)["Ann"]
    assert (record.deals, record.presidencies, record.matches, record.matches_won) == (1, 1, 1, 1)


def test_a_new_match_with_the_same_cards_is_no_copy(library):
    for when in (100, 200):
        store(library, one_deal(WON, when, seed=5))
    assert players(library)["Ann"].matches == 2


def test_a_win_is_credited_against_the_bot_that_really_played(library):
    match = scripted(["3C", "4D", "5H"], "3C", "4D", bot="master")
    store(library, match.with_last_deal(replace(match.deals[0], substitutes=(Substitute(1, "medium"),))))
    assert players(library)["Ann"].by_level == {"medium": Versus(1, 1, 1, 1), "master": Versus(1, 1, 1, 1)}


@pytest.mark.parametrize(("target", "results"), [(6, [False]), (7, [])])
def test_when_every_place_scores_a_match_is_not_lost_while_the_leader_could_come_last(target, results):
    ben_wins = scripted(["3C 4C", "5D", "6H", "7S"], "3C", "5D", "6H", "7S", points="every_place")
    ann_is_out = scripted(["3C", "4D 7D", "5H 6H", "8S 9S"], "3C", points="every_place")
    match = replace(ben_wins, goal=Goal("target", target), deals=(*ben_wins.deals * 2, *ann_is_out.deals))
    assert [result.won for result in match_results(match, [1, 2, 3])] == results


def test_whoever_left_is_listed_and_lost_the_match_which_counts_as_first_won(library):
    store(library, load_match(FIXTURES / "evening.president"))
    found = ask(library, read_statistics)
    assert {name: (each.deals, each.presidencies, each.matches) for name, each in found.players.items()} == {
        **dict.fromkeys(("Ann", "Cy", "Di"), (3, 0, 1)),
        "Ben": (1, 1, 1),
        "Zoe": (1, 1, 0),
    }
    (rows,) = found.groups.values()
    assert [(row.matches, row.matches_won) for row in rows if row.name == "Ben"] == [(1, 0)]


def test_spellings_of_one_name_are_one_player_under_the_latest(library):
    for when, name in enumerate(("zoë", "Zoe\u0308", "Zoe", "Zoë"), 1):
        store(library, one_deal(WON, when, name))
    assert {name: each.deals for name, each in players(library).items()} == {"Zoë": 3, "Zoe": 1}


def test_a_merge_outlasts_the_database_and_can_be_undone(library):
    for when, (name, match) in enumerate((("You", WON), ("Ann", WON), ("you", LOST), ("Bo", WON)), 1):
        store(library, one_deal(match, when, name))
    before = players(library)
    people.merge(library.data_dir, "You", "ann")
    database.path_of(library.data_dir).unlink()
    found = ask(library, read_statistics)
    assert {name: each.deals for name, each in found.players.items()} == {"Ann": 3, "Bo": 1}
    assert (found.players["Ann"].match_streak, found.people.merged_into("Ann")) == (Streak(0, 2), ["you"])
    people.merge(library.data_dir, "Ann", "Bo")
    people.merge(library.data_dir, "Bo", "You")  # from another running copy
    assert {name: each.deals for name, each in players(library).items()} == {"Bo": 4}
    for name in ("Ann", "You"):
        people.separate(library.data_dir, name)
    assert players(library) == before


def test_a_merge_joins_groups_too(library):
    for when, name in enumerate(("Player 1", "Ann"), 1):
        store(library, one_deal(scripted(["3C", "4D", "5H"], "3C", "4D", humans=2), when, name))
    people.merge(library.data_dir, "Player 1", "Ann")
    ((group, rows),) = ask(library, read_statistics).groups.items()
    assert group == {"Ann", "Ben"}
    assert [(row.name, row.deals, row.ahead, row.matches_won) for row in rows] == [
        ("Ann", 2, 1, 2),
        ("Ben", 2, 0.5, 0),
    ]


def test_accuracy_is_charted_for_the_latest_deals_and_leaves_with_its_match(library, monkeypatch):
    monkeypatch.setattr("president_gui.storage.statistics._ACCURACIES_CHARTED", 2)
    match = samples.analysed(library.data_dir, samples.played(samples.seats_of(4), 1))
    paths = [copy_in(library, str(when), begun(match, when)) for when in (300, 100, 200)]
    accuracy = review_of(library.data_dir, match, 0, 0).performance.accuracy
    assert players(library)["You"].accuracies == [(200, accuracy), (300, accuracy)]
    paths[0].unlink()
    assert [when for when, _ in players(library)["You"].accuracies] == [100, 200]


def test_deals_graded_by_an_earlier_release_are_graded_again_and_its_log_is_left_alone(library):
    store(library, load_match(FIXTURES / "format1.president"))
    log = Path(shutil.copy(FIXTURES / "accuracy1.jsonl", library.data_dir / "accuracy.jsonl"))
    found = ask(library, read_statistics)
    waiting = found.ratings.of("Zoë").waiting
    assert not found.players["Zoë"].accuracies
    assert json.loads(log.read_bytes())["deal"] in [deal.key for deal in waiting]
    with samples.made_up_coach():
        for deal in waiting:
            analyse_waiting(library.data_dir, deal)
    assert players(library)["Zoë"].accuracies
    assert log.read_bytes() == (FIXTURES / "accuracy1.jsonl").read_bytes()


def test_a_circle_of_friends_has_one_table_whoever_turns_up(library):
    evenings = ["Ann Ben Cy", "Di Eve", "Ben Cy Di", "Ann Di Eve", "Ann Xia Yu"]
    for seed, names in enumerate(evenings, 1):
        store(library, samples.played([Seat(name) for name in names.split()], 1, seed))
    circle, others = ask(library, read_statistics).groups.values()
    assert {row.name: row.deals for row in circle} == {"Ann": 2, "Ben": 2, "Cy": 2, "Di": 3, "Eve": 2}
    assert {row.name for row in others} == {"Ann", "Xia", "Yu"}


@pytest.mark.parametrize(
    ("evenings", "tables"),
    [(["Ann,Ben", "Ben,Cy", "Ann,Cy"], 1), (["Ann,Player 2,Player 3", "Xia,Player 2,Player 3"], 2)],
)
def test_pairs_who_have_all_met_are_a_circle_and_made_up_names_join_none(library, evenings, tables):
    for seed, names in enumerate(evenings, 1):
        store(library, samples.played([*map(Seat, names.split(",")), Seat("Bo", "easy")], 1, seed))
    assert len(ask(library, read_statistics).groups) == tables
