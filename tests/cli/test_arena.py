"""`president-cli arena`."""

import json
import multiprocessing
import re
import sys
from gettext import NullTranslations

import pytest

from president_gui.bots.arena import estimate
from president_gui.cli import arena
from president_gui.cli.main import main
from president_gui.text import language

OWN_BOTS = """
import os
import threading

from president_gui.bots import make_bot
from president_gui.engine import parse_action

class Bot:
    def __init__(self, choose):
        self.choose = choose

def chatty():
    return Bot(lambda view: print("thinking") or view.legal_actions()[0])

CARDS_IN_PLAY = []

def counter():
    return Bot(lambda view: CARDS_IN_PLAY.append(sum(view.counts)) or view.legal_actions()[0])

def seeded(seed):
    return make_bot("easy", seed)

def cheat():
    return Bot(lambda view: parse_action("give 3C"))

def mute():
    return Bot(lambda view: None)

def broken():
    return Bot(lambda view: 1 / 0)

def stuck(seed):
    # Never answers, except in the first batch of deals.
    return make_bot("easy", seed) if seed == 0 else Bot(lambda view: threading.Event().wait())

def fatal():
    return Bot(lambda view: os._exit(1))

def nothing():
    return None
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own_bots", None)


@pytest.fixture
def result(capsys):
    def run(arguments):
        assert main(["arena", "--jobs", "1", *arguments.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_duplicate_deals_cancel_all_luck_between_equal_bots(result):
    report = result("greedy greedy --deals 5 --players 5 --later")
    assert (
        report["president_rate"] == report["last_rate"] == {"mean": 0.2, "interval": [0.2, 0.2], "par": 0.2}
    )
    assert report["mean_points"]["mean"] == 0.6
    assert "match_win_rate" not in report


def test_the_stronger_bot_shows(result):
    report = result("medium random --deals 10")
    assert report["president_rate"]["interval"][0] > 0.25 > report["last_rate"]["interval"][1]


def test_matches_with_a_mixed_table_and_house_rules(result):
    report = result("hard random easy --matches 1 --target 3 --preset Party --rule twos_clear=false")
    assert report["opponents"] == ["random", "easy", "random"]
    assert report["rules"] == {"exchange": "double", "equal_rank": "skips", "four_clears": True}
    assert (report["matches"], report["target"], report["match_win_rate"]["interval"]) == (1, 3, None)


def test_points_par_and_target_follow_every_place(result):
    report = result("greedy greedy --deals 3 --players 5 --later --preset daifugo")
    assert report["mean_points"] == {"mean": 2, "interval": [2, 2], "par": 2}
    assert report["rules"]["jokers"] == "one"
    assert result("greedy random --matches 1 --players 3 --rule points=every_place")["target"] == 9
    assert result("medium random --deals 8 --players 5 --preset tycoon")["mean_points"]["interval"][0] > 2


def test_jokers_are_dealt(result, own_bots):
    result("own_bots:counter easy --deals 1 --preset jokers")
    assert max(sys.modules["own_bots"].CARDS_IN_PLAY) == 54


def test_a_random_mix_is_a_preset_like_any_other(result):
    flags = "easy random --deals 2 --rule reseat=true"
    reports = [result(f"{flags} --preset {name}") for name in ("Contest", "mix1", "MIX2")]
    assert all(report["rules"]["reseat"] for report in reports)
    assert reports[1]["rules"] != reports[2]["rules"]


class Shouting(NullTranslations):
    code = "en"

    def gettext(self, text):
        return re.sub(r"\{.*?\}|\w+", lambda part: part[0] if "{" in part[0] else part[0].upper() * 2, text)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, one, many, count):
        return self.gettext(many)


def test_people_read_their_language_and_programs_english(result, capsys, monkeypatch):
    english = result("greedy keeper --matches 2 --target 2")
    monkeypatch.setattr(language, "_chosen", Shouting())
    assert result("greedy keeper --matches 2 --target 2") == english
    assert main(["arena", "greedy", "keeper", "--matches", "2", "--target", "2"]) == 0
    out = capsys.readouterr().out
    assert set(re.findall("[a-z]+", out)) == {"greedy", "keeper"}
    assert len({len(line) for line in out.splitlines()[4:]}) == 1
    for mistake in (["genius", "easy"], ["easy", "easy", "--rule", "wilds=true"]):
        assert main(["arena", *mistake, "--deals", "1"]) == 1
        assert "AREARE" in capsys.readouterr().err


def test_the_seed_fixes_the_result_however_many_processes_play(result, monkeypatch, own_bots):
    monkeypatch.setattr(arena, "_DEALS_A_TASK", 2)
    alone = result("own_bots:seeded random --deals 5")
    assert result("own_bots:seeded random --deals 5 --jobs 2") == alone
    assert result("own_bots:seeded random --deals 5 --seed 1")["mean_points"] != alone["mean_points"]


def test_the_table_and_the_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["arena", "keeper", "keeper", "--deals", "2", "--preset", "lockout"]) == 0
    out, err = capsys.readouterr()
    assert "Rules: Lockout (lockout=true)" in out
    assert "President 25.0% 25.0% to 25.0% 25.0%" in " ".join(out.split())
    assert "0 of 2" in err


def test_what_an_outside_bot_prints_stays_out_of_the_json(result, own_bots):
    assert result("own_bots:chatty easy --deals 1")["candidate"] == "own_bots:chatty"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("genius easy", "easy, medium, hard, expert, master, random, greedy, keeper"),
        ("easy easy --rule wilds=true", "lockout"),
        ("easy easy --preset chess", "no preset called 'chess'"),
        ("easy easy --preset tycoon,mix1", "german, spanish, or a random mix"),
        ("easy easy --players 9", "from 2 to 8"),
        ("easy easy --lang de", "--lang"),
        ("easy easy --deals 0", "--deals"),
        ("easy easy --target 5", "needs --matches"),
        ("easy easy easy easy --players 3", "room for 2 opponents"),
        ("absent:bot easy", "No module named 'absent'"),
        ("own_bots:absent easy", "could not be loaded"),
        ("own_bots:nothing easy", "no choose(view) method"),
        ("own_bots:cheat easy", "only given during the exchange"),
        ("own_bots:mute easy", "returned None"),
        ("easy own_bots:broken", "ZeroDivisionError"),
    ],
)
def test_a_mistake_is_named(capsys, own_bots, arguments, cause):
    assert main(["arena", *arguments.split(), "--jobs", "1"]) != 0
    out, err = capsys.readouterr()
    assert out == "" and cause in err.splitlines()[-1]


def test_an_interruption_ends_a_process_whose_bot_never_answers(capsys, monkeypatch, own_bots):
    def interrupt(done, count):
        if 0 < done < count:
            raise KeyboardInterrupt

    monkeypatch.setattr(arena, "_DEALS_A_TASK", 1)
    monkeypatch.setattr(arena, "_show_progress", interrupt)
    earlier = set(multiprocessing.active_children())
    assert main(["arena", "own_bots:stuck", "easy", "--deals", "6", "--jobs", "2"]) == 130
    assert set(multiprocessing.active_children()) <= earlier
    assert capsys.readouterr() == ("", "")


def test_a_process_that_dies_gets_one_line(capsys, monkeypatch, own_bots):
    monkeypatch.setattr(arena, "_DEALS_A_TASK", 1)
    assert main(["arena", "own_bots:fatal", "easy", "--deals", "2", "--jobs", "2"]) == 1
    assert capsys.readouterr().err.endswith("processes stopped. Try again with --jobs 1.\n")


def test_the_interval_is_the_textbook_one():
    # The rates are 0, 0.5 and 1: their standard deviation is 0.5.
    assert estimate([0, 2, 4], [4, 4, 4]) == pytest.approx((0.5, 1.96 * 0.5 / 3**0.5))
