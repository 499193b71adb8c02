import json
from dataclasses import replace
from itertools import pairwise

import pytest

from president_gui.engine import Deal, parse_action
from president_gui.engine.rules import PRESETS
from president_gui.record.campaign import FEAT, PASSED, ROAD, VENUES, WON, Progress, stars_of, venue_of
from president_gui.record.match import DealRecord, Match, Seat
from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from tools import samples


def at(table, hands, *actions, previous=None):
    """The player holds the 3 of diamonds or was last, and so leads."""
    venue = VENUES[table]
    record = DealRecord(Deal.from_hands(hands, 3, venue.rules, previous))
    for action in actions:
        record = record.after(parse_action(action))
    return Match((Seat("You"), *venue.bots), venue.rules, venue.goal, deals=(record,), campaign=table)


def test_each_table_keeps_the_rules_before_it_and_the_road_ends_at_the_japanese_game():
    for before, venue in pairwise(ROAD):
        assert replace(before.rules, **venue.adds) == venue.rules != before.rules
    assert ROAD[-1].rules == replace(PRESETS["Tycoon"], runs="overlap", suit_lock=True)


@pytest.mark.parametrize(
    ("table", "hand", "actions", "count"),
    [
        ("cafe", "3D 8C 8D 8H", ["8C", "8D"], 2),
        ("cafe", "3D 8C 8D 8H", ["8C", "8D", "8H"], 3),
        ("riverboat", "3D X1", ["3D X1=3C"], 1),
        ("riverboat", "3D X1", ["X1"], 0),
        ("hall", "3D 4C 4D 4H 4S", ["4C 4D 4H 4S"], 1),
        ("observatory", "3D 4D 5D 6D 7C", ["3D 4D 5D 6D"], 1),
        ("observatory", "3D 4D 5D 6D 7C", ["3D 4D 5D"], 0),
        ("senate", "3D QD AC", ["3D", "9C", "pass", "TD", "QD"], 1),
        ("senate", "3D QC AC", ["3D", "9D"], 0),
    ],
)
def test_a_feat_is_counted_as_it_happens(table, hand, actions, count):
    match, feat = at(table, [hand, "9C 9D", "JC JH", "TD KC"], *actions), VENUES[table].feat
    assert (feat.count(match), FEAT in stars_of(match)) == (count, count >= feat.needed)
    assert not {PASSED, WON} & stars_of(match)


@pytest.mark.parametrize("venue", [VENUES[id] for id in ("kitchen", "train", "palace")], ids=lambda v: v.id)
def test_stars_follow_the_results(venue):
    seen = set()
    for seed in range(10):
        match = samples.campaign_match(venue, seed)
        place, places = match.standings.index(0), [order.index(0) for order in match.results]
        feat = {
            "kitchen": (0, 0) in pairwise(places),
            "train": 3 not in places,
            "palace": any(before != 0 == now for before, now in pairwise(places)),
        }[venue.id]
        assert stars_of(match) == {star for star, won in enumerate((place < 2, place == 0, feat)) if won}
        seen.add(feat)
    assert seen == {True, False}


def test_only_the_real_table_played_here_wins_stars():
    match = samples.campaign_win(ROAD[0])
    assert WON in stars_of(parse_match(encode_match(match)))
    assert WON in stars_of(match.with_last_deal(match.deals[-1].with_assisted([0])))
    assert venue_of(replace(match, campaign="palace")) is None
    assert not stars_of(match.with_last_deal(replace(match.deals[-1], imported=True)))
    older = json.loads(encode_match(match)) | {"format": 2}
    assert parse_match(json.dumps(older).encode()).campaign is None


def test_the_top_two_open_the_next_table_and_a_later_star_keeps_the_road_open():
    assert Progress([("kitchen", frozenset({FEAT}))]).furthest is ROAD[0]
    assert Progress([("kitchen", frozenset({PASSED}))]).furthest is ROAD[1]
    assert Progress([("hall", frozenset({FEAT}))]).furthest is VENUES["hall"]
    progress = Progress([("palace", frozenset({PASSED, WON})), ("palace", frozenset({PASSED, FEAT}))])
    assert (progress.furthest, progress.total) == (ROAD[-1], 3)
