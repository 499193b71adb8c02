"""`president-cli review`: the coach's review of a match file, for its human seats."""

import argparse
import json
import os
import sys
from collections.abc import Iterator

from president_gui.bots.errors import WeightsError
from president_gui.cli.errors import CommandError
from president_gui.cli.show import read_match
from president_gui.coach.advice import Candidate, Review
from president_gui.engine.cards import cards_text
from president_gui.record.match import DealRecord, Match
from president_gui.text.places import ordinal

_METHOD = (
    "Estimates use only what each player could see, and assume expert-like opponents.",
    "Finish score runs from 0 for last to 100 for President.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .president file")
    parser.add_argument("--json", action="store_true", help="print the graded moves as one JSON object")


def run(args: argparse.Namespace) -> int:
    match = read_match(args.file)
    # Before numpy loads: threads only slow matrices this small, and could change how sums are rounded.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if excuse := _nothing_to_review(match):
        print(excuse, file=sys.stderr if args.json else sys.stdout)
    try:
        if args.json:
            print(json.dumps({"moves": list(_json_moves(match))}))
        elif not excuse:
            for line in _report(match):
                print(line, flush=True)
    except WeightsError as error:
        raise CommandError(str(error)) from None
    return 0


def _nothing_to_review(match: Match) -> str | None:
    if not match.humans:
        return "This match has no human seat, so there is nothing to review."
    return None if match.deals else "No cards have been dealt yet, so there is nothing to review."


def _json_moves(match: Match) -> Iterator[dict[str, object]]:
    from president_gui.coach.review import decisions, graded  # late, because it brings in numpy

    for index, deal in enumerate(match.deals):
        views = {number: view for seat in match.humans for number, view in decisions(deal, seat)}
        for number, view in sorted(views.items()):
            move = graded(number, view, deal.actions[number], match.names)
            yield {
                "deal": index,
                "action": number,
                "seat": view.seat,
                "played": str(move.played),
                "best": str(move.best),
                "loss": move.loss,
                "grade": move.grade,
            }


def _report(match: Match) -> Iterator[str]:
    from president_gui.coach.review import review_steps  # late, because it brings in numpy

    for index, deal in enumerate(match.deals, 1):
        for seat in match.humans:
            *_, review = review_steps(deal, seat, match.names)
            yield f"Deal {index}, {match.names[seat]}: {_outcome(deal, seat)}"
            yield from (f"  {line}" for line in _seat_lines(review, deal, seat))
            yield ""
    yield from _METHOD


def _outcome(deal: DealRecord, seat: int) -> str:
    if deal.state.turn is not None:
        return "the deal is unfinished, and is graded as far as it goes."
    return f"finished {ordinal(deal.state.finish_order.index(seat))} of {deal.state.table.players}."


def _seat_lines(review: Review, deal: DealRecord, seat: int) -> Iterator[str]:
    positions = deal.positions()
    # Numbered by the player's own turns, as in the window.
    turns = [number for number, position in enumerate(positions) if position.turn == seat]
    for move in review.moves:
        top = positions[move.number].table.top
        pile = f" on {cards_text(top.cards)}" if top else ""
        cost = "" if move.grade in ("best", "good") else f" (-{move.loss * 100:.0f})"
        yield f"Move {turns.index(move.number) + 1}, {move.played}{pile}: {move.grade}{cost}"
        yield f"  {move.explanation}"
        yield from (f"    {_option(candidate)}" for candidate in move.candidates)
    if review.luck:
        yield f"Luck of the deal: stronger than {review.luck.stronger_than:.0%} of hands in this seat."
    if review.accuracy is not None:
        yield f"Quality of play: {review.accuracy:.0f}% accuracy."
    yield review.verdict


def _option(candidate: Candidate) -> str:
    return f"{candidate.action!s:<12} finish score {candidate.value * 100:3.0f}, first {candidate.first:4.0%}"
