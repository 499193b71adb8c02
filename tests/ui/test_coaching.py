"""Lessons, hints and the review, as the player meets them."""

import pytest

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.session.worker import Job, Worker
from president_gui.storage.statistics.accuracy import read_reviews
from tests.matches import actions_of, scripted

# Leading the 2 and then the 3 wins for certain. Leading the 3 lets both others out.
THROWN = (["3C 2C", "5D", "6H"], "3C", "5D", "6H")


def solve(d):
    for _ in range(20):
        d.until_needed()
        if d.table.session.finished:
            return d.step()
        d.press("h", "return")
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
    d.press("return")
    solve(d)
    d = drive()
    d.click("learn")
    assert f"{len(LESSONS)} of {len(LESSONS)} done" in d.text
    assert f"1 of {len(PUZZLES)} done" in d.text
    assert not list(d.services.data_dir.glob("matches/*.president"))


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
    assert d.table.session.match.deals[0].assisted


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
    assert "Blunder" in d.text and "expert-like opponents" in d.text
    d.services.accuracy.close()
    assert [review.name for review in read_reviews(d.services.data_dir)] == ["Ann"]
    d.press("t", "2", "return")
    d.play_deal()
    assert "This time you finished 1st" in d.text
    d.press("escape", "escape")
    assert d.table.session.match is real
    d.services.library.flush()
    assert len(list(d.services.data_dir.glob("matches/*.president"))) == 1


def test_a_review_can_be_cancelled(drive):
    closed = []

    class Slow(Worker):
        def submit(self, task, *args):
            return Job(task, args)

        def close(self):
            closed.append(self)

    d = drive(scripted(*THROWN), worker=Slow)
    d.press("r")
    assert "Thinking…" in d.text
    d.click("cancel")
    assert (len(closed), d.offers("start-again")) == (1, True)


def test_escape_leaves_a_puzzle_that_ended_while_cards_were_selected(drive):
    d = drive()
    d.click("learn", PUZZLES[0].id)
    d.press("8", "return", "9", step=False)
    d.until(lambda: "Not this time" in d.text)
    d.press("escape")
    assert "Puzzles: win from here" in d.text
