"""Players compare results across machines and versions, so these values must never change."""

import zlib
from datetime import date

from president_gui.engine.cards import cards_text
from president_gui.session import daily
from president_gui.session.daily import play_out
from president_gui.session.live import Session
from tools.driver import InlineWorker

NEW_YEAR = date(2027, 1, 1)


def test_a_date_fixes_the_cards_and_the_opponents():
    match = daily.daily_match(date(2040, 2, 29), "Ada").with_next_deal()
    assert (match.seed, match.names) == (20400229006, ("Ada", "Otto", "Ines", "Basil"))
    assert cards_text(match.deals[0].state.dealt[0]) == "3C 4S 6H 8H 9C JC JD JH QC KH AH 2C 2S"
    numbers = [daily.number_of(date.fromordinal(740_000 + step)) for step in range(100)]
    assert zlib.crc32(str(numbers).encode()) == 2248689260


def test_the_opponents_play_as_they_always_have_and_alike_for_par_and_at_the_table():
    match = daily.for_a_bot(NEW_YEAR, "Bot", "medium")
    actions = play_out(match).deals[0].actions
    assert zlib.crc32(str(actions).encode()) == 2784079753
    session = Session(match, None, InlineWorker())
    while not session.finished:
        session.act(session.automatic_action())
    assert session.match.deals[0].actions == actions


def test_a_player_who_has_an_opponents_name_goes_without_it():
    assert daily.daily_match(NEW_YEAR, "Wren").names == ("You", "Wren", "Maple", "Flint")
