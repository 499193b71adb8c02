"""What to say of a deal as a whole."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from president_gui.coach.advice import MARKED, Candidate, GradedMove, Luck, TurningPoint, luck_band
from president_gui.coach.analysis.decisions import listed_moves
from president_gui.engine.events import Played
from president_gui.record.match import DealRecord
from president_gui.text import Message
from president_gui.text.coach import review, summary
from president_gui.text.coach.particulars import rival_name

Cause = Literal["mistake", "bad luck", "good luck"]

_LEAST_FORTUNE, _LEAST_MISTAKE = 0.15, 0.08  # a smaller swing is the ordinary run of a deal
# A player can learn from a mistake, and wonders more at a fall than at a rise.
CAUSE_WEIGHTS: dict[Cause, float] = {"mistake": 2, "bad luck": 1, "good luck": 0.4}


class _Swing(NamedTuple):
    number: int
    until: int  # the seat's next decision, or the end of the deal
    cause: Cause
    before: Candidate
    after: Candidate

    @property
    def in_chance(self) -> bool:
        """Whether the chance of finishing first shows it better than the finish score does."""
        fall, loss = self.before.first - self.after.first, self.before.value - self.after.value
        # A gamble can raise that chance and still be a mistake.
        return fall >= loss if self.cause == "mistake" else abs(fall) >= abs(loss)

    @property
    def figures(self) -> tuple[float, float]:
        before, after = self.before, self.after
        return (before.first, after.first) if self.in_chance else (before.value, after.value)

    @property
    def size(self) -> float:
        return abs(self.figures[1] - self.figures[0])


def turning_point(
    record: DealRecord, seat: int, names: Sequence[str], moves: Sequence[GradedMove]
) -> TurningPoint | None:
    swings = list(_swings(record, seat, moves))
    if record.state.table.places[seat] == 0:
        swings = [swing for swing in swings if swing.cause != "bad luck"]  # it came to nothing
    if not swings:
        return None
    swing = max(swings, key=lambda swing: CAUSE_WEIGHTS[swing.cause] * swing.size)
    move = listed_moves(record, seat).index(swing.number) + 1
    story = _story(record, seat, names, swing, move)
    return TurningPoint(swing.number, move, swing.cause, swing.before.value, swing.after.value, story)


def _swings(record: DealRecord, seat: int, moves: Sequence[GradedMove]) -> Iterator[_Swing]:
    table = record.state.table
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        played = next(option for option in move.candidates if option.action == move.played)
        if move.grade in MARKED and move.loss >= _LEAST_MISTAKE:
            yield _Swing(move.number, move.number, "mistake", move.candidates[0], played)
        if following:
            until, after = following.number, following.candidates[0]
        elif (place := table.places[seat]) is not None:
            value = round(1 - place / (table.players - 1), 3)
            until, after = len(record.actions), Candidate(move.played, value, float(place == 0))
        else:
            continue
        swing = _Swing(move.number, until, "good luck", played, after)
        if swing.size >= _LEAST_FORTUNE:
            yield swing._replace(cause="bad luck") if swing.figures[1] < swing.figures[0] else swing


def _story(record: DealRecord, seat: int, names: Sequence[str], swing: _Swing, move: int) -> Message:
    if swing.cause == "mistake":
        event = summary.own_move(move)
    elif swing.cause == "good luck":
        event = summary.good_luck(move)
    else:
        event = _misfortune(record, seat, names, swing, move)
    before, after = swing.figures
    figures: Callable[[float, float], Message]
    if after > before:
        figures = summary.chance_rose if swing.in_chance else summary.score_rose
    else:
        figures = review.chance_fell if swing.in_chance else review.score_fell
    return review.both(event, figures(before, after))


def _misfortune(record: DealRecord, seat: int, names: Sequence[str], swing: _Swing, move: int) -> Message:
    """Who did the damage, where that is plain."""
    positions = record.positions()
    start, end = positions[swing.number + 1], positions[swing.until]
    plays = [event for event in end.events[len(start.events) :] if isinstance(event, Played)]
    ahead = [
        (place, rival)
        for rival, place in enumerate(end.table.places)
        if place is not None and start.table.places[rival] is None and rival != seat
    ]
    if ahead and min(ahead)[0] == start.table.free_places[0]:
        return summary.rival_went_out(move, rival_name(names[min(ahead)[1]]))
    on_top = start.table.top is not None and start.table.top.seat == seat
    if on_top and plays and plays[0].seat != seat and _answers(record, swing.number):
        return summary.rival_answered(move, rival_name(names[plays[0].seat]))
    return summary.bad_luck(move)


def _answers(record: DealRecord, number: int) -> bool:
    """Whether the next play after this one went on top of it."""
    later = zip(record.positions()[number + 1 :], record.actions[number + 1 :], strict=False)
    return next(bool(deal.table.pile) for deal, action in later if action.kind == "play")


def verdict(luck: Luck, moves: Sequence[GradedMove], turn: TurningPoint | None) -> Message:
    """One sentence on the cards and one on the play."""
    return review.both(summary.cards_dealt(luck_band(luck.stronger_than)), _play_verdict(moves, turn))


def _play_verdict(moves: Sequence[GradedMove], turn: TurningPoint | None) -> Message:
    grades = [move.grade for move in moves]
    if not moves:
        return summary.no_choices()
    if serious := grades.count("mistake") + grades.count("blunder"):
        return summary.costly_moves(serious)
    if slips := grades.count("inaccuracy"):
        return summary.small_slips(slips)
    return summary.unlucky(turn.move) if turn and turn.cause == "bad luck" else summary.no_slip()
