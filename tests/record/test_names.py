from dataclasses import replace
from pathlib import Path

import pytest

from president_gui.record.match import Seat
from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from president_gui.storage.summary import deal_key, decode_summary, encode_summary
from president_gui.text import in_english, say
from tests.record.matches import advanced, new_match

pytestmark = pytest.mark.usefixtures("pseudo_language")
BOTS = (Seat("Maple", "easy"), Seat("Flint", "easy"))


def test_an_unnamed_seat_is_shown_in_the_language_in_force():
    alone = new_match(seats=(BOTS[0], Seat("You"), BOTS[1]))
    assert alone.shown_names == ("Maple", say("You"), "Flint") != alone.names
    assert (alone.lone_human, alone.rival_names) == (1, ("Maple", "", "Flint"))
    friends = new_match(seats=(Seat("Player 3"), Seat(" "), Seat("Player One")))
    numbered = [say("Player {number}", number=number) for number in (3, 2)]
    assert friends.shown_names == tuple(map(str, friends.rival_names)) == (*numbered, "Player One")
    assert (friends.lone_human, friends.names) == (None, ("Player 3", "Player 2", "Player One"))
    for match in (alone, friends):
        summary = decode_summary(encode_summary(match), Path("a"), 0)
        assert (summary.shown_names, summary.lone_human) == (match.shown_names, match.lone_human)


@pytest.mark.parametrize("name", ["You", "Player 2", ""])
def test_files_and_keys_are_the_same_in_every_language(name):
    match = advanced(new_match(seats=(Seat(name), *BOTS)))
    with in_english():
        data, stored = encode_match(match), (encode_summary(replace(match)), deal_key(match, 0))
    read = parse_match(data)
    assert read.seats[0].name == name and encode_match(read) == data
    assert (encode_summary(read), deal_key(read, 0)) == stored
    assert read.names[0] == (name or "Player 1")
