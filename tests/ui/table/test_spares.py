"""The cards that were not dealt, and the ladder, as the table shows and says them."""

from president_gui.engine import Rules
from president_gui.engine.notation import parse_action
from president_gui.text.spoken import cards_words
from president_gui.ui.table.layout.scene import as_played
from tests.matches import scripted
from tools import samples
from tools.listener import Listener


def test_shown_spares_are_on_the_table_and_read_out(drive):
    d = drive(samples.played(samples.seats_of(5), 0, 1, Rules(spare_cards="shown")))
    outline, spare = Listener(d).outline(), d.table.shown.spare
    assert len(spare) == 2 and "Spare cards" in d.text
    assert f"Spare cards: {cards_words(spare, d.table.shown.table)}" in outline


def test_the_table_looks_and_reads_the_same_whichever_cards_are_hidden(drive, pictures):
    def seen(rival):
        d = drive(scripted(["3C 9H", rival]), new_user=True)
        d.services.store.update(tracker=True)
        d.wait(1)
        assert "48 spare cards" in d.text
        return d.pixels(), Listener(d).outline()

    assert seen("4D 4H") == seen("KS 2S")


def test_hidden_spares_are_turned_up_with_the_result(drive):
    d = drive(scripted(["7C", "8D 8H"], deck="thirty_two"))
    ear = Listener(d)
    assert "29 spare cards are turned up." in ear.heard("7", "return")
    assert "Spare cards: three 7s, pair of 8s, four 9s" in ear.outline()


def test_the_hand_and_the_tracker_follow_the_ladder(drive):
    d = drive(scripted(["2C 3C AC", "4D", "5H"], order="ace_high", deck="forty"))
    d.press("c")
    two, three, ace = (d.app.controls.current[f"card:{card}"].box.x for card in ("2C", "3C", "AC"))
    assert two < three < ace
    assert "not yet seen 2 – 3 – 4 ×1 5 ×1 6 – 7 – J – Q – K – A –" in d.text


def test_a_run_lies_in_the_order_of_its_ladder():
    assert list(map(str, as_played(parse_action("2H 4H X1=3H")))) == ["2H", "X1", "4H"]
