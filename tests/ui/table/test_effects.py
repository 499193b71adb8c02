"""Each house rule's effect is seen and explained as it happens."""

import pytest

from president_gui.engine import Rules
from tests.matches import scripted
from tools import samples
from tools.listener import Listener

HANDS = ["5C 5D 5H 5S 9C 2C", "9D 4D 3D", "6H 7H 8H"]


def story(d, seconds=3):
    told = set()
    for _ in range(seconds * 5):
        d.step(dt=0.2)
        told.add(d.text)
    return " | ".join(told)


@pytest.mark.parametrize(
    ("match", "keys", "expected"),
    [
        (scripted(HANDS, "9C", humans=3, equal_rank="skips"), "9 return", ["Skipped", "Cy"]),
        (scripted(HANDS, "5C", humans=3, lockout=True), "p", ["Locked out"]),
        (scripted(HANDS, humans=3, twos_clear=True), "2 return", ["Cut!"]),
        (scripted(HANDS, humans=3, four_clears=True), "5 return", ["Cut!"]),
        (scripted(HANDS, humans=3, revolution=True), "5 return", ["Low High 2 A K", "Revolution!"]),
        (
            scripted(["2C", *HANDS[1:]], humans=3, no_top_finish=True),
            "2 return",
            ["Demoted", "3rd"],
        ),
        (scripted(["8C 4C", *HANDS[1:]], humans=3, eights_clear=True), "8 return", ["Cut!", "An 8"]),
        (
            scripted(["5D 4C", "9D 4D 3D", "6H 7H"], "5D", humans=3, suit_lock=True),
            "9 return",
            ["Diamonds only"],
        ),
        (
            scripted(["X1 4C", "3S 4D", "6H 7H"], "X1", humans=3, jokers="one", spade_three=True),
            "3 return",
            ["Cut!", "3 of spades"],
        ),
        (
            scripted(
                ["5C 4C", "9D", "6H 7H"], "5C", humans=3, previous=(0, 1, 2), exchange="none", downfall=True
            ),
            "9 return",
            ["Downfall", "Ann 0 pts 3rd Downfall"],
        ),
        (
            scripted(["JC 4C", *HANDS[1:]], humans=3, jack_back=True),
            "j return",
            ["Jack back", "Low cards win"],
        ),
        (scripted(["9C 4C", *HANDS[1:]], humans=3), "9 return", ["1 card left"]),
    ],
)
def test_an_effect_is_announced(drive, match, keys, expected):
    d = drive(match, speed="normal")
    d.until_needed(dt=0.2)
    assert expected[0] not in d.text
    d.wait(0.5)
    d.press("space", *keys.split())
    told = story(d)
    assert all(words in told for words in expected), told


def test_the_hand_and_tracker_follow_a_revolution(drive):
    d = drive(scripted(HANDS, "5C 5D 5H 5S", "pass", "pass", revolution=True))
    d.press("c")
    nine, two = (d.app.controls.current[f"card:{card}"].box for card in ("9C", "2C"))
    assert two.x < nine.x
    assert "not yet seen 2 – A" in d.text


def test_players_are_seen_to_change_seats(drive):
    d = drive(samples.played(samples.seats_of(5), 1, 4, Rules(reseat=True)), speed="normal")
    d.step()
    d.press("return")
    assert "Changing seats" in story(d)
    table, marks = d.table.stage.shown.table, d.table.stage.sprites
    assert table.order == d.table.session.match.results[0]
    assert marks[table.clockwise_from(0)[0]].target.x < marks[table.clockwise_from(0)[-1]].target.x


def test_the_rules_page_describes_the_rules_in_force(drive):
    for lockout in (False, True):
        d = drive(scripted(HANDS, lockout=lockout))
        assert ("Lockout" in d.text) == lockout
        d.press("r")
        assert ("may still play later" in d.text, "not asked again" in d.text) == (not lockout, lockout)


def test_a_click_on_an_announcement_reaches_no_button_under_it(drive):
    d = drive(scripted(["5C 9C 4C", "6D", "7H 8H 3H"], "5C"), speed="normal")
    d.until(lambda: "Ben went out" in d.text)
    assert not {"pass", "play", "skip"} & set(d.app.controls.current)


def test_at_instant_speed_the_exchange_is_still_told(drive):
    d = drive(scripted(["5C 9C 2C KC", "3D 4D 6D", "7H 8H 3H"], previous=(1, 2, 0)))
    d.until_needed()
    assert "You had to give the 2 of clubs to Ben. Ben gave you back" in d.text


def test_a_jack_back_is_marked_and_spoken_only_until_the_pile_clears(drive):
    hands = ["JC 4C 9C", "5D KD", "6H KH"]
    d = drive(scripted(hands, "JC", humans=3, jack_back=True))
    assert "Jack back" in d.text and "A jack has reversed the order" in Listener(d).outline()
    d = drive(scripted(hands, "JC", "pass", "pass", humans=3, jack_back=True))
    assert "Jack back" not in d.text and "reversed the order" not in Listener(d).outline()
