import pytest

from president_gui.coach.advice import Candidate, GradedMove, Luck, decisions, luck_band
from president_gui.coach.explain.summary import turning_point, verdict
from president_gui.engine.actions import PASS
from tests.coach.positions import NAMES, recorded

BEATEN = recorded(["3C AS", "5D 2H", "6H 7H"], "AS", "2H", "pass", "pass", "5D", "6H", "pass", "7H")
WON = recorded(["3C AS", "5D KH", "6H 2H"], "AS", "pass", "pass", "3C", "5D", "6H", "KH")


def graded(record, *figures):
    """The seat's first decisions, each with the chance of winning after the best move and after its own."""
    moves = []
    for (number, _, played), (best, own) in zip(decisions(record, 0), figures, strict=False):
        mine = Candidate(played, own, own)
        options = (mine,) if best == own else (Candidate(PASS, best, best), mine)
        grade = "best" if best == own else "mistake"
        moves.append(GradedMove(number, played, options[0].action, best - own, grade, options, ""))
    return moves


def test_bad_luck_is_named_as_the_turning_point():
    moves = graded(BEATEN, (0.87, 0.87))
    turn = turning_point(BEATEN, 0, NAMES, moves)
    assert turn[:5] == (0, 1, "bad luck", 0.87, 0)
    assert turn.story.english == (
        "Bo turned the deal by going out after move 1. "
        "Your chance of finishing first fell from about 87% to 0%."
    )
    said = verdict(Luck(0.9, 0.9, 0.8), moves, turn).english
    assert said == "The cards were kind. You made no slip, but luck turned after move 1."


def test_a_rival_who_had_an_answer_is_named():
    record = recorded(["3C 9C AS", "5D 6D 2H", "6H 7H"], "AS", "2H", "pass", "pass", "5D", "6H", "9C")
    turn = turning_point(record, 0, NAMES, graded(record, (0.8, 0.8), (0.2, 0.2)))
    assert turn.story.english.startswith("Bo turned the deal by having an answer to move 1.")


def test_a_mistake_outweighs_luck_of_the_same_size():
    turn = turning_point(BEATEN, 0, NAMES, graded(BEATEN, (0.6, 0.3)))
    assert turn.cause == "mistake" and turn.story.english.startswith("The turning point was move 1.")


def test_a_gamble_that_was_a_mistake_is_not_told_as_a_rise():
    (move,) = graded(BEATEN, (0.5, 0.4))
    safe, gamble = move.candidates
    move = move._replace(candidates=(safe._replace(first=0), gamble._replace(first=0.15)))
    record = BEATEN.rewound(1)
    assert turning_point(record, 0, NAMES, [move]).story.english.endswith("score fell from about 50 to 40.")


def test_good_luck_is_named_and_a_deal_that_ran_as_expected_has_no_turning_point():
    assert (
        "rose from about 40% to 100%" in turning_point(WON, 0, NAMES, graded(WON, (0.4, 0.4))).story.english
    )
    assert turning_point(WON, 0, NAMES, graded(WON, (0.95, 0.95))) is None


def test_the_verdict_changes_with_the_band_and_only_then():
    said = {(luck_band(n / 100), verdict(Luck(n / 100, 0.5, 0.25), (), None).english) for n in range(101)}
    assert sorted(band for band, _ in said) == [0, 1, 2, 3, 4] and len({text for _, text in said}) == 5


@pytest.mark.parametrize(
    ("grades", "words"),
    [
        (["best", "good"], "without a slip"),
        (["best", "inaccuracy"], "one small slip"),
        (["inaccuracy", "blunder"], "One costly move"),
        (["mistake", "good", "blunder"], "2 costly moves"),
    ],
)
def test_the_verdict_counts_the_marks(grades, words):
    assert (
        words
        in verdict(
            Luck(0.5, 0.5, 0.25), [GradedMove(0, PASS, PASS, 0, g, (), "") for g in grades], None
        ).english
    )
