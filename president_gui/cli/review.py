"""`president-cli review`: the coach's review of a match file, for its human seats."""

import argparse
import json
import os
import sys
from collections.abc import Iterator

from president_gui.arguments import CommandError
from president_gui.bots.bot import WeightsError
from president_gui.cli.show import read_match
from president_gui.coach.advice import Candidate, GradedMove, Review, decisions, listed_moves
from president_gui.coach.review import graded, review
from president_gui.engine.actions import Action
from president_gui.record.match import DealRecord, Match
from president_gui.text import say, say_as
from president_gui.text.formats import out_of_100
from president_gui.text.places import ordinal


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
            print(json.dumps({"moves": list(_json_moves(match))}))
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


def _json_moves(match: Match) -> Iterator[dict[str, object]]:
    for index, deal in enumerate(_reviewed_deals(match)):
        choices = {choice.number: choice for seat in deal.people for choice in decisions(deal, seat)}
        names = match.as_of(index).rival_names
        for number, view, played in map(choices.__getitem__, sorted(choices)):
            move = graded(number, view, played, names)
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
    for index, deal in enumerate(_reviewed_deals(match), 1):
        table = match.as_of(index - 1)
        for seat in deal.people:
            found = review(deal, seat, table.rival_names)
            yield _heading(index, deal, seat, table.shown_names[seat])
            yield from (f"  {line}" for line in _seat_lines(found, deal, seat))
            yield ""
    yield say("Estimates use only what each player could see, and assume expert-like opponents.")
    yield say("Finish score runs from 0 for last to 100 for President.")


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
        yield from (f"    {_option(candidate)}" for candidate in move.candidates)
    if review.luck:
        share = out_of_100(review.luck.stronger_than)
        yield say("Luck of the deal: stronger than {share}% of hands in this seat.", share=share)
    if review.accuracy is not None:
        yield say("Quality of play: {accuracy}% accuracy.", accuracy=round(review.accuracy))
    if review.verdict:
        yield str(review.verdict)
    if review.turning_point:
        yield str(review.turning_point.story)


def _move(number: int, move: GradedMove, pile: Action | None) -> str:
    """Actions are written as in the match file."""
    action, grade = move.played, _grade(move)
    if pile:
        return say(
            "Move {number}, {action} on {pile}: {grade}",
            pile=pile,
            number=number,
            action=action,
            grade=grade,
        )
    return say("Move {number}, {action}: {grade}", number=number, action=action, grade=grade)


def _grade(move: GradedMove) -> str:
    loss = out_of_100(move.loss)
    return {
        "best": say_as("grade", "best"),
        "good": say_as("grade", "little at stake") if move.lost_cause else say_as("grade", "good"),
        "inaccuracy": say_as("grade", "inaccuracy (-{loss})", loss=loss),
        "mistake": say_as("grade", "mistake (-{loss})", loss=loss),
        "blunder": say_as("grade", "blunder (-{loss})", loss=loss),
    }[move.grade]


def _option(candidate: Candidate) -> str:
    return say(
        "{action} finish score {score}, first {chance}%",
        action=f"{candidate.action!s:<12}",
        score=f"{out_of_100(candidate.value):3}",
        chance=f"{out_of_100(candidate.first):3}",
    )
