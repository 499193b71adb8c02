import re
from itertools import cycle, islice

import pytest

from president_gui.coach.advice import Candidate, GradedMove, Luck, luck_band
from president_gui.coach.analysis import grading
from president_gui.coach.explain.commentary import MAX_EXPLANATION, explanation, verdict
from president_gui.engine import parse_action
from president_gui.engine.actions import PASS
from tests.coach.positions import NAMES, TRAP, careless, mixed_deal, recorded


def test_a_hint_that_turns_out_badly_is_graded_like_any_move_and_owned_up_to():
    view = recorded(TRAP).state.view(0)
    best, played = Candidate(parse_action("2S"), 0.6, 0.5), Candidate(parse_action("3C"), 0.48, 0.2)
    found = grading.Assessment((best, played), played, frozenset(), hinted=True)
    assert found.grade == "mistake"
    assert explanation(view, found, NAMES).english == (
        "The hint suggests this move, but a longer look prefers leading the 2. "
        "Your chance of finishing first fell from about 50% to 20%."
    )


@pytest.mark.parametrize("seed", range(16))
def test_every_grade_is_explained_under_any_rules(seed):
    losses = cycle((0, 0.01, 0.04, 0.1, 0.3))
    for deal in islice(careless(mixed_deal(seed), seed), 0, None, 3):
        if len(actions := deal.legal_actions()) > 1:
            loss = next(losses)
            best, other = Candidate(actions[-2], 1, 0.5), Candidate(actions[-1], 1 - (loss or 0.1), 0.4)
            found = grading.Assessment((best, other), other if loss else best, frozenset(), hinted=False)
            said = str(explanation(deal.view(deal.turn), found, NAMES))
            assert re.fullmatch(r"[A-Z][^{}]*\.", said) and "None" not in said, said
            assert len(said) <= MAX_EXPLANATION


def test_the_verdict_changes_with_the_band_and_only_then():
    said = {(luck_band(n / 100), verdict(Luck(n / 100, 0.5, 0.25), ()).english) for n in range(101)}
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
        in verdict(Luck(0.5, 0.5, 0.25), [GradedMove(0, PASS, PASS, 0, g, (), "") for g in grades]).english
    )
