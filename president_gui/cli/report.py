"""`president-cli report`: the rating, the deals and one lesson for each person in a match file."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from president_gui.arguments import CommandError
from president_gui.bots.bot import WeightsError
from president_gui.cli.show import read_match
from president_gui.coach.rating import RATED_AFTER, rank_of, rate
from president_gui.coach.report import DealLine, Moment, Report, people, report, sittings
from president_gui.coach.review import review
from president_gui.record.match import Match, identities
from president_gui.text import report as words
from president_gui.text import say, together
from president_gui.text.places import ordinal
from president_gui.text.spoken import labelled


class _Person(NamedTuple):
    seat: int
    report: Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=say("a .president file"))
    parser.add_argument("--json", action="store_true", help=say("print the report as one JSON object"))


def run(args: argparse.Namespace) -> int:
    match = read_match(args.file)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as for a review
    played = people(match)
    seats = [
        seat for seat, who in enumerate(identities(match.seats)) if seat in match.humans or who in played
    ]
    if not seats:
        excuse = say("This match has no human seat, so there is nothing to report.")
        print(excuse, file=sys.stderr if args.json else sys.stdout)
    try:
        if args.json:
            print(json.dumps({"players": [_json(match, _person(match, seat)) for seat in seats]}))
        elif seats:
            for seat in seats:
                print(*_lines(match, _person(match, seat)), "", sep="\n", flush=True)
    except WeightsError as error:
        raise CommandError(str(error.message)) from None
    return 0


def _person(match: Match, seat: int) -> _Person:
    player = identities(match.seats)[seat]
    reviews = {
        deal: review(match.deals[deal], at, match.as_of(deal).rival_names)
        for deal, at in sittings(match, player)
    }
    return _Person(seat, report(match, player, reviews))


def _where(moment: Moment) -> dict[str, object]:
    return {"deal": moment.deal, "action": moment.move.number}


def _json(match: Match, person: _Person) -> dict[str, object]:
    seat, found = person
    rating, turn, habit = rate(found.performances), found.turning_point, found.habit
    return {
        "seat": seat,
        "name": match.names[seat],
        "rating": rating.value,
        "margin": rating.margin,
        "provisional": rating.provisional,
        "rated_deals": rating.deals,
        "deals": [
            {
                "deal": line.deal,
                "place": line.place,
                "luck": round(line.luck or 0, 2),
                "play": round(line.play or 0, 2),
                "assisted": line.assisted,
            }
            for line in found.lines
        ],
        "turning_point": turn and _where(turn.moment) | {"cause": turn.cause},
        "commonest_mistake": habit and _where(habit.worst) | {"kind": habit.kind, "times": habit.times},
    }


def _lines(match: Match, person: _Person) -> Iterator[str]:
    found, name = person.report, match.shown_names[person.seat]
    rating = rate(found.performances)
    if rating.provisional:
        yield labelled(name, words.deals_to_rating(RATED_AFTER - rating.deals))
    else:
        yield labelled(name, f"{words.rank_name(rank_of(rating.value))} {rating.value}")
    yield from (f"  {_deal(line)}" for line in found.lines)
    if lesson := found.lesson:
        where = say("Deal {deal}, move {move}", deal=lesson.deal + 1, move=lesson.listed_as)
        yield f"  {say('One thing to learn')}"
        yield f"    {labelled(where, lesson.move.explanation)}"
    elif found.lines:
        yield f"  {say('The coach found no mistake in this match.')}"


def _deal(line: DealLine) -> str:
    accuracy = line.performance and line.performance.accuracy
    return together(
        say("Deal {number}: finished {place}.", number=line.deal + 1, place=ordinal(line.place)),
        None if accuracy is None else say("Quality of play: {accuracy}% accuracy.", accuracy=round(accuracy)),
        say("It was assisted, so it is not rated.") if line.assisted else None,
    )
