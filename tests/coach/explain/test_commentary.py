import re
from itertools import cycle, islice

import pytest

from president_gui.coach.advice import MARKED, Assessment, Candidate, Decision
from president_gui.coach.explain.commentary import MAX_EXPLANATION, commented, comparison
from tests.coach.positions import NAMES, careless, mixed_deal


@pytest.mark.parametrize("seed", range(16))
def test_every_grade_is_explained_under_any_rules(seed):
    losses = cycle((0, 0.01, 0.04, 0.1, 0.3))
    for deal in islice(careless(mixed_deal(seed), seed), 0, None, 3):
        if len(actions := deal.legal_actions()) > 1:
            loss = next(losses)
            best, other = Candidate(actions[-2], 1, 0.5), Candidate(actions[-1], 1 - (loss or 0.1), 0.4)
            found = Assessment((best, other), other if loss else best)
            move = commented(Decision(0, deal.view(deal.turn), found.played.action), found, NAMES)
            said = str(move.explanation)
            assert (move.kind is not None) == (move.grade in MARKED)
            assert re.fullmatch(r"[A-Z][^{}]*\.", said) and "None" not in said, said
            assert len(said) <= MAX_EXPLANATION


@pytest.mark.parametrize(
    ("value", "first", "words"),
    [
        (0.8, 0.5, "50% of the time, against 60%"),
        (0.8, 0.598, "of 80, against 90"),
        (0.898, 0.598, "both have a finish score of 90"),
    ],
)
def test_a_runner_up_is_never_compared_by_two_equal_figures(value, first, words):
    deal = next(each for each in careless(mixed_deal(0), 0) if len(each.legal_actions()) > 1)
    best, other = deal.legal_actions()[:2]
    said = comparison(deal.view(deal.turn), Candidate(best, 0.9, 0.6), Candidate(other, value, first))
    assert words in str(said)
