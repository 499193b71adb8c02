import time
from dataclasses import replace

import pytest

from president_gui.engine import Deal, parse_action
from president_gui.record.match import DealRecord, Match
from president_gui.record.writer import encode_match
from president_gui.session import lineup
from president_gui.storage.analyses import review_of
from tools.driver import InlineWorker, inline_workers
from tools.samples import seats_of

# Either 2 keeps the lead, and so do both. The 3 lets Maple out.
START = Deal.from_hands(["3C 2C 2D", "9D", "TH JH"], dealer=2)
MATCH = Match(seats_of(3), goal=lineup.ONE_DEAL, seed=1, deals=(DealRecord(START),), started=1e9)


def play(d, move):
    d.act_by_keys(parse_action(move))
    d.wait(0.5)


def solve(d):
    while not d.table.session.finished:
        d.act_by_keys(d.table.session.attempt.suggestion())
        d.until_needed()
    d.step()


@pytest.fixture
def erred(drive):
    d = drive(MATCH, workers=inline_workers(background=InlineWorker()))
    d.services.store.update(lessons_offered=True)
    d.until_needed()
    play(d, "3C")
    d.play_deal()
    d = drive()
    d.step(2)
    return d


@pytest.mark.parametrize("move", ["2C", "2C 2D"])
def test_a_mistake_comes_back_and_any_good_move_answers_it_and_then_puzzles_follow(erred, move):
    d = erred
    assert "1 past mistake to retry" in d.text
    d.click("practice")
    d.press("return")
    assert d.table.session.view == START.view(0)
    play(d, move)
    assert "Well played" in d.text
    d.press("return")
    for level in (1, 1):
        assert f"Level {level} of 5" in d.text
        solve(d)
        d.press("return")
    assert "Level 2 of 5" in d.text and len(d.app.stack.screens) == 3
    d.press("escape")
    assert "You are up to date" in d.text


@pytest.mark.parametrize("hinted", [False, True])
def test_only_the_first_answer_counts_and_not_with_a_hint(erred, hinted, monkeypatch):
    d, now = erred, time.time()
    d.click("practice", "retry-mistakes")
    if hinted:
        d.press("h")
        d.step()
    else:
        play(d, "3C")
        assert "Not this time" in d.text
        d.click("try-again")
    play(d, "2C 2D")
    assert d.offers("continue") and not d.offers("try-again")
    assert d.services.practice_standing()[:3] == ((), 1, 0)
    monkeypatch.setattr(time, "time", lambda: now + 86_400)
    assert len(d.services.practice_standing().due) == 1


def test_deleting_the_match_takes_the_tile_away(erred):
    d = erred
    d.services.library.delete(next(d.services.data_dir.glob("matches/*")))
    d.go.home()
    d.step(2)
    assert d.offers("daily") and not d.offers("practice")


def test_a_mistake_whose_deal_has_gone_from_its_file_is_dropped(erred):
    d = erred
    next(d.services.data_dir.glob("matches/*")).write_bytes(encode_match(MATCH))
    d.click("practice", "retry-mistakes")
    assert "Level 1 of 5" in d.text and not d.services.practice_standing().due


@pytest.mark.parametrize(("humans", "due"), [(1, 1), (2, 0)])
def test_a_reviewed_deal_of_ones_own_is_gathered_when_practice_opens(drive, humans, due):
    d, match = (
        drive(workers=inline_workers(background=InlineWorker())),
        Match(seats_of(3, humans), deals=(DealRecord(START),), started=1e9),
    )
    for move in ("3C", "9D", "TH", "2C", "pass", "2D"):
        match = match.after(parse_action(move))
    d.services.library.new_file().save(replace(match, goal=lineup.ONE_DEAL))
    d.services.library.flush()
    review_of(d.services.data_dir, match, 0, 0)
    d.click("learn", "practice")
    d.step()
    assert d.offers("retry-mistakes") == bool(due) == len(d.services.practice_standing().due)


def test_starting_a_puzzle_again_is_a_miss_and_leaving_it_is_not(drive):
    d = drive()
    d.click("learn", "practice", "solve-puzzle")
    first = d.table.session.view
    d.press("escape", "return")
    assert d.table.session.view == first
    d.act_by_keys(first.legal_actions()[-1])
    d.press("u")
    solve(d)
    assert [each.right for each in d.services.practice_standing().solves] == [False]
