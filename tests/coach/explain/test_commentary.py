import re
from itertools import cycle, islice

import pytest

from president_gui.coach.advice import MARKED, Analysis, Assessment, Candidate, Decision, Luck
from president_gui.coach.explain.commentary import commented, compared, comparison, verdict
from president_gui.engine import parse_action
from tests.coach.positions import MAX_EXPLANATION, NAMES, careless, mixed_deal, recorded


@pytest.mark.parametrize("seed", range(16))
def test_every_grade_is_explained_under_any_rules(seed):
    losses = cycle((0, 0.005, 0.02, 0.04, 0.1, 0.3))
    for deal in islice(careless(mixed_deal(seed), seed), 0, None, 3):
        if len(actions := deal.legal_actions()) > 1:
            loss = next(losses)
            best, other = Candidate(actions[-2], 0.5), Candidate(actions[-1], 0.5 - (loss or 0.1))
            found = Assessment.of(deal.table, (best, other), other if loss else best, False)
            move = commented(Decision(0, deal.view(deal.turn), found.played.action), found, NAMES)
            said = str(move.explanation)
            assert (move.kind is not None) == (move.grade in MARKED)
            assert re.fullmatch(r"[A-Z][^{}]*\.", said) and "None" not in said, said
            assert len(said) <= MAX_EXPLANATION
            if shown := move.evidence:
                view = deal.view(deal.turn)
                assert set(sum(shown.groups, ())) <= set(view.unseen if shown.threat else view.hand)


VIEW = recorded(["4C 7C QC", "5D KD", "6H AH", "8S 9S"]).state.view(0)


def graded(card, loss):
    best, played = Candidate(parse_action("QC"), 0.5), Candidate(parse_action(card), 0.5 - loss)
    return commented(
        Decision(0, VIEW, played.action), Assessment.of(VIEW.table, (best, played), played, False), NAMES
    )


@pytest.mark.parametrize(
    ("loss", "words"), [(0.005, "about as good"), (0.02, "a little worse"), (0.05, "clearly worse")]
)
def test_the_runner_up_is_described_as_it_would_be_graded(loss, words):
    assert words in str(comparison(VIEW, *graded("4C", loss).assessment.candidates))


@pytest.mark.parametrize(
    ("loss", "words"),
    [(0.2, "worse than"), (0.1, "about as good"), (0.05, "a better move still"), (0, "It is the best move")],
)
def test_a_second_try_is_compared_with_the_first(loss, words):
    assert words in str(compared(VIEW, graded("4C", 0.1), graded("7C", loss)))


@pytest.mark.parametrize(
    ("hand", "losses", "words"),
    [
        (0.1, [0.005], "weak cards, and no choice"),
        (0.5, [0.01, 0.02], "average cards, and played them well"),
        (0.9, [0.2, 0.2], "strong cards, and could have got much more"),
    ],
)
def test_the_verdict_agrees_with_the_grades(hand, losses, words):
    assert words in str(
        verdict(Analysis(Luck(hand, 0.5), tuple(graded("4C", loss).assessment for loss in losses)))
    )
