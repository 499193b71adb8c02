"""The table's behaviour, without a frame being drawn."""

from president_gui.record.changes import taken_over
from president_gui.ui.table.control.prompt import Announcing, Choosing, Covered, Ended, Waiting
from tests.matches import actions_of, scripted

HANDS = ["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"]


def test_a_deal_goes_through_each_kind_of_prompt(seat):
    table = seat(scripted(["3C", "4D 5D", "6H"], humans=2), speed="normal")
    seen = [type(table.prompt)]
    for _ in range(100):
        table.wait(0.4)
        if type(table.prompt) is not seen[-1]:
            seen.append(type(table.prompt))
        if isinstance(table.prompt, Covered):
            table.wait(0.6)
            table.lift_cover()
        elif isinstance(table.prompt, Choosing):
            table.press("right", "enter")
    assert seen[:3] == [Waiting, Covered, Choosing]
    assert (Announcing in seen, seen[-1]) == (True, Ended)
    table.mode.go.deal_result.assert_called_once()


def test_the_table_follows_an_undo_and_a_new_deal_by_itself(seat):
    table = seat(scripted(HANDS))
    table.press("3", "enter")
    table.wait()
    table.press("k")
    table.session.undo()
    table.motion.sync()
    assert (table.shown, table.selected) == (table.session.view, "")
    table = seat(scripted(["3C", "4D", "5H"], "3C", "4D"), speed="normal")
    table.session.deal_next()
    table.motion.sync()
    assert table.stage.beat.kind == "deal"


def test_a_seat_can_go_to_a_bot_and_come_back(seat):
    table = seat(scripted(HANDS, humans=2))
    table.session.change(taken_over(table.session.match, 0, "easy"))
    table.wait()
    table.lift_cover()
    table.wait()
    assert (len(actions_of(table.session)), table.shown.seat) == (1, 1)
    table.session.change(taken_over(table.session.match, 0, None))
    table.wait()
    assert (table.prompt.seat, table.shown.seat) == (1, None)


def test_asking_for_the_prompt_and_the_commands_changes_nothing(seat):
    table = seat(scripted(HANDS), speed="normal")
    table.wait(3)
    table.press("9")
    assert table.prompt == table.prompt and list(table.offers()) == list(table.offers())
    assert not table.motion.sync()
