"""A table that changes: points, titles and credit follow the player, and all of it is saved."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.engine import Rules
from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import RecordError, changes, load_match
from president_gui.record.match import BOT_LEVELS, Match, Seat, Upcoming, carried_order, identities
from president_gui.record.reader import parse_match
from president_gui.record.writer import Encoder, encode_match

EVENING = Path(__file__).parents[1] / "fixtures" / "evening.president"
FRIENDS = (Seat("Ann"), Seat("Ben"), Seat("Cy"), Seat("Maple", "easy"))


def moved(match, count=10_000):
    for _ in range(count):
        if legal := match.deals[-1].state.legal_actions():
            match = match.after(next((action for action in legal if action.cards), legal[0]))
        else:
            break
    return match


def started(goal=CASUAL, **values):
    return Match(FRIENDS, goal=goal, seed=5, **values).with_next_deal()


def changed(match, kind, number, level):
    seat, over = number % match.players, match.deals[-1].state.turn is None
    joining, leaving, *_ = upcoming = match.upcoming
    size = len(match.next_seats)
    match kind:
        case "move":
            return moved(match, number)
        case "deal" if match.winner is not None:
            match = changes.played_on(match, changes.further_goal(match, ("target", "deals")[number % 2]))
            return replace(changes.without_its_number(match), seed=number)
        case "deal":
            return match.with_next_deal() if over else moved(match)
        case "rename":
            return changes.renamed(match, seat, f"N{number % 5}")
        case "take":
            return changes.taken_over(match, seat, level)
        case "give":
            return changes.taken_over(match, seat, level, f"N{number % 5}")
        case "stand in" if not over:
            record = match.deals[-1]
            return match.with_last_deal(record.after(record.state.legal_actions()[0], level))
        case "hints":
            return changes.with_hints(match, seat, number % 2 == 0)
        case "assist":
            return match.with_last_deal(replace(match.deals[-1], assisted=match.deals[-1].assisted | {seat}))
        case "join" if size < 8:
            return changes.with_upcoming(
                match, upcoming._replace(joining=(*joining, Seat(f"N{number % 5}", level)))
            )
        case "leave" if size > 3:
            return changes.with_upcoming(match, upcoming._replace(leaving=leaving | {seat}))
        case "rules":
            return changes.with_upcoming(
                match, upcoming._replace(rules=[*PRESETS.values()][number % len(PRESETS)])
            )
    return match


KINDS = ("move", "rename", "take", "give", "stand in", "hints", "assist", "join", "leave", "rules")
KINDS += ("deal",) * 5
STEPS = st.tuples(st.sampled_from(KINDS), st.integers(0, 30), st.sampled_from((None, *BOT_LEVELS)))


@settings(max_examples=40, deadline=None)
@given(st.lists(STEPS, min_size=8, max_size=24), st.sampled_from((Goal("deals", 1), Goal("target", 3))))
def test_any_sequence_of_changes_survives_saving(steps, goal):
    match, encoder = started(goal), Encoder()
    for step in steps:
        match = changed(match, *step)
        data = encoder.encode(match)
        assert len(set(identities(match.next_seats))) == len(match.next_seats)
    read = parse_match(data)
    assert (read, read.ignored, read.points, read.winner) == (match, (), match.points, match.winner)
    assert data == encode_match(match)


def test_in_format_1_the_keys_of_later_formats_are_unknown_ones():
    match = moved(started(), 3)
    values = json.loads(encode_match(match)) | {"format": 1, "titles": 5, "pending": 5, "won_after": "x"}
    values["seats"][0] |= {"player": "x", "hints": 7}
    values["deals"][0] |= {"seats": 1, "rules": 2, "takeovers": 3, "substitutes": 4}
    read = parse_match(json.dumps(values).encode())
    assert (read, read.ignored) == (match, ())


def test_points_follow_a_player_who_is_renamed_leaves_and_comes_back():
    match = moved(started())
    first, points = match.results[0][0], dict(zip(match.names, match.points, strict=True))
    name = match.names[first]
    match = changes.with_upcoming(match, Upcoming((Seat("Di"),), frozenset({first}))).with_next_deal()
    assert dict(zip(match.names, match.points, strict=True)) == {
        **{other: won for other, won in points.items() if other != name},
        "Di": 0,
    }
    match = moved(changes.with_upcoming(match, Upcoming((Seat(name.upper()),)))).with_next_deal()
    assert changes.renamed(match, 4, "Zed").points[4] == 2


def test_each_deal_is_scored_by_its_own_rules():
    match = moved(changes.with_upcoming(started(), Upcoming(rules=Rules(points="every_place"))))
    assert sum(moved(match.with_next_deal()).points) == (2 + 1) + (3 + 2 + 1)


@pytest.mark.parametrize(
    ("seated", "exchange", "order"),
    [
        ((0, 1, 2, 3), "single", (3, 1, 0, 2)),
        ((0, 1, 2), "single", (1, 0, 2)),  # the President has left
        ((0, 1, 2, 3, 9), "double", (3, 1, 4, 0, 2)),
        ((0, 1, 3, 9), "single", (2, 1, 3, 0)),  # the last finisher has left
        ((0, 1, 3, 9), "double", None),  # the newcomer would pay a card
        ((0, 1, 9), "single", None),
    ],
)
def test_a_newcomer_takes_no_title(seated, exchange, order):
    assert carried_order((3, 1, 0, 2), seated, Rules(exchange=exchange)) == order


@pytest.mark.parametrize(("moves", "bot", "helped"), [(0, "hard", set()), (5, "hard", {0}), (45, None, {0})])
def test_a_shared_seat_is_credited_to_whoever_made_most_of_its_moves(moves, bot, helped):
    deal = moved(changes.taken_over(moved(started(), moves), 0, "hard")).deals[0]
    assert (deal.credited[0].bot, deal.assisted) == (bot, helped)


@pytest.mark.parametrize(("moves", "name", "shared"), [(0, "Eve", set()), (5, "Eve", {0}), (45, "Ann", {0})])
def test_a_seat_given_to_a_friend_is_credited_to_whoever_made_most_of_its_moves(moves, name, shared):
    match = moved(changes.taken_over(moved(started(), moves), 0, None, "Eve"))
    assert (match.deals[0].credited[0], match.deals[0].assisted) == (Seat(name), shared)
    assert match.with_next_deal().deals[1].seats[0] == Seat("Eve")


def test_correcting_a_name_after_a_takeover_leaves_the_first_players_alone():
    match = changes.renamed(changes.taken_over(moved(started(), 9), 0, None, "Ev"), 0, "Eve")
    assert (match.deals[0].seats[0].name, match.deals[0].last_seats[0].name) == ("Ann", "Eve")


@pytest.mark.parametrize(("stood_in", "level"), [(range(999), "medium"), ([2], "master")])
def test_a_bots_seat_is_credited_to_the_level_that_made_most_of_its_moves(stood_in, level):
    record = Match((Seat("Ann"), Seat("Ben"), Seat("Wren", "master")), seed=5).with_next_deal().deals[0]
    turns = 0
    while legal := record.state.legal_actions():
        turns += record.state.turn == 2
        record = record.after(legal[-1], "medium" if record.state.turn == 2 and turns in stood_in else None)
    assert (record.credited[2].bot, record.assisted) == (level, set())
    assert record.substitutes and not record.rewound(record.substitutes[0].action).substitutes


def test_only_a_won_match_goes_on_and_to_a_goal_still_ahead():
    won = moved(started(Goal("target", 2)))
    for match, goal in ((started(), Goal("deals", 9)), (won, Goal("target", 2)), (won, Goal("deals", 1))):
        with pytest.raises(ValueError, match="Only a match that is won"):
            changes.played_on(match, goal)
    assert changes.played_on(won, changes.further_goal(won, "target")).goal == Goal("target", 7)


def test_among_friends_the_number_is_a_secret_until_the_end():
    match = started(Goal("deals", 1))
    assert (match.shown_seed, moved(match).shown_seed) == (None, 5)


def test_the_number_stays_a_secret_while_bots_stand_in_for_friends():
    match = changes.taken_over(changes.taken_over(moved(started()), 1, "easy"), 2, "easy")
    assert match.with_next_deal().shown_seed is None


def test_a_match_that_was_played_on_keeps_its_first_number_and_the_time_of_its_win():
    path = EVENING.with_name("renumbered.president")
    match = load_match(path)
    assert (match.seed, match.earlier_seeds) == (6, ((1, 5),))
    won = replace(moved(started(Goal("deals", 1))), updated=700)
    assert changes.played_on(won, CASUAL).deals[0].played == 700


def test_cut_short_before_its_first_win_a_match_has_its_first_goal_and_number():
    values = json.loads(EVENING.with_name("renumbered.president").read_bytes())
    values |= {"won_after": 2, "earlier_seeds": [{"deals": 2, "seed": 5}], "deals": values["deals"][:1]}
    match = parse_match(json.dumps(values | {"first_goal": {"kind": "deals", "number": 2}}).encode())
    assert (match.goal, match.first_goal, match.seed, match.earlier_seeds) == (Goal("deals", 2), None, 5, ())


def test_the_saved_evening_reads_as_it_was_played():
    match = load_match(EVENING)
    assert [" ".join(seat.name for seat in deal.seats) for deal in match.deals] == [
        "Ann Ben Cy Di Maple Flint",
        "Ann Ben Cy Di Maple Flint",
        "Ann Cy Di Maple Flint Zoe",
    ]
    assert (match.won_after, match.first_goal, match.goal) == (2, Goal("deals", 2), Goal("deals", 3))
    assert [deal.credited[1].bot for deal in match.deals] == [None, "medium", None]


def test_a_changed_match_that_is_cut_short_keeps_its_beginning():
    data, whole = EVENING.read_bytes(), load_match(EVENING)
    for length in range(data.index(b'"actions"') + 30, len(data) - 10, 97):
        with pytest.raises(RecordError) as caught:
            parse_match(data[:length])
        *finished, last = (kept := caught.value.salvage).deals
        assert tuple(finished) == whole.deals[: len(finished)]
        assert (kept.seats, parse_match(encode_match(kept))) == (last.last_seats, kept)


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("takeovers", [{"action": 0, "seat": 9}], "'seat' must be a whole number from 0 to 3"),
        ("seats", [{"name": "A", "player": 1}, {"name": "B"}, {"name": "C"}], "same 'player' number"),
        ("seats", [{"name": name} for name in "ABC"], "one hand for each of the 3 seats"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(key, value, reason):
    values = json.loads(encode_match(moved(started()).with_next_deal()))
    values["deals"][1][key] = value
    with pytest.raises(RecordError, match=reason):
        parse_match(json.dumps(values).encode())
