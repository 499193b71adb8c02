from dataclasses import replace
from pathlib import Path

import pytest

from president_gui.record.match import Seat
from president_gui.storage.library.summary import summarise
from president_gui.storage.statistics.accuracy import AccuracyStore, read_reviews, usual
from president_gui.storage.statistics.players import Point, Streak, Versus, player_statistics
from tests.record.matches import SEATS, advanced, new_match

FIRST, SECOND, LAST = (0, 1, 2), (2, 0, 1), (1, 2, 0)


def row(time, results, winner=None, assisted=(), seats=SEATS):
    numbers = range(len(results))
    return summarise(new_match(seats=seats), Path("any"), time)._replace(
        results=tuple(results),
        winner=winner,
        assisted=tuple(number in assisted for number in numbers),
        times=(1000 * time,) * len(results),
        deal_keys=tuple(f"{time}-{number}" for number in numbers),
    )


def test_a_players_record():
    four = (*SEATS, Seat("Moss", "easy"))
    rows = [row(3, [(3, 0, 1, 2)], seats=four), row(1, [LAST, FIRST], 0), row(2, [FIRST, FIRST, SECOND], 2)]
    players = player_statistics(rows)
    assert list(players) == ["Ann"]
    tally = players["Ann"].unassisted
    assert (tally.deals, tally.presidencies, tally.matches, tally.matches_won) == (6, 3, 2, 1)
    assert (tally.president_streak, tally.match_streak) == (Streak(0, 3), Streak(0, 1))
    assert [(s.counts, s.by_chance) for s in tally.spreads] == [((3, 1, 1), 5 / 3), ((0, 1, 0, 0), 0.25)]
    assert tally.by_level == {"easy": Versus(6, 3, 7, 4), "medium": Versus(6, 3, 6, 5)}
    assert tally.by_level["easy"].share_ahead == 4 / 7
    assert tally.chart(3) == [Point(1, 2, 0.5), Point(2, 2, 1), Point(3, 2, pytest.approx(7 / 12))]
    assert len(tally.chart()) == 6
    assert players["Ann"].assisted.chart() == []


def test_assisted_deals_are_counted_apart():
    ann = player_statistics([row(1, [FIRST, LAST, FIRST], winner=0, assisted={1})])["Ann"]
    assert (ann.unassisted.deals, ann.unassisted.matches, ann.unassisted.president_streak.best) == (2, 0, 2)
    assert (ann.assisted.deals, ann.assisted.matches_won) == (1, 1)


def test_each_human_has_a_record_and_the_busiest_comes_first():
    friends = (Seat("Ann"), Seat("Bo"), SEATS[2])
    players = player_statistics(
        [row(1, [FIRST], seats=friends), row(2, [FIRST], seats=(Seat("Bo"), *SEATS[1:]))]
    )
    assert [(name, p.deals, p.unassisted.presidencies) for name, p in players.items()] == [
        ("Bo", 2, 1),
        ("Ann", 1, 1),
    ]


def test_forks_share_deals_but_a_rematch_with_the_same_cards_does_not():
    won = advanced(new_match())
    fork = replace(won, deals=(replace(won.deals[0], assisted=frozenset({0})),))
    again = replace(won, started=won.started + 60)
    ann = player_statistics(summarise(match, Path("any"), 1) for match in (won, won, fork, again))["Ann"]
    assert (ann.unassisted.deals, ann.assisted.deals) == (3, 1)
    assert (ann.unassisted.matches, ann.assisted.matches) == (1, 1)


def test_accuracy_is_kept_by_deal_and_seat_across_copies_and_torn_lines(tmp_path):
    old, new = advanced(new_match(1, updated=1e9)), advanced(new_match(2, updated=2e9))
    one, two = AccuracyStore(tmp_path), AccuracyStore(tmp_path)
    one.record(new, 0, 0, 10)
    one.record(new, 0, 0, 90)
    one.record(new, 0, 1, 5)
    one.close()
    with (tmp_path / "accuracy.jsonl").open("ab") as file:
        file.write(b'\n[]\n{"time": null}\n{"deal": "\xff')
    two.record(old, 0, 0, 60)
    two.record(old, 1, 0, 75)
    two.close()
    reviews = read_reviews(tmp_path)
    assert [(r.name, r.time, r.accuracy) for r in reviews] == [
        ("Ann", 2e9, 90),
        ("Maple", 2e9, 5),
        ("Ann", 1e9, 60),
        ("Ann", 1e9, 75),
    ]
    assert (usual(reviews), usual(reviews[:2])) == (57.5, None)
    with pytest.raises(ValueError, match="0 to 100"):
        one.record(new, 1, 0, 101)
