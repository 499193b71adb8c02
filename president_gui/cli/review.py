"""`president-cli review`: the coach's review of a match file, for its human seats."""

import argparse
import json
import os
import sys
from collections.abc import Iterator

from president_gui.arguments import CommandError
from president_gui.bots.bot import WeightsError
from president_gui.cli.show import read_match
from president_gui.coach.advice import GradedMove, Review, expected_place, listed_moves
from president_gui.coach.review import review
from president_gui.engine.actions import Action
from president_gui.engine.cards import cards_text
from president_gui.record.match import DealRecord, Match
from president_gui.text import say
from president_gui.text.places import ordinal
from president_gui.text.report import grade_name, place_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=say("a .president file"))
    parser.add_argument("--json", action="store_true", help=say("print the graded moves as one JSON object"))


def run(args: argparse.Namespace) -> int:
    match = read_match(args.file)
    if _is_secret(match):
        print(
            say("The last deal is unfinished, so it is left out to keep its hands secret."), file=sys.stderr
        )
    # Before numpy loads: threads only slow matrices this small, and could change how sums are rounded.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if excuse := _nothing_to_review(match):
        print(excuse, file=sys.stderr if args.json else sys.stdout)
    try:
        if args.json:
            print(json.dumps(_json(match)))
        elif not excuse:
            for line in _report(match):
                print(line, flush=True)
    except WeightsError as error:
        raise CommandError(str(error.message)) from None
    return 0


def _is_secret(match: Match) -> bool:
    """Whether friends still hold cards. A review names them, even in the moves that were not made."""
    return len(match.deals) > len(match.results) and len(match.deals[-1].people) > 1


def _reviewed_deals(match: Match) -> tuple[DealRecord, ...]:
    return match.deals[:-1] if _is_secret(match) else match.deals


def _nothing_to_review(match: Match) -> str | None:
    if not (match.humans or any(deal.people for deal in match.deals)):
        return say("This match has no human seat, so there is nothing to review.")
    if not match.deals:
        return say("No cards have been dealt yet, so there is nothing to review.")
    return None if _reviewed_deals(match) else say("No deal is finished yet, so there is nothing to review.")


def _json(match: Match) -> dict[str, object]:
    moves: list[dict[str, object]] = []
    deals: list[dict[str, object]] = []
    for index, deal in enumerate(_reviewed_deals(match)):
        reviews = {seat: review(deal, seat, match.as_of(index).rival_names) for seat in deal.people}
        graded = {move.number: (seat, move) for seat, found in reviews.items() for move in found.moves}
        moves += [
            {
                "deal": index,
                "action": number,
                "seat": seat,
                "played": str(move.played),
                "best": str(move.best),
                "loss": move.loss,
                "grade": move.grade,
            }
            for number, (seat, move) in sorted(graded.items())
        ]
        deals += [
            {"deal": index, "seat": seat, "accuracy": found.performance.accuracy}
            for seat, found in reviews.items()
        ]
    return {"moves": moves, "deals": deals}


def _report(match: Match) -> Iterator[str]:
    for index, deal in enumerate(_reviewed_deals(match), 1):
        table = match.as_of(index - 1)
        for seat in deal.people:
            found = review(deal, seat, table.rival_names)
            yield _heading(index, deal, seat, table.shown_names[seat])
            yield from (f"  {line}" for line in _seat_lines(found, deal, seat))
            yield ""
    yield say("Estimates use only what each player could see, and assume expert-like opponents.")


def _heading(number: int, deal: DealRecord, seat: int, name: str) -> str:
    if deal.state.turn is not None:
        return say(
            "Deal {number}, {name}: the deal is unfinished, and is graded as far as it goes.",
            number=number,
            name=name,
        )
    return say(
        "Deal {number}, {name}: finished {place} of {players}.",
        number=number,
        name=name,
        place=ordinal(deal.state.finish_order.index(seat)),
        players=deal.state.table.players,
    )


def _seat_lines(review: Review, deal: DealRecord, seat: int) -> Iterator[str]:
    positions = deal.positions()
    turns = listed_moves(deal, seat)
    for move in review.moves:
        top = positions[move.number].table.top
        yield _move(turns.index(move.number) + 1, move, top.action if top else None)
        yield f"  {move.explanation}"
        if move.evidence:
            yield f"  {move.evidence.caption} {', '.join(map(cards_text, move.evidence.groups))}"
        for action, value in move.assessment.candidates if move.assessment.stakes else ():
            yield f"    {action!s:<12} {place_words(expected_place(value, len(deal.seats)))}"
    yield str(review.verdict)
    if (accuracy := review.performance.accuracy) is not None:
        yield say("Quality of play: {accuracy}% accuracy.", accuracy=round(accuracy))


def _move(number: int, move: GradedMove, pile: Action | None) -> str:
    """Actions are written as in the match file."""
    action, grade = move.played, grade_name(move.grade, move.assessment.stakes > 0)
    if pile:
        return say(
            "Move {number}, {action} on {pile}: {grade}",
            pile=pile,
            number=number,
            action=action,
            grade=grade,
        )
    return say("Move {number}, {action}: {grade}", number=number, action=action, grade=grade)
