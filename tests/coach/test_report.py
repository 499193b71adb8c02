from dataclasses import replace

from president_gui.coach.advice import Assessment, Candidate, GradedMove, Luck, Review, listed_moves
from president_gui.coach.report import people, report, sittings
from president_gui.engine.actions import PASS
from president_gui.record import changes
from president_gui.record.match import Seat, Upcoming
from president_gui.text import later
from tools import samples

WORDS = later("Pass")
MATCH = samples.played(samples.seats_of(4), 3)


def move(deal, at, loss=0.0, kind=None, value=0.6, match=MATCH, seat=0):
    """The seat's move `at`, counted from 0."""
    best, other = Candidate(PASS, value), Candidate(PASS, value - (loss or 0.1))
    found = Assessment((best, other), other if loss else best, 0.1)
    return GradedMove(listed_moves(match.deals[deal], seat)[at], PASS, found, WORDS, kind)


def review(*moves, hand=0.5):
    return Review(moves, len(moves), Luck(0.5, hand), WORDS)


def test_luck_is_the_hand_and_play_is_the_choices():
    found = report(MATCH, 0, {0: review(move(0, 0, 0.2, "lead"), hand=1), 1: review(move(1, 0), hand=0)})
    kind, unkind, unread = found.lines
    assert (kind.luck, unkind.luck, unread.luck, found.waiting) == (1.5, -1.5, None, 1)
    assert kind.play < 0 < unkind.play
    assert [line.place for line in found.lines] == [order.index(0) for order in MATCH.results]


def test_an_assisted_deal_is_shown_but_not_rated():
    match = MATCH.with_last_deal(replace(MATCH.deals[-1], assisted=frozenset({0})))
    found = report(match, 0, {deal: review(move(deal, 0)) for deal in range(3)})
    assert (len(found.lines), len(found.performances), found.lines[-1].assisted) == (3, 2, True)


def test_the_lesson_and_the_habit_prefer_a_mistake_that_has_a_reason():
    vague = [move(0, at, 0.3, "judgement") for at in range(2)]
    reviews = {
        0: review(*vague, move(0, 2, 0.1, "split"), move(0, 3, 0.25, "lead")),
        2: review(move(2, 1, 0.2, "split")),
    }
    found = report(MATCH, 0, reviews)
    kind, times, worst = found.habit
    assert (kind, times, worst.deal, worst.listed_as) == ("split", 2, 2, 2)
    assert (found.lesson.deal, found.lesson.listed_as) == (0, 4)
    assert report(MATCH, 0, {0: review(*vague)}).habit.kind == "judgement"
    assert report(MATCH, 0, {0: review(move(0, 0))})[1::2] == (None, None)


def test_no_fall_is_the_turning_point_of_a_deal_that_was_won():
    match = samples.as_president(samples.played(samples.seats_of(8), 4, seed=2))
    (seat,) = match.humans
    lost = next(deal for deal, order in enumerate(match.results) if order[0] != seat)
    reviews = {
        deal: review(move(deal, 0, loss, "lead", 1, match, seat)) for deal, loss in ((lost, 0.2), (3, 0.5))
    }
    assert report(match, seat, reviews).turning_point.moment.deal == lost


def test_a_player_is_followed_as_seats_close_up():
    match = samples.played(
        (Seat("Maple", "easy"), Seat("Ann"), Seat("Otto", "easy"), Seat("Reed", "easy")), 1
    )
    match = changes.with_upcoming(match, Upcoming(leaving=frozenset({0}))).with_next_deal()
    assert sittings(match, 1) == [(0, 1)]
    while (deal := match.deals[-1].state).turn is not None:
        match = match.after(deal.legal_actions()[0])
    assert (people(match), sittings(match, 1)) == ({1: "Ann"}, [(0, 1), (1, 0)])
