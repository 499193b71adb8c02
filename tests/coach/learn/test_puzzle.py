from fractions import Fraction
from functools import cache

import pytest

from president_gui.coach.learn.curriculum import PUZZLES
from president_gui.coach.learn.exercise import Attempt
from president_gui.engine import parse_action
from tests.bots.solver.brute_force import is_sure, layout_of

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def defended(attempt):
    while attempt.outcome is None and attempt.deal.turn != 0:
        attempt = attempt.after(attempt.opponent_action())
    return attempt


@cache
def choices(attempt):
    """Each legal action, whether it is sure against every layout, and what the defence makes of it."""
    view, actual = attempt.deal.view(0), frozenset([layout_of(attempt.deal.rules, attempt.deal.hands)])
    found = []
    for action in view.legal_actions():
        sure = is_sure(view, action, actual)
        assert not sure or is_sure(view, action), f"{action} would win by luck"
        found.append((action, sure, defended(attempt.after(action))))
    return found


def winning_positions(attempt):
    if attempt.outcome is None:
        yield attempt
        for _, sure, following in choices(attempt):
            if sure:
                yield from winning_positions(following)


def chance_at_random(attempt):
    if attempt.outcome:
        return Fraction(attempt.outcome == "solved")
    options = choices(attempt)
    return sum(chance_at_random(following) for _, sure, following in options if sure) / len(options)


@each_puzzle
def test_exactly_one_first_move_wins_against_every_layout(puzzle):
    verdicts = [sure for _, sure, _ in choices(Attempt.begin(puzzle))]
    assert verdicts.count(True) == 1
    assert False in verdicts


@each_puzzle
def test_the_hint_is_always_a_sure_move_and_sure_moves_solve_it(puzzle):
    for attempt in winning_positions(Attempt.begin(puzzle)):
        sure_moves = {action: following for action, sure, following in choices(attempt) if sure}
        assert attempt.suggestion() in sure_moves
        assert 0 < len(attempt.instruction.english) <= 170
        for following in sure_moves.values():
            assert (following.outcome, following.closing) in [(None, None), ("solved", puzzle.idea)]


@each_puzzle
def test_every_wrong_move_is_allowed_and_then_punished(puzzle):
    for attempt in winning_positions(Attempt.begin(puzzle)):
        for action, sure, lost in choices(attempt):
            assert attempt.objection(action) is None
            if not sure:
                while lost.outcome is None:
                    assert lost.suggestion() is None
                    best = max(lost.deal.legal_actions(), key=lambda a: (len(a.cards), a.ranks))
                    lost = defended(lost.after(best))
                assert lost.outcome == "failed"


def test_there_are_enough_and_they_get_harder():
    chances = [chance_at_random(Attempt.begin(puzzle)) for puzzle in PUZZLES]
    assert len(chances) >= 24
    assert chances == sorted(chances, reverse=True)
    assert chances[-1] * 100 < chances[0]


def test_a_failure_names_the_move_that_lost():
    attempt = Attempt.begin(next(puzzle for puzzle in PUZZLES if puzzle.id == "better-apart"))
    assert "you passed on turn 1" in defended(attempt.after(parse_action("pass"))).closing.english
    attempt = defended(attempt.after(attempt.suggestion()))
    attempt = defended(attempt.after(attempt.deal.legal_actions()[0]))
    assert "you played a single 7 on turn 2" in attempt.closing.english
