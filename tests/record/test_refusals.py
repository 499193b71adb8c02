import json
import pickle
import random
from gettext import NullTranslations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.record import RecordError, load_match
from president_gui.record.document import MAX_BYTES, MAX_NESTING
from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from president_gui.text import language
from tests.record.matches import FIXTURES, advanced, moves, new_match

DATA = (FIXTURES / "format1.president").read_bytes().strip()
MATCH = parse_match(DATA)


def refusal(data):
    with pytest.raises(RecordError) as caught:
        parse_match(data)
    return caught.value


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"format": 1', '"format": 4', "format 4, from a newer version"),
        ('"format": 1', '"format": true', "'format' must be a whole number"),
        ('"format": 1,', "", "no 'format' key"),
        ('"twos_clear"', '"wilds"', "no rule called 'wilds'"),
        ('"skips"', '"maybe"', "equal_rank cannot be 'maybe'"),
        ('"medium"', '"wizard"', "'bot' cannot be 'wizard'"),
        ("Maple", "M" * 101, "limit of 100 characters"),
        (
            ', {"name": "Maple", "bot": "medium"}, {"name": "Flint", "bot": "easy"}',
            "",
            "2 to 8 players, not 1",
        ),
        ('"number": 3', '"number": 0', "from 1 to 999"),
        ('"number": 3', '"number": 1', "Deal 2 comes after the match was won"),
        ("42", "9" * 5000, "too long"),
        ("42", '42, "seed": 43', "'seed' appears twice"),
        ("6D 8S", "6C 8S", "Deal 2 is not valid. The 6 of clubs (6C) is dealt twice."),
        ("6D 8S", "6X 8S", "'6X' is not a card"),
        ("6D 8S", "6D " * 400, "limit of 1000 characters"),
        (', "7H 7S AD"', "", "each of the 3 seats, but has 2"),
        ("[0, 1, 2]", "[0, 1, 1]", "every seat once"),
        ('"6C", "6D"', '"KH", "6D"', "deal 2, move 3 ('6D'). A single 6 can't beat a single king."),
        ('"2S", "AS"', '"2S", "AS", "pass"', "deal 1, move 7 ('pass'). The deal is over."),
        ('"2S", "AS"', '"2S"', "Deal 1 is unfinished"),
        ('"seed": 42,', '"seed": 42', "line 7, column 2"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(old, new, reason):
    assert reason in str(refusal(DATA.replace(old.encode(), new.encode())))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\0" * 500, "empty"),
        (b"[1, 2]", "not a President file"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (DATA.decode().encode("cp1252"), "not UTF-8"),
        (DATA + b" " * MAX_BYTES, "limit of 10 MB"),
        (b'{"a":' * 100_000, "limit of 32 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_match_is_refused(data, reason):
    assert reason in str(refusal(data))


def test_nesting_is_allowed_up_to_the_limit():
    def nested(depth):
        return b'{"extra":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"," + DATA[1:]

    assert parse_match(nested(MAX_NESTING)) == MATCH
    assert "nested" in str(refusal(nested(MAX_NESTING + 1)))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(RecordError, match="no such file"):
        load_match(tmp_path / "gone.president")
    with pytest.raises(RecordError, match="folder"):
        load_match(tmp_path)


def test_an_illegal_move_leaves_the_moves_before_it():
    assert moves(refusal(DATA.replace(b'"6D"]', b'"2C"]')).salvage) == moves(MATCH)[:-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_gives_all_that_it_still_holds(encoding):
    data, kept = DATA.decode().encode(encoding), []
    for length in range(4, len(data)):
        error = refusal(data[:length])
        assert str(error) == "The file is cut short."
        saved = moves(error.salvage) if error.salvage else []
        assert saved == moves(MATCH)[: len(saved)]
        kept.append(len(saved))
    assert kept == sorted(kept)
    assert set(kept) == set(range(len(moves(MATCH)) + 1))


@pytest.mark.parametrize("rubbish", [b"\0" * 99, b"\xff\xfe\x81" * 9, b"\0\0junk"], ids=len)
def test_rubbish_in_place_of_the_end_leaves_the_beginning(rubbish):
    assert moves(refusal(DATA[: DATA.rindex(b'6D"')] + rubbish).salvage) == moves(MATCH)[:-1]


def test_nothing_is_offered_when_the_rules_were_cut_off():
    values = json.loads(DATA)
    values["rules"] = values.pop("rules")
    data = json.dumps(values).encode()
    assert refusal(data[: data.index(b'"rules"')]).salvage is None


def assert_read_or_refused_cleanly(data):
    try:
        match = parse_match(data)
    except RecordError as error:
        assert str(error)[0] in "'\"" or str(error)[0].isupper()
        assert str(error).endswith(".") and str(error).isprintable()
        match = error.salvage
    if match is not None:
        assert parse_match(encode_match(match)) == match


def test_mutated_bytes_give_only_clean_refusals():
    chooser = random.Random(4)
    for source in [DATA] * 2500 + [encode_match(advanced(new_match()))] * 150:
        data = bytearray(source)
        for _ in range(chooser.randint(1, 3)):
            at, other = chooser.randrange(len(data)), chooser.randrange(len(data))
            new = chooser.choice(
                [b"", chooser.randbytes(1), data[other : other + 1], data[other : other + 9]]
            )
            data[at : at + chooser.choice([0, 1, 1, 12])] = new
        assert_read_or_refused_cleanly(bytes(data))


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize(
    "odd",
    [None, True, -1, 10**400, 1e308, 0.5, "", "²", "\x1b\ud800", [], [[]], {}],
    ids=lambda odd: type(odd).__name__,
)
def test_an_odd_value_in_any_place_gives_only_clean_refusals(odd):
    values = json.loads(DATA)
    for holder, key in list(places(values)):
        original, holder[key] = holder[key], odd
        assert_read_or_refused_cleanly(json.dumps(values).encode())
        holder[key] = original


@settings(derandomize=True, deadline=None)
@given(st.text('{}[]",:\\ 1a\n', max_size=30))
def test_jumbled_json_gives_only_clean_refusals(text):
    assert_read_or_refused_cleanly(DATA[:-4] + text.encode())


@pytest.mark.parametrize("data", [b"", DATA[:200], DATA.replace(b'"6D"]', b'"2C"]'), b'{"format": 1}'])
def test_a_refusal_is_worded_when_it_is_shown_and_prints_in_english(data, monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return f"!{message}"

    english = str(refusal(data))
    monkeypatch.setattr(language, "_chosen", Shouting())
    error = pickle.loads(pickle.dumps(refusal(data)))
    assert str(error) == english
    assert str(error.message) == "!" + english.replace(". ", ". !")
