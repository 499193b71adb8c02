from pathlib import Path

from president_gui.engine.rules import PRESETS
from president_gui.record import load_match
from president_gui.record.reader import parse_match
from president_gui.record.writer import encode_match
from president_gui.session import lineup
from president_gui.text.places import shown_titles


def test_a_stored_daifugo_match_keeps_its_titles_and_a_new_one_stores_those_of_the_game():
    stored = load_match(Path(__file__).parents[1] / "fixtures" / "format2.president")
    assert stored.rules == PRESETS["Daifugo"] and shown_titles(stored.titles).president == "President"
    fresh = parse_match(encode_match(lineup.rematch(stored).with_next_deal()))
    assert shown_titles(fresh.titles) == ("Tycoon", "Rich", "Poor", "Beggar")
