"""Phones against the real server on loopback, and the real table."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest

from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import Goal
from president_gui.record.match import Seat
from president_gui.session import lineup
from president_gui.ui.phones import join, server
from tests.matches import actions_of, scripted
from tools import samples
from tools.listener import Listener
from tools.phone import Phone

HANDS = ["3C 5C 5D KC", "4D 9D 9H", "6H 7H QH"]


def show_code(d):
    d.press("g")
    d.click("phones")
    d.step()
    return d.app.top._link


def seated(d, *names, language="en"):
    link = show_code(d)
    phones = [Phone(link, language) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.join(name)
        d.step()
    d.press("return")
    settle(d, *phones)
    return phones


def settle(d, *phones):
    d.step(6)
    for phone in phones:
        phone.look()


def tap(d, phone, *taps):
    for verb, _, value in (each.partition(":") for each in taps):
        assert phone.tap(verb, value).status == 200
        settle(d, phone)


def hand(phone, key="id"):
    return [card["id"] for card in phone.state["hand"] if card[key]]


def test_nothing_of_this_is_imported_until_the_host_asks(tmp_path):
    script = (
        "import sys, pathlib; from tools import driver, samples;"
        f"d = driver.Driver(pathlib.Path({str(tmp_path)!r}), samples.played(samples.seats_of(3, 2), 0));"
        "d.press('g'); d.close();"
        "assert not {'waitress', 'segno', 'ifaddr', 'president_gui.ui.phones'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_no_card_comes_before_the_host_goes_on_and_the_secret_then_stops_working(drive):
    d = drive(scripted(HANDS, humans=3))
    ann, late = Phone(link := show_code(d)), Phone(link)
    ann.join("Ann")
    settle(d, ann)
    assert "hand" not in ann.state and "On a phone" in d.text
    assert [seat["taken"] for seat in late.look()["seats"]] == [True, False, False]
    d.press("return")
    settle(d, ann)
    assert hand(ann) == ["3C", "5C", "5D", "KC"] and ann.state["turn"]
    assert late.request("/state").status == late.tap("join", "1").status == 403


def test_a_phone_that_changes_language_is_sent_nothing_more_in_the_old_one(drive):
    d = drive(scripted(HANDS, humans=3))
    (ann,) = seated(d, "Ann")
    assert ann.state["pass"]["label"] == "Pass"
    ann.language = "de"
    with ThreadPoolExecutor(1) as thread:
        looking = thread.submit(ann.look)
        while not looking.done():
            d.step()
    assert looking.result()["pass"]["label"] == "Passen"


def test_phones_and_the_cover_mix_and_a_phone_can_leave(drive):
    d = drive(scripted(HANDS, humans=3))
    ann, cy = seated(d, "Ann", "Cy")
    assert not d.table.covered and d.table.session.may_look == (1,)
    d.press("space")
    assert d.table.shown.hand == ()
    tap(d, ann, "card:3C", "play")
    assert d.table.covered
    d.take_turn()
    assert d.table.shown.hand == ()
    show_code(d)
    d.click("remove:2", "done")
    assert d.table.motion.cover_for == 2 and cy.request("/state").status == 403


def test_a_late_or_doubled_tap_makes_no_second_move(drive):
    d = drive(scripted(["3C 5C 9C KC", "4D 3D", "3H 3S"], "3C", "4D", "pass", humans=1))
    (ann,) = seated(d, "Ann")
    stale = dict(ann.state)
    ann.tap("pass"), ann.tap("pass")
    settle(d, ann)
    assert ann.state["turn"] and ann.state["pass"]["enabled"]
    before, ann.state = actions_of(d.table.session), stale
    tap(d, ann, "pass")
    assert actions_of(d.table.session) == before and before[3:] == ["pass", "3D", "pass"]


def test_a_phone_is_told_why_and_cannot_move_for_another_or_while_the_game_is_paused(drive):
    d = drive(scripted(HANDS, "5C 5D", humans=3))
    ann, ben = seated(d, "Ann", "Ben")
    tap(d, ann, "card:9D", "pass", "play")
    tap(d, ben, "card:4D")
    assert "can't beat a pair" in ben.state["note"] and hand(ann, "selected") == []
    d.press("escape")
    tap(d, ben, "card:9D", "play")
    assert "paused" in ben.state["note"] and actions_of(d.table.session) == ["5C 5D"]
    d.press("escape")
    tap(d, ben, "play")
    assert actions_of(d.table.session)[1] == "9D 9H"


def test_jokers_hints_standing_passes_and_undo(drive):
    d = drive(scripted(["4H 5H X1 KC", "6D 7D 8D 9C", "3S TS JS QS"], humans=3, jokers="one", runs="overlap"))
    ann, ben, cy = seated(d, "Ann", "Ben", "Cy")
    tap(d, ann, "card:4H", "card:5H", "card:X1")
    assert ann.state["play"]["label"] == "Play run 4–6"
    tap(d, ann, "stand-in", "play")
    assert actions_of(d.table.session) == ["4H 5H X1=3H"] and d.table.session.can_undo
    ben.look()
    tap(d, ben, "sit-out")
    assert [each["verb"] for each in ben.state["extras"]] == ["ask-again"]
    d.press("u")
    assert len(actions_of(d.table.session)) == 1 and not d.table.session.can_undo
    settle(d, ben)
    tap(d, ben, "hint")
    assert ben.state["note"] and 1 in d.table.session.record.assisted and not cy.look()["note"]


@pytest.mark.parametrize("preset", ["Daifugo", "Party"])
def test_a_whole_match_and_its_rematch(drive, monkeypatch, preset):
    monkeypatch.setattr(server.RateLimit, "allows", lambda _: True)  # nobody taps this fast
    monkeypatch.setattr(lineup.random, "SystemRandom", lambda: lineup.random.Random(1))
    seats = (Seat("Ann"), Seat("Bo", "easy"), Seat("<b>Cy"), Seat("Di", "easy"))
    d = drive(samples.played(seats, 0, 3, PRESETS[preset], Goal("deals", 2)))
    phones = seated(d, "Ann", "<b>Cy", language="ja")
    session = d.table.session
    assert session.match.seed is None and session.match.phones
    while session.match.winner is None:
        if not d.at_table:
            d.press("return")
        settle(d, *phones)
        for phone in (phone for phone in phones if phone.state["turn"]):
            phone.tap(*phone.next_tap())
    settle(d, *phones)
    assert not lineup.is_short(session.match.seed) and phones[0].state["heading"].startswith("第2")
    assert [row["name"] for row in phones[0].state["scores"]] == [
        seats[at].name for at in session.match.standings
    ]
    d.press("return", "return")
    settle(d, *phones)
    assert d.table.session is not session and all(phone.state["hand"] for phone in phones)
    d.go.home()
    d.step()
    assert d.services.phones is None


def test_hidden_cards_change_no_byte_pixel_or_word(drive, pictures):
    def seen(ben, cy):
        d = drive(scripted([HANDS[0], ben, cy], "3C", humans=3), new_user=True)
        d.services.store.update(tracker=True, auto_pass=False)
        ann, *others = seated(d, "Ann", "Ben", "Cy")
        ear = Listener(d)
        tap(d, others[0], f"card:{ben[-2:]}")
        d.wait(1)
        screens = [d.pixels(), ear.outline(), ear.heard("f2", "f3", "f4")]
        d.press("l")
        d.wait(1)
        return ann.request("/state").body, *screens, d.pixels(), ear.outline()

    assert seen("4D 9D 9H", "6H 7H QH") == seen("6H 7H QH", "4D 9D 9H")


def test_joining_again_ends_the_old_token_and_a_resumed_match_offers_the_code(drive):
    d = drive(scripted(HANDS, humans=3))
    (old,) = seated(d, "Ann")
    (new,) = seated(d, "Ann")
    assert "moved to another phone" in d.services.toast.text
    assert old.request("/state").status == 403 and new.state["turn"]
    d = drive()
    d.click("continue")
    assert d.services.phones is None and "Use phones again?" in d.text
    d.press("return")
    d.step()
    assert Phone(d.app.top._link).look()["seats"]


def test_a_phone_that_is_away_can_be_replaced_by_the_cover(drive, monkeypatch):
    d = drive(scripted(HANDS, humans=3))
    seated(d, "Ann")
    assert not d.offers("play-here")
    monkeypatch.setattr(server, "_AWAY_SECONDS", 0)
    d.step(2)
    d.click("play-here")
    assert d.table.motion.cover_for == 0


def test_bad_requests_are_refused_and_the_table_plays_on(drive):
    d = drive(scripted(HANDS, humans=3))
    (ann,) = seated(d, "Ann")
    move = json.dumps({"verb": "pass", "value": "", "position": 0}).encode()
    for status, path, body, headers in [
        (403, "/state", None, {"X-Token": "wrong"}),
        (403, "/state", None, {"X-Token": "é"}),
        (403, "/", None, {"Host": "example.test"}),
        (403, "/act", move, {"Origin": "http://example.test"}),
        (404, "/../phone.js", None, {}),
        (413, "/act", b" " * 513, {}),
        (431, "/state", None, {"X-Padding": "x" * 8200}),
        *(
            (400, "/act", body, {})
            for body in (b"{", b"\xff", b"[]", b"[" * 500, move.replace(b"pass", b"join"))
        ),
    ]:
        assert ann.request(path, body, **headers).status == status, (path, body, headers)
    assert 429 in {ann.request("/state", None, **{"X-Token": ""}).status for _ in range(900)}
    tap(d, ann, "card:3C", "play")
    assert actions_of(d.table.session) == ["3C"]
    assert 429 in {ann.tap("card", "5C").status for _ in range(100)}


def test_a_second_poll_ends_the_first(drive):
    d = drive(scripted(HANDS, humans=3))
    (ann,) = seated(d, "Ann")
    seen = {"X-Version": ann.request("/state").version}
    with ThreadPoolExecutor() as threads:
        first = threads.submit(ann.request, "/state", None, **seen)
        while not first.done():
            ann.request("/state")
        assert first.result().status == 204


def test_the_home_network_comes_before_a_containers_and_public_addresses_never(monkeypatch):
    adapters = {
        "docker0": "172.17.0.1",
        "lo": "127.0.0.1",
        "eth0": "8.8.4.4",
        "eth1": "10.0.0.5",
        "wlan0": "192.168.1.9",
    }
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: found)
    assert server.addresses() == ["192.168.1.9", "10.0.0.5", "172.17.0.1"]


def test_the_screen_says_what_to_try(drive, monkeypatch):
    d = drive(scripted(HANDS, humans=3))
    d.services.phone_address = None
    monkeypatch.setattr(join, "addresses", list)
    show_code(d)
    assert "not on a home network" in d.text
    monkeypatch.setattr(join, "addresses", lambda: ["127.0.0.1", "127.0.0.1"])
    d.click("retry")
    d.step(dt=30)
    d.step(dt=30)
    assert "firewall" in d.text and "hotspot" in d.text
    d.press("escape")
    assert d.services.phones is None and d.table.covered and not d.table.session.match.phones


def test_a_seat_that_is_handed_over_leaves_its_phone(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    (ann,) = seated(d, "Ann")
    d.press("g")
    d.click("name:0")
    d.press(*["backspace"] * 3)
    d.type("Zed")
    d.click("done", "take-over")
    assert d.table.session.names[0] == "Zed" and ann.request("/state").status == 403


def test_a_hint_waits_out_a_pause_and_the_phone_is_told_when_that_ends(drive):
    d = drive(scripted(HANDS, humans=3))
    (ann,) = seated(d, "Ann")
    d.press("g")
    tap(d, ann, "hint")
    assert "paused" in ann.state["note"] and not d.table.session.record.assisted
    d.click("done")
    settle(d, ann)
    assert not ann.state["note"]


def test_phones_end_open_hands(drive):
    d = drive(replace(scripted(HANDS, humans=3), open_hands=True))
    (ann,) = seated(d, "Ann")
    tap(d, ann, "card:3C", "play")
    assert d.table.covered and not d.table.session.match.open_hands


def test_a_lone_hand_is_covered_until_the_host_says_no_to_phones_and_is_not_asked_again(drive):
    d = drive(replace(scripted(HANDS, humans=1), phones=True))
    assert "Use phones again?" in d.text and d.table.session.viewer is None
    d.click("decline")
    assert d.table.session.viewer == 0 and not d.table.session.match.phones


def test_a_newcomer_gets_the_code_with_their_first_deal(drive):
    d = drive(scripted(["3C", "4D", "6H"], humans=2))
    ann, ben = seated(d, "Ann", "Ben")
    d.press("g")
    d.click("add-player")
    d.type("Eve")
    d.click("phones")
    assert "Newcomers scan" in d.text
    d.press("return")
    settle(d, ann)
    tap(d, ann, "card:3C", "play")
    settle(d, ben)
    tap(d, ben, "card:4D", "play")
    d.press("return")
    assert [seat["name"] for seat in Phone(d.app.top._link).look()["seats"]] == ["Ann", "Ben", "Eve"]


def test_the_full_setup_offers_phones_too(drive):
    d = drive()
    d.click("friends", "more-options", "phones")
    d.step()
    assert Phone(d.app.top._link).look()["seats"]
