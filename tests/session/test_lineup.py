import pytest

from president_gui.record.match import Seat
from president_gui.session import lineup

pytestmark = pytest.mark.usefixtures("pseudo_language")


def names(*entries):
    return [seat.name for seat in lineup.with_names([Seat(*entry) for entry in entries])]


def test_blank_seats_get_the_names_that_files_hold():
    assert names(("", "easy"), (" ", None), ("Maple", "easy")) == ["Flint", "You", "Maple"]
    assert names(("", None), ("", None), (" Ann ", None)) == ["Player 1", "Player 2", "Ann"]
    assert names(("Player 2", None), ("", None), ("", "hard")) == ["Player 2", "Player 3", "Maple"]


def test_only_a_lone_human_may_be_called_you():
    bot = Seat("Maple", "easy")
    assert lineup.name_problem([Seat("You"), bot, bot], [0]) is None
    assert lineup.name_problem([Seat("Ann"), Seat("you"), bot], range(3))[1] == 1
    assert lineup.name_problem([Seat("Ann"), bot, Seat("You", "easy")], range(3))[1] == 2
