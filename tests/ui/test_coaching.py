"""Lessons, hints and the review, as the player meets them."""

import pytest

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.session.worker import WorkerTimeout
from tests.matches import actions_of, scripted
from tests.storage.stored import players
from tests.ui.proofreading import misplaced
from tools.driver import HeldWorker, inline_workers

# Leading the 2 and then the 3 wins for certain. Leading the 3 lets both others out.
THROWN = (["3C 2C", "5D", "6H"], "3C", "5D", "6H")


def solve(d):
    for _ in range(20):
        d.until_needed()
        if d.table.session.finished:
            return d.step()
        d.press("h", "h", "return")
    raise AssertionError("The exercise never ended")


@pytest.mark.parametrize("answer", ["no-thanks", "teach-me", "play"])
def test_lessons_are_offered_once(drive, answer):
    d = drive()
    d.click(answer)
    assert ("Lesson 1 of" in d.text) == (answer == "teach-me")
    assert not drive().offers("teach-me")


def test_every_lesson_and_a_puzzle_can_be_finished_and_are_remembered(drive):
    d = drive()
    d.click("teach-me")
    for _ in LESSONS:
        solve(d)
        assert "Well played" in d.text
        d.press("return")
    d.click(PUZZLES[0].id)
    solve(d)
    d = drive()
    d.click("learn")
    assert f"{len(LESSONS)} of {len(LESSONS)} done" in d.text
    assert f"1 of {len(PUZZLES)} done" in d.text
    assert not list(d.services.data_dir.glob("matches/*.president"))
    d.press("return")
    assert "Strategy: 1 of 4" in d.text


@pytest.mark.parametrize(
    ("lesson", "cards", "reply", "teaching"),
    [(1, "AS", "it is only one card", "Beat the 10s."), (2, "QC QH", "never go on a pair", "Beat the 8s.")],
)
def test_a_lesson_answers_a_wrong_move(drive, lesson, cards, reply, teaching):
    d = drive()
    d.click("learn", LESSONS[lesson].id, *[f"card:{card}" for card in cards.split()])
    assert reply in d.text and teaching in d.text


def test_a_hint_selects_gives_a_reason_and_marks_the_deal(drive):
    d = drive(scripted(THROWN[0]))
    d.click("hint")
    assert [str(card) for card in d.table.turn.selection.cards] == ["2C"]
    assert d.table.turn.note.text.endswith(".")
    assert d.table.session.match.deals[0].assisted and "does not count for your rating" in d.text


def test_a_hint_for_a_forced_move_marks_nothing(drive):
    d = drive(scripted(["3C", "5D 7D", "6H 7H"]))
    d.click("hint")
    assert d.table.turn.selection.cards and not d.table.session.match.deals[0].assisted


def test_undo_and_redo_at_the_table(drive):
    d = drive(scripted(["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"]))
    assert not d.offers("undo")
    d.press("3", "return")
    d.until_needed()
    played = actions_of(d.table.session)
    d.press("u")
    assert (actions_of(d.table.session), d.offers("card:3C")) == ([], True)
    d.press("y")
    assert (actions_of(d.table.session), d.offers("card:3C")) == (played, False)


def test_the_review_finds_the_blunder_and_try_again_leaves_the_match_alone(drive):
    d = drive(scripted(*THROWN))
    real = d.table.session.match
    d.press("r")
    assert "Blunder" in d.text and "about 1st" in d.text
    assert len(players(d.services.library)["Ann"].accuracies) == 1
    d.press("t", "2", "return")
    assert "Leading the 2 is better than your move in the match. It is the best move." in d.text
    d.play_deal()
    assert "This time you finished 1st" in d.text
    d.press("escape", "escape")
    assert d.table.session.match is real
    d.services.library.flush()
    assert len(list(d.services.data_dir.glob("matches/*.president"))) == 1


def test_closing_a_review_stops_its_work(drive):
    slow = HeldWorker()
    d = drive(scripted(*THROWN), workers=inline_workers(slow))
    d.press("r")
    assert "Thinking…" in d.text
    d.press("escape")
    assert [job.cancelled() for job in slow.jobs] == [True]


def test_escape_leaves_a_puzzle_that_ended_while_cards_were_selected(drive):
    d = drive()
    d.click("learn", PUZZLES[0].id)
    d.press("8", "return", "9", step=False)
    d.until(lambda: "Not this time" in d.text)
    d.press("escape")
    assert "Puzzles: win from here" in d.text


def test_asking_again_gives_the_runner_up(drive):
    d = drive(scripted(THROWN[0]))
    d.press("h", "h")
    assert "Next best is leading the 3, which looks clearly worse." in d.text
    assert [str(card) for card in d.table.turn.selection.cards] == ["2C"]


@pytest.mark.parametrize(
    ("deal", "ends"),
    [(THROWN, True), ((["3C 4C 2C", "5D 7D", "6H"], "3C", "5D", "6H", "2C", "pass", "4C"), False)],
)
def test_the_comparison_is_not_written_over_the_tables_own_line(drive, deal, ends):
    d = drive(scripted(*deal))
    d.press("r", "home", "t", "3", "return")
    d.until_needed()
    assert d.table.session.finished == ends
    assert "That is the move you made in the match." in d.text and misplaced(d.app.canvas) == []


def test_try_again_compares_any_move_and_forgets_it_on_undo(drive):
    d = drive(scripted(["3C 4C 2C 2D", "5D", "6H"], "3C", "5D", "6H"))
    d.press("r", "t", "3", "return")
    assert "That is the move you made in the match." in d.text
    d.press("escape", "t", "2", "return")
    d.press("u")
    assert "your move in the match" not in d.text
    d.press("4", "return")
    assert "Leading the 4 is about as good as your move in the match" in d.text


def test_forced_passes_fold_away(drive):
    hands = ["3C 4C KC", "5D AD 2D", "6H 7H"]
    d = drive(scripted(hands, "KC", "AD", "pass", "pass", "2D", "pass", "pass", "5D", "6H", "pass", "7H"))
    d.press("r")
    assert d.offers("move:0") and not d.offers("move:3")


def test_a_stored_review_opens_without_the_worker(drive):
    drive(scripted(*THROWN)).press("r")
    d = drive(scripted(*THROWN), workers=inline_workers(HeldWorker()))
    d.press("r")
    assert "Blunder" in d.text and "much more out of them" in d.text


def test_a_puzzle_nudges_first_and_remembers_that_it_did(drive):
    d = drive()
    d.click("learn", PUZZLES[0].id)
    d.press("h")
    assert "Ask again for the move." in d.text and not d.table.turn.selection.cards
    d.press("h")
    assert [str(card) for card in d.table.turn.selection.cards] == ["9H", "9S"]
    for marked in (True, False):  # a fresh start does not hide the hint, but a second solve makes up for it
        d.press("escape")
        d.go.home()
        d.click("learn", PUZZLES[0].id)
        d.press("9", "return")
        d.until_needed()
        d.press("8", "return")
        d.until(lambda: "Next puzzle" in d.text)
        assert ("Solved with hints" in d.text) == marked
        d.press("escape")
        assert ("Solved with hints" in d.text) == marked


@pytest.mark.parametrize("waits", [True, False])
def test_a_slow_hint_says_that_it_is_coming_and_assists_only_if_it_comes(drive, waits):
    slow = HeldWorker()
    d = drive(scripted(["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"], humans=3), workers=inline_workers(slow))
    d.wait(1)
    d.press("space", "h")
    assert "thinking" not in d.text
    d.wait(0.5)
    assert "The coach is thinking…" in d.text
    slow.run() if waits else d.press("3", "return")
    d.wait(0.5)
    assert "thinking" not in d.text
    assert bool(d.table.session.match.deals[0].assisted) == waits


def test_a_review_grows_a_move_at_a_time_until_the_background_has_stored_it(drive):
    match = scripted(["3C 4C 2C", "5D KD", "6H"], "3C", "5D", "6H", "pass", "KD")
    d = drive(match, workers=inline_workers(slow := HeldWorker(), background := HeldWorker()))
    d.press("r")
    graded = []
    for worker in (slow, background, slow):
        worker.run()
        d.step()
        graded.append((len(d.app.top.review.moves), d.app.top.review.done))
    assert graded == [(0, False), (0, False), (2, True)] and not slow.jobs


def test_a_hint_that_never_comes_is_explained_and_can_be_asked_for_again(drive):
    d = drive(scripted(THROWN[0]), workers=inline_workers(slow := HeldWorker()))
    d.press("h")
    slow.jobs.popitem()[0].set_exception(WorkerTimeout())
    d.step(2)
    assert "The coach took too long" in d.text
    d.press("return", "h")
    slow.run()
    d.step()
    assert [str(card) for card in d.table.turn.selection.cards] == ["2C"]
