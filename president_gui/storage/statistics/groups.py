"""The people who play together, compared over the matches that they shared."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from president_gui.record.match import Seat, human_seats, seat_names
from president_gui.storage.library.summary import Summary
from president_gui.storage.statistics.form import Forms
from president_gui.storage.statistics.players import PlayerStatistics, player_statistics

People = frozenset[str]  # stable names


class Standing(NamedTuple):
    """Assisted or not: everyone is compared over the same matches."""

    name: str
    deals: int
    presidencies: int
    lasts: int
    ahead: float  # the mean share of the other players that they finished above
    matches: int
    matches_won: int


class Records(NamedTuple):
    players: dict[str, PlayerStatistics]
    groups: dict[People, list[Standing]]
    forms: Forms


def people_of(seats: tuple[Seat, ...]) -> People:
    names = seat_names(seats)
    return frozenset(names[seat] for seat in human_seats(seats))


def group_standings(summaries: Iterable[Summary]) -> dict[People, list[Standing]]:
    """A group is all who took part in a match. The busiest comes first, and in each the best player."""
    shared: defaultdict[People, list[Summary]] = defaultdict(list)
    for row in summaries:
        tables = [people_of(seats) for seats in {each.seats for each in row.sittings} or {row.seats}]
        if any(len(people) > 1 for people in tables):
            shared[frozenset().union(*tables)].append(row)
    groups = {}
    for people, rows in shared.items():
        standings = [_standing(*pair) for pair in player_statistics(rows).items() if pair[1].deals]
        if len(standings) > 1:
            groups[people] = sorted(standings, key=lambda each: (-each.ahead, each.name))
    return dict(
        sorted(groups.items(), key=lambda item: (-max(each.deals for each in item[1]), sorted(item[0])))
    )


def _standing(name: str, player: PlayerStatistics) -> Standing:
    tallies = player.unassisted, player.assisted
    return Standing(
        name,
        player.deals,
        sum(tally.presidencies for tally in tallies),
        sum(spread.counts[-1] for tally in tallies for spread in tally.spreads),
        sum(point.score * point.deals for tally in tallies for point in tally.chart(1)) / player.deals,
        sum(tally.matches for tally in tallies),
        sum(tally.matches_won for tally in tallies),
    )
