import pytest

from president_gui.engine import parse_action
from president_gui.engine.cards import cards_text
from president_gui.engine.events import Gave
from president_gui.engine.refusals import Plain
from tests.engine.helpers import play, start


def test_a_view_holds_its_own_hand_and_pools_the_rest():
    view = play(start("3C 9C", "KC 4C", "5C"), "3C").view(2)
    assert (cards_text(view.hand), cards_text(view.unseen)) == ("5C", "4C 9C KC")
    assert (view.counts, cards_text(view.to_beat)) == ((1, 2, 1), "3C")


def test_deals_that_differ_only_in_hidden_cards_look_the_same():
    one = play(start("3C 9C", "5C 6C", "4C KC", previous=(0, 1, 2)), "give 3C")
    other = play(start("4C KC", "5C 6C", "3C 9C", previous=(0, 1, 2)), "give KC")
    assert one.view(1) == other.view(1)
    assert one.view(None) == other.view(None)
    assert one.view(0) != other.view(0)


@pytest.mark.parametrize(
    ("seat", "seen"),
    [
        (0, ["KC AC", "", "3C 4C", ""]),
        (3, ["KC AC", "", "3C 4C", ""]),
        (1, ["", "QC", "", "5C"]),
        (2, ["", "QC", "", "5C"]),
        (4, ["", "", "", ""]),
        (None, ["", "", "", ""]),
    ],
)
def test_only_its_two_players_see_an_exchange(seat, seen):
    deal = start("3C 4C", "5C", "7C QC", "8C KC AC", "9C", previous=(0, 1, 4, 2, 3), exchange="double")
    events = play(deal, "give 3C 4C", "give 5C").view(seat).events
    assert [cards_text(event.cards) for event in events if isinstance(event, Gave)] == seen


def test_a_forced_pass_looks_like_a_chosen_one():
    forced = play(start("9C 3C", "4C", "KC"), "9C", "pass")
    chosen = play(start("9C 3C", "KC", "4C"), "9C", "pass")
    assert forced.view(0) == chosen.view(0)


@pytest.mark.parametrize("seat", [1, None])
def test_only_the_seat_to_act_has_actions(seat):
    view = start("3C", "4C", "5C").view(seat)
    assert (view.legal_actions(), view.refusal(parse_action("4C"))) == ((), Plain.NOT_YOUR_TURN)


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_from_a_missing_seat(seat):
    with pytest.raises(ValueError, match="no seat"):
        start("3C", "4C", "5C").view(seat)
