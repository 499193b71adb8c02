"""What can change about a match once it has begun. Each function gives a new match."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from president_gui.engine.errors import Refused
from president_gui.engine.refusals import WrongPlayerCount
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from president_gui.engine.scoring import CASUAL, MAX_GOAL, Goal
from president_gui.record.match import EarlierSeed, Match, Seat, Takeover, Upcoming, identified, identities
from president_gui.record.names import is_unnamed

_MORE_POINTS, _MORE_DEALS = 5, 3


def renamed(match: Match, seat: int, name: str) -> Match:
    """Corrects the name of whoever has the seat. To give it to someone else, use `taken_over`.

    The deal under way takes the new name too, unless the seat is out or the game made the name up.
    """
    match = replace(match, seats=_changed(match, seat, name=name))
    if is_unnamed(name) or not _still_playing(match, seat):
        return match
    record = match.deals[-1]
    takeovers = list(record.takeovers)
    if named := [at for at, each in enumerate(takeovers) if each.seat == seat and each.name is not None]:
        takeovers[named[-1]] = takeovers[named[-1]]._replace(name=name)
        return match.with_last_deal(replace(record, takeovers=tuple(takeovers)))
    seats = tuple(replace(one, name=name) if at == seat else one for at, one in enumerate(record.seats))
    return match.with_last_deal(replace(record, seats=seats))


def with_hints(match: Match, seat: int, allowed: bool) -> Match:
    return replace(match, seats=_changed(match, seat, hints=allowed))


def taken_over(match: Match, seat: int, bot: str | None, name: str | None = None) -> Match:
    """From now on a bot of this level plays the seat, or with None a person. A `name` is a new player's."""
    seats = _changed(match, seat, bot=bot, name=match.seats[seat].name if name is None else name)
    if seats == match.seats:
        return match
    match = replace(match, seats=seats)
    if not match.deals or match.deals[-1].state.turn is None:
        return match
    record = match.deals[-1]
    takeovers = (*record.takeovers, Takeover(len(record.actions), seat, bot, name))
    return match.with_last_deal(replace(record, takeovers=takeovers))


def with_upcoming(match: Match, upcoming: Upcoming) -> Match:
    players = match.players - len(upcoming.leaving) + len(upcoming.joining)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise Refused(WrongPlayerCount(players, MIN_PLAYERS, MAX_PLAYERS))
    return replace(
        match, upcoming=upcoming._replace(rules=None) if upcoming.rules == match.rules else upcoming
    )


def nearest_goal(match: Match, kind: str) -> int:
    """The lowest number of points or deals that nobody has reached."""
    *_, points = Counter[int](), *match.running_points()
    return 1 + (len(match.results) if kind == "deals" else max(points.values(), default=0))


def further_goal(match: Match, kind: str) -> Goal:
    """A goal of this kind that is a little way off."""
    least = nearest_goal(match, kind)
    if kind == "casual" or least > MAX_GOAL:
        return CASUAL
    if kind == "deals":
        return Goal("deals", min(MAX_GOAL, least + _MORE_DEALS - 1))
    return Goal("target", min(MAX_GOAL, least + _MORE_POINTS - 1))


def with_goal(match: Match, goal: Goal) -> Match:
    if match.winner is not None or (goal.scored and goal.number < nearest_goal(match, goal.kind)):
        raise ValueError("Only a match under way can change its goal, and to one that nobody has reached.")
    return replace(match, goal=goal)


def ended_now(match: Match) -> Match:
    """Decided by the deals that are finished. One that is under way is left out."""
    count = len(match.results)
    if not 0 < count <= MAX_GOAL:
        raise ValueError("A match can end only after a number of deals that can be a goal.")
    last, unplayed = match.deals[count - 1], [each for each in match.earlier_seeds if each.deals > count]
    ended = replace(match, goal=Goal("deals", count), first_goal=match.first_goal or match.goal)
    if count == len(match.deals):
        return ended
    # The table goes back to the last finished deal's, and what has changed since waits for a next one.
    players, now = identities(last.seats), dict(zip(identities(match.seats), match.seats, strict=True))
    seats = [now.get(player, seat) for player, seat in zip(players, last.last_seats, strict=True)]
    ended = replace(
        ended,
        deals=match.deals[:count],
        seats=identified(seats, players),
        rules=last.state.rules,
        seed=unplayed[0].seed if unplayed else match.seed,
        earlier_seeds=match.earlier_seeds[: len(match.earlier_seeds) - len(unplayed)],
    )
    upcoming = _difference(players, match.next_seats)._replace(rules=match.upcoming.rules or match.rules)
    return without_its_number(with_upcoming(ended, upcoming))  # the next deal's cards have been seen


def _difference(players: Sequence[int], wanted: Sequence[Seat]) -> Upcoming:
    """Who must join and leave, for these players' table to become the one wanted."""
    joining, after, place = [], [], len(players) - 1
    for player, seat in zip(identities(wanted), wanted, strict=True):
        if player in players:
            place = players.index(player)
        else:
            joining.append(replace(seat, player=None))
            after.append(place)
    leaving = frozenset(seat for seat, player in enumerate(players) if player not in identities(wanted))
    return Upcoming(tuple(joining), leaving, None, tuple(after))


def played_on(match: Match, goal: Goal) -> Match:
    """A won match with a further goal. The first win stays on record."""
    if match.winner is None or (goal.scored and goal.number < nearest_goal(match, goal.kind)):
        raise ValueError("Only a match that is won can go on, and to a goal that nobody has reached.")
    # An older file dates its deciding deal by its last save, which is about to change.
    deciding = replace(match.deals[-1], played=match.deals[-1].played or match.updated)
    return replace(
        match.with_last_deal(deciding),
        goal=goal,
        won_after=match.won_after or len(match.results),
        first_goal=match.first_goal or match.goal,
    )


def without_its_number(match: Match) -> Match:
    """The deals to come need a new one. The old one stays on record, to recognise its deals by."""
    if match.seed is None:
        return match
    return replace(
        match, seed=None, earlier_seeds=(*match.earlier_seeds, EarlierSeed(len(match.deals), match.seed))
    )


def _still_playing(match: Match, seat: int) -> bool:
    return bool(match.deals) and match.deals[-1].state.table.places[seat] is None


def _changed(match: Match, seat: int, **values: Any) -> tuple[Seat, ...]:
    return tuple(replace(one, **values) if at == seat else one for at, one in enumerate(match.seats))
