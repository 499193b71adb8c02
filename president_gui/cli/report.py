"""`president-cli report`: the rating, luck and play of each person in a match file."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from president_gui.arguments import CommandError
from president_gui.bots.bot import WeightsError
from president_gui.cli.show import read_match
from president_gui.coach.rating import SETTLED_AFTER, rate
from president_gui.coach.report import DealLine, Moment, Report, people, report, sittings
from president_gui.coach.review import review
from president_gui.record.match import Match, identities
from president_gui.text import report as words
from president_gui.text import say, together
from president_gui.text.places import ordinal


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
            print(say("Luck and play are in places, above an average seat."))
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
        "turning_point": turn and _where(turn[0]) | {"cause": turn[1].cause},
        "commonest_mistake": habit and _where(habit.worst) | {"kind": habit.kind, "times": habit.times},
    }


def _lines(match: Match, person: _Person) -> Iterator[str]:
    found, name = person.report, match.shown_names[person.seat]
    rating = rate(found.performances)
    if rating.deals:
        yield say(
            "{name}: rated {rating} ± {margin} in this match.",
            name=name,
            rating=rating.value,
            margin=rating.margin,
        )
        yield f"  {words.basis(rating.deals, SETTLED_AFTER)}"
    else:
        yield say("{name}: not rated, as no deal was finished unassisted.", name=name)
    if not found.lines:
        return
    yield from (f"  {_deal(line)}" for line in found.lines)
    totals = say(
        "In all, luck {luck} and play {play}.", luck=words.signed(found.luck), play=words.signed(found.play)
    )
    yield f"  {together(totals, words.balance(found.luck, found.play))}"
    if found.turning_point:
        moment, turn = found.turning_point
        story = words.turning_point(
            moment.deal + 1, turn.move, turn.cause == "mistake", turn.story, moment.move.explanation
        )
        yield f"  {say('The turning point')}"
        yield f"    {story}"
    if found.habit:
        yield f"  {words.habit(found.habit.kind, found.habit.times)}"
    else:
        yield f"  {say('The coach found no mistake in this match.')}"


def _deal(line: DealLine) -> str:
    text = say(
        "Deal {number}: finished {place}, luck {luck}, play {play}.",
        number=line.deal + 1,
        place=ordinal(line.place),
        luck=words.signed(line.luck or 0),
        play=words.signed(line.play or 0),
    )
    return together(text, say("It was assisted, so it is not rated.") if line.assisted else None)
