import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.engine import parse_action
from president_gui.engine.rules import OPTIONS, PRESETS, Rules
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record import load_match, writer
from president_gui.record.match import BOT_LEVELS, MAX_NAME_LENGTH, MAX_SEED, Match, Seat, everybody
from president_gui.record.reader import parse_match
from president_gui.record.writer import Encoder, encode_match
from tests.record.matches import FIXTURES, SEATS, advanced, new_match, states

JAPANESE = FIXTURES / "format2.president"
FULL = FIXTURES / "format1.president"

times = st.none() | st.floats(0, 4e9)
names = st.text(max_size=MAX_NAME_LENGTH) | st.sampled_from(["\ud800", '"[{\\', "[" * 50])
matches = st.builds(
    Match,
    seats=st.lists(st.builds(Seat, names, st.sampled_from([None, *BOT_LEVELS])), min_size=3, max_size=8).map(
        tuple
    ),
    rules=st.builds(Rules, **{o.name: st.sampled_from([c.value for c in o.choices]) for o in OPTIONS}),
    goal=st.just(CASUAL) | st.builds(Goal, st.sampled_from(["target", "deals"]), st.integers(1, 4)),
    seed=st.integers(0, MAX_SEED),
    hints=st.booleans(),
    started=times,
    updated=times,
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(matches, st.integers(1, 400), st.booleans())
def test_a_match_is_read_back_as_it_was_written(match, steps, assisted):
    match = advanced(match, steps)
    match = match.with_last_deal(
        replace(match.deals[-1], assisted=everybody(match.seats) if assisted else frozenset())
    )
    assert parse_match(encode_match(match)) == match


def test_format_1_is_read():
    match = load_match(FULL)
    assert replace(match, deals=()) == Match(
        (Seat("Zoë"), *SEATS[1:]),
        Rules(equal_rank="skips", twos_clear=True),
        Goal("deals", 3),
        seed=42,
        hints=False,
        started=1700000000,
        updated=1700000300.5,
    )
    assert match.results == ((0, 1, 2),)
    assert [(bool(deal.assisted), deal.state.turn) for deal in match.deals] == [(True, None), (False, 0)]
    assert match.deals[0].state.table.previous == (0, 1, 2)


def test_format_2_is_read():
    match = load_match(JAPANESE)
    assert (match.rules, match.points) == (PRESETS["Daifugo"], (4, 4, 2, 2))


@pytest.mark.parametrize("name", ["format1", "format2", "daily", "evening", "pending", "renumbered"])
def test_an_older_file_is_saved_whole_in_the_newest_format(name):
    path = FIXTURES / f"{name}.president"
    match, old = load_match(path), json.loads(path.read_bytes())
    new = json.loads(data := encode_match(match))
    assert (new["format"], parse_match(data), match.ignored) == (3, match, ())
    for deal in (*old["deals"], *new["deals"]):
        deal.pop("assisted", None)  # which is now always a list, as comparing the matches has checked
    assert new == old | {"format": 3}


def test_a_seat_that_format_2_shared_with_a_bot_stays_assisted():
    path = FIXTURES / "evening.president"
    assert "assisted" not in json.loads(path.read_bytes())["deals"][1]
    assert json.loads(encode_match(load_match(path)))["deals"][1]["assisted"] == [1]


def test_a_bare_joker_is_recorded_with_what_it_stood_for():
    values = json.loads(JAPANESE.read_bytes())
    values["deals"] = [{"dealer": 3, "hands": ["5C 9C X1", "6C", "7C", "8C"], "actions": ["5C X1"]}]
    deal = parse_match(json.dumps(values).encode()).deals[0]
    assert str(deal.actions[0]) == "5C X1=5D"
    assert deal.rewound(0).after(parse_action("5C X1")) == deal


def test_the_minimal_file_gets_defaults():
    match = load_match(str(FIXTURES / "minimal.president"))
    assert (match.goal, match.seed, match.hints, match.started) == (Goal(), None, True, None)
    assert match.rules == Rules(lockout=True)
    assert match.deals[0].state.turn == 0


def test_a_match_may_have_no_deals_yet():
    assert parse_match(encode_match(new_match())) == new_match()


def test_a_file_without_a_goal_may_play_past_the_default_target():
    long = advanced(new_match(goal=Goal("target", 14)))
    values = json.loads(encode_match(long))
    del values["goal"]
    assert parse_match(json.dumps(values).encode()) == replace(long, goal=CASUAL)


def with_extra_keys(text):
    values = json.loads(text)
    for part in (values, values["seats"][0], values["deals"][0], values["goal"]):
        part["note"] = {"by": ["an editor ]]"]}
    return json.dumps(values, sort_keys=True, indent="\t").encode()


def with_cards(text, change):
    heading, key, deals = text.partition('"deals": [')
    return (heading + key + change(deals)).encode()


EDITS = {
    **{code: lambda text, code=code: text.encode(code) for code in ("utf-8-sig", "utf-16", "utf-32")},
    **{code: lambda text, code=code: text.encode(code) for code in ("utf-16-le", "utf-16-be")},
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "padding": lambda text: f"\n {text}\x1a".encode(),
    "lower case": lambda text: with_cards(text, str.lower),
    "upper case": lambda text: with_cards(text, lambda deals: deals.upper().replace("TRUE", "true")),
    "tens and symbols": lambda text: with_cards(text, lambda deals: deals.replace("TC", "10♣")),
    "numbers": lambda text: text.replace("42", '"42"').replace('"dealer": 2', '"dealer": 2.0').encode(),
    "quoted time": lambda text: text.replace("1700000300.5", '"1700000300.5"').encode(),
    "extra keys": with_extra_keys,
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_file_that_went_through_an_editor_reads_the_same(edit):
    assert parse_match(EDITS[edit](FULL.read_text("utf-8"))) == load_match(FULL)


def test_a_finished_deal_is_serialised_once(monkeypatch):
    encoder, finished, real = Encoder(), [], writer._deal_line

    def counting(deal, first):
        finished.append(deal.state.turn is None)
        return real(deal, first)

    monkeypatch.setattr(writer, "_deal_line", counting)
    for match in states(new_match(deals=3)):
        data = encoder.encode(match)
    assert sum(finished) == 3
    assert parse_match(data) == match


def test_the_encoder_follows_an_undo():
    encoder = Encoder()
    encoder.encode(advanced(new_match()))
    earlier = advanced(new_match(), 5)
    assert parse_match(encoder.encode(earlier)) == earlier


def test_names_are_kept_whole_but_shown_clean():
    match = Match((Seat("\x1b[2JAnn\n\x00B"), Seat(" \u202e"), Seat("李 {0} %s")))
    assert parse_match(encode_match(match)).seats == match.seats
    assert match.names == ("[2JAnn B", "Player 2", "李 {0} %s")


def test_a_deal_keeps_its_time_and_origin():
    match = advanced(new_match(), 5)
    match = match.with_last_deal(replace(match.deals[0], imported=True, played=1.5e9))
    (deal,) = parse_match(encode_match(match.after(match.deals[0].state.legal_actions()[0]))).deals
    assert (deal.imported, deal.played) == (True, 1.5e9)


@pytest.mark.parametrize("odd", [-1, 1e30, "soon", [9], {}], ids=repr)
@pytest.mark.parametrize("key", ["seed", "hints", "started", "updated", "assisted", "imported", "played"])
def test_a_bad_optional_value_costs_only_itself(key, odd):
    values = json.loads(FULL.read_bytes())
    holder = values if key in values else values["deals"][0]
    holder[key] = None
    without = parse_match(json.dumps(values).encode())
    holder[key] = odd
    match = parse_match(json.dumps(values).encode())
    assert (match, without.ignored) == (without, ())
    (reason,) = match.ignored
    assert f"'{key}'" in str(reason)
