"""What to say of a deal as a whole."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from president_gui.coach.advice import (
    MARKED,
    Candidate,
    GradedMove,
    Luck,
    TurningPoint,
    listed_moves,
    luck_band,
)
from president_gui.coach.explain.phrases import rival_name
from president_gui.engine.events import Played
from president_gui.record.match import DealRecord
from president_gui.text import Message, later, later_count, together
from president_gui.text.formats import out_of_100

Cause = Literal["mistake", "bad luck", "good luck"]

_LEAST_FORTUNE, _LEAST_MISTAKE = 0.15, 0.08  # a smaller swing is the ordinary run of a deal
# Mistakes count most, since a player can learn from them, and then bad luck more than good.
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
        swings = [swing for swing in swings if swing.cause != "bad luck"]  # the player won anyway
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
        event = later("The turning point was move {move}.", move=move)
    elif swing.cause == "good luck":
        event = later("The deal turned your way after move {move}.", move=move)
    else:
        event = _misfortune(record, seat, names, swing, move)
    return Message(together, event, change(*swing.figures, in_chance=swing.in_chance))


def change(before: float, after: float, *, in_chance: bool) -> Message:
    """A rise or fall in the chance of finishing first, or else in the finish score."""
    low, high = sorted((out_of_100(before), out_of_100(after)))
    if after > before:
        if in_chance:
            return later(
                "Your chance of finishing first rose from about {low}% to {high}%.", low=low, high=high
            )
        return later("Your finish score rose from about {low} to {high}.", low=low, high=high)
    if in_chance:
        return later("Your chance of finishing first fell from about {high}% to {low}%.", high=high, low=low)
    return later("Your finish score fell from about {high} to {low}.", high=high, low=low)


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
        return later(
            "{rival} turned the deal by going out after move {move}.",
            move=move,
            rival=rival_name(names, min(ahead)[1]),
        )
    on_top = start.table.top is not None and start.table.top.seat == seat
    if on_top and plays and plays[0].seat != seat and _answers(record, swing.number):
        return later(
            "{rival} turned the deal by having an answer to move {move}.",
            move=move,
            rival=rival_name(names, plays[0].seat),
        )
    return later("The deal turned against you after move {move}.", move=move)


def _answers(record: DealRecord, number: int) -> bool:
    """Whether the next play after this one went on top of it."""
    later = zip(record.positions()[number + 1 :], record.actions[number + 1 :], strict=False)
    return next(bool(deal.table.pile) for deal, action in later if action.kind == "play")


def verdict(luck: Luck, moves: Sequence[GradedMove], turn: TurningPoint | None) -> Message:
    """One sentence on the cards and one on the play."""
    cards = (
        later("The cards were against you."),
        later("The cards were on the weak side."),
        later("The cards were about average."),
        later("The cards were on the strong side."),
        later("The cards were kind."),
    )[luck_band(luck.stronger_than)]
    return Message(together, cards, _play_verdict(moves, turn))


def _play_verdict(moves: Sequence[GradedMove], turn: TurningPoint | None) -> Message:
    grades = [move.grade for move in moves]
    if not moves:
        return later("You had no choices to make.")
    if serious := grades.count("mistake") + grades.count("blunder"):
        return later_count(
            "One costly move is worth a second look.",
            "There are {count} costly moves to learn from.",
            serious,
        )
    if slips := grades.count("inaccuracy"):
        return later_count("You made only one small slip.", "You made only small slips.", slips)
    if turn and turn.cause == "bad luck":
        return later("You made no slip, but luck turned after move {move}.", move=turn.move)
    return later("You played them without a slip.")
