"""What one match adds to each person's statistics."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from operator import add
from typing import NamedTuple

from president_gui.engine import scoring
from president_gui.engine.scoring import Order
from president_gui.record.match import DealRecord, Match, human_seats, identities, seat_names
from president_gui.record.names import name_key
from president_gui.storage.summary import analysis_key, deal_key


class DealResult(NamedTuple):
    """A row of the table `deal_results`."""

    deal: int
    seat: int
    time: float
    finished: bool
    assisted: bool
    person: str
    name: str
    players: int
    place: int
    bots_above: str
    bots_below: str
    deal_key: str | None
    analysis_key: str | None


class MatchResult(NamedTuple):
    """A row of the table `match_results`."""

    player: int
    time: float
    finished: bool
    assisted: bool
    person: str
    won: bool


def party_of(match: Match) -> str | None:
    """The keys of all its people, a line each, or None if no two of them shared a deal."""
    tables = [_people(deal).values() for deal in match.deals]
    if all(len(names) < 2 for names in tables):
        return None
    return "\n".join(sorted({name_key(name) for names in tables for name in names}))


def deal_results(match: Match, times: Sequence[float]) -> Iterator[DealResult]:
    """A place is final once it is taken, so it counts even if the others never finish the deal."""
    for number, deal in enumerate(match.deals):
        if deal.imported:
            continue
        finished, order = deal.state.turn is None, next(_possible_orders(deal))
        seats = deal.credited
        levels = [seats[seat].bot for seat in order]
        for seat, name in _people(deal).items():
            if (place := deal.state.table.places[seat]) is not None:
                yield DealResult(
                    deal=number,
                    seat=seat,
                    time=times[number],
                    finished=finished,
                    assisted=seat in deal.assisted,
                    person=name_key(name),
                    name=name,
                    players=len(order),
                    place=place,
                    bots_above=" ".join(sorted(filter(None, levels[:place]))),
                    bots_below=" ".join(sorted(filter(None, levels[place + 1 :]))),
                    deal_key=deal_key(match, number) if finished else None,
                    analysis_key=analysis_key(deal, seat) if finished else None,
                )


def match_results(match: Match, times: Sequence[float]) -> Iterator[MatchResult]:
    """A match counts as it was first won. Whoever had left by then gave it up, and lost.

    One that stops during a deal counts for those who are out, if no ending could change their result.
    """
    if not match.deals or any(deal.imported for deal in match.deals):
        return
    deals = match.deals[: match.won_after]
    last = deals[-1]
    winners = {match.as_of(len(deals) - 1).standings[0]} if match.won_after else _possible_winners(match)
    if None in winners:
        return
    seated = {player: seat for seat, player in enumerate(identities(last.seats))}
    names, assisted = dict[int, str](), set[int]()
    for deal in deals:
        people = _people(deal)
        for seat, player in enumerate(identities(deal.seats)):
            if seat in people:
                names[player] = people[seat]
            if seat in deal.assisted or seat not in people:  # a bot's points are help too
                assisted.add(player)
    for player, name in names.items():
        last_seat = seated.get(player)
        still_playing = last_seat is not None and last.state.table.places[last_seat] is None
        won = last_seat in winners
        if not still_playing and (not won or len(winners) == 1):
            finished = last.state.turn is None
            yield MatchResult(
                player, times[len(deals) - 1], finished, player in assisted, name_key(name), won
            )


def _people(deal: DealRecord) -> dict[int, str]:
    """By seat, the name of each person who made most of that seat's moves."""
    seats = deal.credited
    names = seat_names(seats)
    return {seat: names[seat] for seat in human_seats(seats)}


def _possible_winners(match: Match) -> set[int | None]:
    """The seats that could have won when this deal ends. None stands for the match going on."""
    last = match.deals[-1]
    if last.state.turn is None or not match.goal.scored:
        return {match.winner}
    winners: set[int | None] = set()
    for order in _possible_orders(last):
        points = list(map(add, match.points, scoring.totals(len(order), [order], match.rules)))
        if not scoring.is_reached(match.goal, len(match.deals), points):
            return {None}
        winners.add(scoring.ranked(points, order)[0])
    return winners


def _possible_orders(deal: DealRecord) -> Iterator[Order]:
    """A finishing order for each way that the places which score could still be filled."""
    places, players = deal.state.table.places, len(deal.seats)
    playing = [seat for seat, place in enumerate(places) if place is None]
    free = [place for place in range(players) if place not in places]
    scoring_places = sum(scoring.points_for(place, players, deal.state.rules) > 0 for place in free)
    for next_out in permutations(playing, min(len(playing), max(2, scoring_places))):
        rest = iter([*next_out, *(seat for seat in playing if seat not in next_out)])
        yield tuple(places.index(place) if place in places else next(rest) for place in range(players))
