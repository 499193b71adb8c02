import subprocess
import sys
from pathlib import Path

import pytest

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES, STRATEGY_LESSONS, VARIANT_LESSONS
from president_gui.coach.learn.exercise import Attempt
from president_gui.engine import IllegalAction, Rules, parse_action
from president_gui.engine.events import Cleared, Fell

ALL_LESSONS = LESSONS + STRATEGY_LESSONS + VARIANT_LESSONS
each_lesson = pytest.mark.parametrize("lesson", ALL_LESSONS, ids=lambda lesson: lesson.id)


def begin(lesson_id):
    return Attempt.begin(next(lesson for lesson in ALL_LESSONS if lesson.id == lesson_id))


def played_through(attempt):
    yield attempt
    while attempt.outcome is None:
        attempt = attempt.after(attempt.suggestion() or attempt.opponent_action())
        yield attempt


@each_lesson
def test_following_the_coach_makes_the_learner_president(lesson):
    *during, end = played_through(Attempt.begin(lesson))
    assert (end.outcome, end.deal.table.places[0], end.suggestion()) == ("solved", 0, None)
    assert end.closing and not any(attempt.closing for attempt in during)
    assert all(0 < len(attempt.instruction.english) <= 170 for attempt in [*during, end])


@each_lesson
def test_every_wrong_move_gets_a_reply_and_is_not_played(lesson):
    for attempt in played_through(Attempt.begin(lesson)):
        if right := attempt.suggestion():
            assert attempt.objection(right) is None
            for wrong in set(attempt.deal.legal_actions()) - {right}:
                assert 0 < len(attempt.objection(wrong).english) <= 170
                with pytest.raises(IllegalAction):
                    attempt.after(wrong)


@each_lesson
def test_every_scripted_reply_is_about_cards_then_held(lesson):
    turns = [attempt for attempt in played_through(Attempt.begin(lesson)) if attempt.suggestion()]
    for attempt, step in zip(turns, lesson.steps, strict=True):
        for text, reply in step.replies.items():
            assert set(parse_action(text).cards) <= set(attempt.deal.hands[0])
            assert attempt.objection(parse_action(text)) == reply


@pytest.mark.parametrize(
    ("lesson_id", "action", "words"),
    [
        ("pair-on-pair", "AS", "only one card"),
        ("split-a-set", "QC QD QH", "never go on a pair"),
        ("two-is-highest", "KD 2S", "not wild"),
        ("keep-a-pair", "8D", "two turns"),
        ("jokers", "QH X2=QS", "two 9s are enough"),
        ("runs", "8H 9S TH", "all of one suit"),
        ("tycoon", "pass", "until the pile clears"),
    ],
)
def test_the_mistake_a_lesson_is_about_has_its_own_reply(lesson_id, action, words):
    assert words in begin(lesson_id).objection(parse_action(action)).english


def test_other_illegal_moves_are_left_to_the_engine():
    attempt = begin("lead-and-beat")
    assert attempt.objection(parse_action("pass")) is None
    with pytest.raises(IllegalAction, match="can't pass"):
        attempt.after(parse_action("pass"))


def test_any_suits_will_do():
    *_, end = played_through(begin("split-a-set").after(parse_action("QD QH")))
    assert end.outcome == "solved"


def test_either_joker_will_do_in_any_suit():
    *_, end = played_through(begin("jokers").after(parse_action("9D X2=9S")))
    assert end.outcome == "solved"


def test_the_tycoon_lesson_shows_what_it_tells():
    *_, end = played_through(begin("tycoon"))
    events = end.deal.events
    assert [e.cause for e in events if isinstance(e, Cleared)] == ["eight", "spade_three", "unbeaten"]
    assert end.deal.table.reversed
    assert [(e.seat, e.place) for e in events if isinstance(e, Fell)] == [(1, 2)]  # Maple


def test_the_strategy_lessons_are_on_full_hands():
    assert [list(map(len, lesson.start.dealt)) for lesson in STRATEGY_LESSONS] == [[13] * 4] * 4


def test_a_newcomer_meets_only_the_standard_game():
    assert {exercise.start.rules for exercise in LESSONS + PUZZLES} == {Rules()}


def test_no_opponent_acts_on_the_learners_turn():
    with pytest.raises(ValueError, match="not an opponent's turn"):
        begin("lead-and-beat").opponent_action()


def test_exercises_can_be_listed_and_told_apart():
    exercises = ALL_LESSONS + PUZZLES
    assert len({each.id for each in exercises}) == len({each.title for each in exercises}) == len(exercises)
    for each in exercises:
        assert 0 < len(each.summary.english) <= 60
        assert each.start.turn == 0


def test_exercises_load_without_numpy():
    code = "import sys; from president_gui.coach.learn import exercise, curriculum; "
    code += "sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
