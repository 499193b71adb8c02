"""Hints and grades: fair, repeatable, and right where the answer is plain."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from president_gui.cli.show import read_match
from president_gui.coach.advice import decisions
from president_gui.coach.hint import hint
from president_gui.coach.review import graded, partial_review
from president_gui.coach.review import review as whole_review
from president_gui.engine import parse_action
from president_gui.engine.cards import cards_text
from tests.coach.positions import (
    MAX_EXPLANATION,
    NAMES,
    TRAP,
    careless,
    forget,
    house_deal,
    mixed_deal,
    recorded,
    sample_lightly,
    with_other_secrets,
)
from tests.record.matches import FIXTURES


def review(record, seat=0):
    return whole_review(record, seat, NAMES)


def moves_of(record, seat=0):
    """Those of the review, without the time that it spends on the luck of the deal."""
    return [graded(*choice, NAMES) for choice in decisions(record, seat)]


@pytest.mark.parametrize("players", range(3, 9))
def test_a_whole_deal_under_house_rules(players, monkeypatch):
    sample_lightly(monkeypatch)
    record, seat = house_deal(players), players // 2
    positions, counts = record.positions(), range(len(decisions(record, seat)))
    steps = [*(partial_review(record, seat, NAMES, count) for count in counts), review(record, seat)]
    turns = [number for number, deal in enumerate(positions) if deal.turn == seat]
    choices = [number for number in turns if len(positions[number].legal_actions()) > 1]

    assert choices and [move.number for move in steps[-1].moves] == choices
    assert [step.done for step in steps] == [False] * len(choices) + [True]
    assert all(step.moves == steps[-1].moves[:count] for count, step in enumerate(steps))
    assert all(step.decisions == len(choices) for step in steps)
    assert 0 < steps[-1].luck.stronger_than < 1
    for move in steps[-1].moves:
        deal, figures = (
            positions[move.number],
            {option.action: option for option in move.assessment.candidates},
        )
        values = [option.value for option in move.assessment.candidates]
        assert (
            move.played == record.actions[move.number] and move.best == move.assessment.candidates[0].action
        )
        assert values == sorted(values, reverse=True)
        assert move.loss == pytest.approx(values[0] - figures[move.played].value)
        assert (move.grade == "best") == (move.played == move.best) == (move.loss == 0)
        assert move.explanation.english.endswith(".") and len(move.explanation.english) <= MAX_EXPLANATION
        for action, value in move.assessment.candidates:
            assert deal.view(seat).refusal(action) is None
            assert 0 <= value <= 1
    for number in turns:
        assert hint(positions[number].view(seat), NAMES).action in positions[number].legal_actions()


@pytest.mark.parametrize("players", (4, 7))
def test_hidden_cards_change_no_hint_and_no_grade(players, monkeypatch):
    sample_lightly(monkeypatch, hasty=players > 4)
    whole = house_deal(players, seed=1)
    choices = [n for n, deal in enumerate(whole.positions()) if len(deal.legal_actions()) > 1]
    record = whole.rewound(choices[players] + 1)
    seat = record.positions()[-2].turn
    other = with_other_secrets(record, seat)

    mine = review(record, seat), hint(record.positions()[-2].view(seat))
    forget()
    assert (review(other, seat), hint(other.positions()[-2].view(seat))) == mine and mine[0].moves


def test_what_happens_next_changes_no_grade(monkeypatch):
    sample_lightly(monkeypatch, hasty=False)
    hands = ["3C 8C AS", "5D 9D KD", "4H TH 2H"]
    lucky, unlucky = recorded(hands, "8C", "pass", "pass"), recorded(hands, "8C", "KD", "2H")
    moves = review(lucky).moves
    forget()
    assert review(unlucky).moves == moves != ()


def test_forced_moves_are_not_graded():
    record = recorded(["KC 4C", "3D 5D", "6H 7H"], "KC", "pass", "pass", "4C")
    assert [move.number for move in review(record).moves] == [0]
    passer = review(record, 1)
    assert (passer.moves, passer.performance.accuracy) == ((), None) and "no choice" in passer.verdict.english


def test_throwing_away_a_certain_win_is_a_blunder():
    (move,) = review(recorded(TRAP, "3C")).moves
    assert (move.grade, str(move.best)) == ("blunder", "2S") and move.loss == 0.5
    assert "Bo had only one card left and could not beat the 2" in move.explanation.english
    assert [(move.grade, move.loss) for move in review(recorded(TRAP, "2S")).moves] == [("best", 0)]


def test_wasting_the_best_cards_of_a_full_hand_is_marked():
    hands = [
        "3C 4C 5C 6C 7C 8C 9C TC JC 2C 2D 2H 2S",
        *(
            " ".join(rank + suit for rank in "3456789TJQKA") + f" {extra}C"
            for suit, extra in zip("DHS", "QKA", strict=True)
        ),
    ]
    (move,) = moves_of(recorded(hands, "2C 2D 2H 2S"))
    assert move.grade == "blunder"


def test_play_still_counts_after_first_place_has_gone():
    (move,) = review(recorded(["2H", *TRAP], "2H", "pass", "pass", "pass", "3C"), 1).moves
    assert move.grade == "blunder" and move.assessment.candidates[0].value == 0.667


def test_a_lost_position_is_neither_marked_nor_praised():
    (move,) = review(recorded(["2H", "3C 4C 5C", "2S"], "2H", "pass", "pass", "5C"), 1).moves
    assert not move.assessment.stakes and "no choice looked likely" in move.explanation.english


def test_the_suits_chosen_make_no_difference():
    hands = ["4C 4S 9C", "5D 6D KD", "7H TH AH"]
    clubs, spades = (moves_of(recorded(hands, card))[0] for card in ("4C", "4S"))
    assert [option[1:] for option in clubs.assessment.candidates] == [
        option[1:] for option in spades.assessment.candidates
    ]
    assert parse_action("4C") not in [option.action for option in spades.assessment.candidates]


def test_a_hint_out_of_turn_is_refused():
    with pytest.raises(ValueError, match="whose turn it is"):
        hint(recorded(TRAP).state.view(1))


def test_a_deal_that_is_thrown_away_is_not_praised():
    record = read_match(str(FIXTURES / "careless-play-praised.president")).deals[2]
    found = review(record)
    assert found.performance.accuracy < 40 and "much more out of them" in found.verdict.english


def test_a_reason_pictures_the_unseen_cards():
    record = read_match(str(FIXTURES / "reason-that-does-not-teach.president")).deals[0]
    move = graded(*decisions(record, 0)[10], NAMES)
    assert "keeps the 2 to win the lead back" in move.explanation.english
    assert [cards_text(group) for group in move.evidence.groups] == ["JC JD JH JS", "QC QD QH"]


def test_the_window_can_read_a_stored_review_without_numpy():
    code = "import sys, president_gui.storage.analyses; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


@pytest.mark.parametrize(("file", "deal"), [(1, 2), (2, 1)])
def test_a_hinted_move_is_never_marked_down(file, deal, monkeypatch):
    """In these deals every hint was followed, and yet moves were marked."""
    sample_lightly(monkeypatch)
    record = read_match(str(FIXTURES / f"hints-marked-down-{file}.president")).deals[deal]
    choices = decisions(record, record.people[0])
    hints = [hint(view).action for _, view, _ in choices]
    forget()
    moves = [
        graded(number, view, action, NAMES) for (number, view, _), action in zip(choices, hints, strict=True)
    ]
    assert {(move.grade, move.loss) for move in moves} == {("best", 0)}
    for move, action in zip(review(record, record.people[0]).moves, hints, strict=True):
        assert move.grade == "best" or move.best == action


@pytest.mark.parametrize("seed", range(12))
def test_any_play_under_any_rules_is_graded_against_the_hint(seed, monkeypatch):
    """Not only the listed actions: any suits, and a joker standing for anything."""
    sample_lightly(monkeypatch, hasty=False)
    chooser = random.Random(seed)
    late = [deal for deal in careless(mixed_deal(seed), seed) if len(deal.legal_actions()) > 1][-12:]
    for deal in chooser.sample(late, min(2, len(late))):
        view = deal.view(deal.turn)
        plays = [] if view.table.debts else view.every_play()
        suggested = hint(view, NAMES)
        move = graded(0, view, chooser.choice([*plays, *view.legal_actions()]), NAMES)
        assert move.best in (move.played, suggested.action)
        assert graded(0, view, suggested.action, NAMES).loss == 0
        assert len(suggested.reason.english) <= MAX_EXPLANATION >= len(suggested.comparison.english)
