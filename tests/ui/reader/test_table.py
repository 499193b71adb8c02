"""A game played by ear."""

import re

import pygame
import pytest

from president_gui.coach.learn.curriculum import LESSONS
from president_gui.engine.rules import PRESETS
from president_gui.text.narration import narrate
from president_gui.ui.reader.bridge import Audience, Request
from tests.matches import actions_of, scripted
from tools import samples
from tools.listener import Listener

HANDS = ["3C 5C 5D QH KC", "4D 6D TD AD", "3H 7H JH 2H"]


def listening(drive, match, **options):
    d = drive(match, **options)
    ear = Listener(d)
    ear.heard()
    return d, ear


def cards(ear):
    return {node.name: node for node in ear.nodes.values() if node.role == "card"}


@pytest.mark.parametrize(("speed", "preset"), [("instant", "Daifugo"), ("fast", "Standard")])
def test_every_event_of_a_deal_is_announced_once_and_in_order(drive, speed, preset):
    d = drive(speed=speed)
    ear = Listener(d)
    d.go.play(samples.played(samples.seats_of(4), 1, 2, PRESETS[preset]).with_next_deal())
    session = d.table.session
    d.until(lambda: d.until_needed(1) or session.finished or d.take_turn(), dt=1)
    d.until(lambda: not d.at_table, dt=1)
    heard = ear.heard()
    told = [narrate(event, session.names, 0) for event in session.view.events]
    assert [heard.count(words) for words in told] == [told.count(words) for words in told]
    for words in told:
        _, found, heard = heard.partition(words)
        assert found, words
    assert all(name in heard for name in session.names) and "Next deal: press Enter." in heard


@pytest.mark.parametrize(
    ("setting", "reader_found", "waits"),
    [("auto", True, True), ("auto", False, False), ("on", False, True), ("off", True, False)],
)
def test_bots_wait_for_speech_if_a_reader_is_found_or_the_player_says_so(drive, setting, reader_found, waits):
    d = drive(scripted(HANDS))
    ear = Listener(d, Audience(reader_found))
    d.go.settings()
    d.step()
    d.click(f"wait-for-speech:{setting}")
    ear.heard("escape", "f2")
    d.press("3", "return")
    d.step(5)
    assert (len(actions_of(d.table.session)) == 1) == waits
    d.until_needed(0.2)
    assert len(actions_of(d.table.session)) == 3


def test_cards_are_named_with_their_state_and_answer_clicks(drive):
    d, ear = listening(drive, scripted(HANDS, "3C", "6D", "7H"))
    assert {name: node.description for name, node in cards(ear).items()} == {
        "5 of clubs": "Not playable",
        "5 of diamonds": "Not playable",
        "queen of hearts": "Playable",
        "king of clubs": "Playable",
    }
    ear.ask(Request("click", "card:QH"))
    assert [name for name, node in cards(ear).items() if node.control.value] == ["queen of hearts"]
    assert ear.heard() == "Selected: a single queen."
    ear.ask(Request("click", "play"))
    assert actions_of(d.table.session)[3] == "QH"


def test_the_cursor_reaches_a_card_and_space_selects_it(drive):
    d, ear = listening(drive, scripted(HANDS))
    d.press("up", mod=pygame.KMOD_CTRL)
    assert ear.focused.name == "king of clubs"
    d.press("space", "return")
    assert actions_of(d.table.session) == ["KC"]


def test_single_keys_say_how_things_stand(drive):
    d, ear = listening(drive, scripted(HANDS, "3C", "6D", "7H"))
    _, ben, cy = d.table.session.names
    assert ear.heard("f2") == "You have 4 cards: pair of 5s, single queen, single king."
    assert ear.heard("f3") == f"{cy} played a single 7."
    assert ear.heard("f4").startswith(f"{ben}: 3 cards. {cy}: 3 cards.")
    assert f"{ben}: 0 points." in ear.heard("f5")
    assert ear.heard("f6") == "Your turn. Play a higher card, or pass."
    assert ear.heard("f6") == "Your turn. Play a higher card, or pass."


def test_refusals_hints_and_toasts_are_announced_and_can_be_heard_again(drive):
    _, ear = listening(drive, scripted(HANDS, "3C", "6D", "7H"))
    assert ear.heard("9") == ear.heard("9") == "You have no 9s."
    assert ear.heard("m") == "The sound is off."
    assert [ear.heard(key) for key in ("f7", "f7", "f8", "f8")] == [
        "The sound is off.",
        "You have no 9s.",
        "The sound is off.",
        "Nothing has been said since.",
    ]
    assert "Hint: " in ear.heard("h")


def test_what_was_said_is_recalled_in_the_language_now_in_force(drive):
    d, ear = listening(drive, scripted(HANDS, "3C", "6D", "7H"))
    assert ear.heard("9") == "You have no 9s."
    d.services.set_language("de")
    ear.heard()
    recalled = [ear.heard("f7") for _ in range(4)]
    session = d.table.session
    assert recalled[1:3] == [narrate(event, session.names, 0) for event in session.view.events[:-3:-1]]
    assert not re.search("You|played|press|Nothing", " ".join(recalled))


def test_the_three_of_spades_is_named_where_it_beats_a_joker(drive):
    hands = ["3S 3C 5H", "X1 4C", "4H 6D"]
    _, ear = listening(drive, scripted(hands, jokers="one", spade_three=True))
    assert ear.heard("f2") == "You have 3 cards: 3 of clubs, 3 of spades, single 5."
    assert [ear.heard("3") for _ in range(3)] == [
        "Selected: the 3 of clubs and the 3 of spades.",
        "Selected: a single 3.",
        "Selected: the 3 of spades.",
    ]


def test_a_jokers_suit_is_said_under_a_suit_lock_in_the_log_too(drive):
    hands = ["5H 5S KH KS", "9H X1 4D", "TH TS"]
    _, ear = listening(drive, scripted(hands, "5H 5S", "9H X1=9S", "pass", jokers="one", suit_lock=True))
    told = "Hearts and spades. The joker stands for the 9 of spades."
    assert told in ear.heard("f3")
    ear.heard("l")
    assert told in ear.outline()


def test_an_undo_says_where_the_game_now_stands(drive):
    d, ear = listening(drive, scripted(HANDS, "3C", "6D", "7H"))
    d.press("q", "return")
    d.until_needed(0.5)
    ear.heard()
    heard = ear.heard("u")
    assert "taken back" in heard and "played a single 7. Your turn." in heard


def test_a_lesson_is_spoken(drive):
    d, ear = listening(drive, None)
    d.go.exercise(LESSONS[0])
    assert d.table.mode.teaching in ear.heard()
    d.act_by_keys(d.table.session.attempt.suggestion())
    d.until_needed(0.5)
    assert d.table.mode.teaching in ear.heard()


def test_an_old_orca_gets_announcements_as_the_description_of_the_focus(drive):
    for hears in (True, False):
        d = drive(scripted(HANDS))
        ear = Listener(d, Audience(hears_announcements=hears))
        ear.heard("f3")
        assert ear.pages[-1].carrier == (None if hears else ear.pages[-1].focus)


def test_without_a_reader_nothing_is_kept_and_nothing_waits(drive):
    d, ear = listening(drive, scripted(HANDS))
    ear.on, shown = False, len(ear.pages)
    d.press("f2", "3", "return")
    d.step(5)
    assert (len(ear.pages), d.services.speech.latest) == (shown, "")
    assert len(actions_of(d.table.session)) == 3
