from dataclasses import replace

from president_gui.coach.advice import Candidate, GradedMove, Luck, Review, TurningPoint
from president_gui.coach.report import people, report, sittings
from president_gui.engine.actions import PASS
from president_gui.record import changes
from president_gui.record.match import Seat, Upcoming
from president_gui.text import later
from tools import samples

WORDS = later("Pass")
MATCH = samples.played(samples.seats_of(4), 3)


def move(number, loss=0.0, kind=None):
    options = (Candidate(PASS, 0.6, 0), Candidate(PASS, 0.6 - (loss or 0.1), 0))
    return GradedMove(number, PASS, PASS, loss, "mistake" if kind else "best", options, WORDS, kind)


def review(*moves, hand=0.5, swing=None):
    turn = swing and TurningPoint(
        moves[0].number, 1, "bad luck" if swing < 0 else "good luck", 0.5, 0.5 + swing, WORDS
    )
    return Review(moves, len(moves), Luck(0.5, hand, 0), done=True, turning_point=turn)


def test_luck_is_the_hand_and_play_is_the_choices():
    found = report(MATCH, 0, {0: review(move(1, 0.2), hand=1), 1: review(move(1), hand=0)})
    kind, unkind, unread = found.lines
    assert (kind.luck, unkind.luck, unread.luck, found.waiting) == (1.5, -1.5, None, 1)
    assert kind.play < 0 < unkind.play
    assert [line.place for line in found.lines] == [order.index(0) for order in MATCH.results]


def test_an_assisted_deal_is_shown_but_not_rated():
    match = MATCH.with_last_deal(replace(MATCH.deals[-1], assisted=frozenset({0})))
    found = report(match, 0, dict.fromkeys(range(3), review(move(1))))
    assert (len(found.lines), len(found.performances), found.lines[-1].assisted) == (3, 2, True)


def test_the_habit_is_the_commonest_named_kind_at_its_worst():
    vague = [move(number, 0.3, "judgement") for number in range(3)]
    reviews = {
        0: review(*vague, move(5, 0.1, "split"), move(6, 0.25, "lead")),
        2: review(move(7, 0.2, "split")),
    }
    kind, times, worst = report(MATCH, 0, reviews).habit
    assert (kind, times, worst.deal, worst.move.number) == ("split", 2, 2, 7)
    assert report(MATCH, 0, {0: review(*vague)}).habit.kind == "judgement"
    assert report(MATCH, 0, {0: review(move(1))}).habit is None


def test_the_turning_point_is_the_greatest_swing_that_came_to_something():
    match = samples.as_president(samples.played(samples.seats_of(8), 4, seed=2))
    (seat,) = match.humans
    lost = next(deal for deal, order in enumerate(match.results) if order[0] != seat)
    reviews = {lost: review(move(1), swing=-0.2), 3: review(move(4), swing=-0.5)}
    assert report(match, seat, reviews).turning_point[0].deal == lost


def test_a_player_is_followed_as_seats_close_up():
    match = samples.played(
        (Seat("Maple", "easy"), Seat("Ann"), Seat("Otto", "easy"), Seat("Reed", "easy")), 1
    )
    match = changes.with_upcoming(match, Upcoming(leaving=frozenset({0}))).with_next_deal()
    assert sittings(match, 1) == [(0, 1)]
    while (deal := match.deals[-1].state).turn is not None:
        match = match.after(deal.legal_actions()[0])
    assert (people(match), sittings(match, 1)) == ({1: "Ann"}, [(0, 1), (1, 0)])
