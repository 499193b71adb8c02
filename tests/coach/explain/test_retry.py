import pytest

from president_gui.coach.advice import Candidate, GradedMove
from president_gui.coach.explain.commentary import compared
from president_gui.engine import parse_action
from president_gui.text import later
from tests.coach.positions import recorded

VIEW = recorded(["4C 7C QC", "5D KD", "6H AH"]).state.view(0)


def graded(played, **values):
    options = tuple(Candidate(parse_action(card[::-1]), value, 0) for card, value in values.items())
    loss = options[0].value - values[played[::-1]]
    grade = "mistake" if loss else "best"
    return GradedMove(
        0, parse_action(played), options[0].action, loss, grade, options, later("Pass"), None, False
    )


@pytest.mark.parametrize(
    ("again", "score"), [(graded("QC", CQ=0.4, C7=0.2), 38), (graded("7C", CQ=0.4, C7=0.3), 28)]
)
def test_a_retry_is_measured_against_a_match_move_that_beat_the_coachs_pick(again, score):
    said = compared(VIEW, graded("4C", C4=0.65, CQ=0.38), again).english
    assert f"{score}, against 65" in said and "the best move" not in said
