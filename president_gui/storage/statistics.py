"""Each person's record, and each group's table. Every deal counts here, assisted or not."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from pathlib import Path
from typing import NamedTuple

from president_gui.coach.advice import Performance
from president_gui.record.match import BOT_LEVELS
from president_gui.record.names import is_unnamed
from president_gui.storage.analyses import weights_key
from president_gui.storage.database import Database
from president_gui.storage.people import People, is_one_of, read_people
from president_gui.storage.ratings import Ratings, ratings_of

_ACCURACIES_CHARTED = 60
_FEWEST_POINTS, _MOST_POINTS, _DEALS_TO_A_POINT = 8, 40, 5

Group = frozenset[str]  # the names of its records
Series = list[tuple[float, float]]  # times and values, the oldest first


class Streak(NamedTuple):
    current: int
    best: int


class Spread(NamedTuple):
    """How often each place was taken at one table size, President first."""

    counts: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def deals(self) -> int:
        return sum(self.counts)

    @property
    def by_chance(self) -> float:
        """How often chance alone would give each place."""
        return self.deals / self.players


@dataclass
class Versus:
    """Results in deals with bots of one level. Each such bot in a deal is one meeting."""

    deals: int = 0
    presidencies: int = 0
    meetings: int = 0
    ahead: int = 0  # meetings in which the player finished above the bot

    @property
    def share_ahead(self) -> float:
        """A half is level with these bots, at any table size."""
        return self.ahead / self.meetings


class PlayerRecord(NamedTuple):
    deals: int
    assisted_deals: int
    presidencies: int
    matches: int  # decided ones
    assisted_matches: int
    matches_won: int
    president_streak: Streak
    match_streak: Streak
    spreads: list[Spread]  # one for each table size played, the smallest first
    by_level: dict[str, Versus]  # the levels met, the easiest first
    trend: Series  # the mean finish in runs of deals: 1 for President, 0 for last, and 0.5 by chance
    accuracies: Series  # of the latest graded deals, from 0 to 100


@dataclass
class GroupRow:
    """One person's results in the matches of a group."""

    name: str
    deals: int = 0
    presidencies: int = 0
    lasts: int = 0
    finishes: float = 0  # summed, with 1 for President and 0 for last
    matches: int = 0
    matches_won: int = 0

    @property
    def ahead(self) -> float:
        """The mean share of the other players that they finished above."""
        return self.finishes / self.deals


class Statistics(NamedTuple):
    players: dict[str, PlayerRecord]  # whoever has played most first
    groups: dict[Group, list[GroupRow]]  # the busiest first, and in each the best player
    ratings: Ratings
    people: People


def read_statistics(db: Database, data_dir: Path) -> Statistics:
    people = read_people(db, data_dir)
    records = [(name, record) for name, keys in people.records.items() if (record := _record(db, keys))]
    players = dict(sorted(records, key=lambda item: (-item[1].deals, item[0])))
    return Statistics(players, _groups(db, people), ratings_of(db, data_dir, people), people)


def _record(db: Database, keys: list[str]) -> PlayerRecord | None:
    deals = db.execute(
        f"""SELECT time, assisted, players, place, bots_above, bots_below FROM deal_results
            WHERE {is_one_of(keys)} ORDER BY time, deal""",
        keys,
    ).fetchall()
    if not deals:
        return None
    times, assisted, players, places, bots_above, bots_below = zip(*deals, strict=True)
    query = f"SELECT won, assisted FROM match_results WHERE {is_one_of(keys)} ORDER BY time"
    matches = db.execute(query, keys).fetchall()
    return PlayerRecord(
        deals=len(deals),
        assisted_deals=sum(assisted),
        presidencies=places.count(0),
        matches=len(matches),
        assisted_matches=sum(marked for _, marked in matches),
        matches_won=sum(won for won, _ in matches),
        president_streak=_streak(place == 0 for place in places),
        match_streak=_streak(won for won, _ in matches),
        spreads=_spreads(players, places),
        by_level=_by_level(places, bots_above, bots_below),
        trend=_trend(times, [1 - place / (size - 1) for size, place in zip(players, places, strict=True)]),
        accuracies=_accuracies(db, keys),
    )


def _streak(successes: Iterable[bool]) -> Streak:
    runs = [sum(run) for _, run in groupby(successes)] or [0]  # a run of failures sums to 0
    return Streak(runs[-1], max(runs))


def _spreads(players: Sequence[int], places: Sequence[int]) -> list[Spread]:
    counts = Counter(zip(players, places, strict=True))
    return [Spread(tuple(counts[size, place] for place in range(size))) for size in sorted(set(players))]


def _by_level(
    places: Sequence[int], bots_above: Sequence[str], bots_below: Sequence[str]
) -> dict[str, Versus]:
    found: defaultdict[str, Versus] = defaultdict(Versus)
    for (place, above, below), deals in Counter(zip(places, bots_above, bots_below, strict=True)).items():
        beaten = below.split()
        met = above.split() + beaten
        for level in set(met):
            versus = found[level]
            versus.deals += deals
            versus.presidencies += deals * (place == 0)
            versus.meetings += deals * met.count(level)
            versus.ahead += deals * beaten.count(level)
    return {level: found[level] for level in BOT_LEVELS if level in found}


def _trend(times: Sequence[float], finishes: Sequence[float]) -> Series:
    """One deal is mostly luck, so each point averages several once there are enough."""
    deals = len(finishes)
    count = min(deals, _MOST_POINTS, max(_FEWEST_POINTS, deals // _DEALS_TO_A_POINT))
    runs = [(at * deals // count, (at + 1) * deals // count) for at in range(count)]
    return [(times[end - 1], sum(finishes[start:end]) / (end - start)) for start, end in runs]


def _accuracies(db: Database, keys: list[str]) -> Series:
    latest = db.execute(
        f"""SELECT time, lost, stakes FROM deal_results CROSS JOIN analyses USING (analysis_key)
            WHERE {is_one_of(keys)} AND weights = ? AND stakes ORDER BY time DESC, deal DESC LIMIT ?""",
        [*keys, weights_key(), _ACCURACIES_CHARTED],
    ).fetchall()
    return [(time, Performance(*figures).accuracy or 0) for time, *figures in reversed(latest)]


def _circles(parties: Collection[Group]) -> list[Group]:
    """Parties are one circle of friends if they share two people, or if all of them have met each other.

    One person can be in several. A name that the game made up is nobody in particular.
    """
    met = {pair for party in parties for pair in combinations(sorted(party), 2)}

    def belong_together(one: Group, other: Group) -> bool:
        shared = sum(not is_unnamed(name) for name in one & other)
        return shared > 1 or met.issuperset(combinations(sorted(one | other), 2))

    circles: list[Group] = []
    for circle in parties:
        while other := next((each for each in circles if belong_together(each, circle)), None):
            circles.remove(other)
            circle |= other
        circles.append(circle)
    return circles


def _groups(db: Database, people: People) -> dict[Group, list[GroupRow]]:
    groups: defaultdict[Group, dict[str, GroupRow]] = defaultdict(dict)
    rows = db.execute(
        "SELECT DISTINCT party FROM deal_results WHERE counted AND party NOT NULL ORDER BY party"
    )
    parties = {party: frozenset(map(people.record_of, party.split("\n"))) for (party,) in rows}
    circles = _circles(parties.values())

    def row_of(party: str, person: str) -> GroupRow:
        own, name = parties.get(party, frozenset()), people.record_of(person)
        group = next((circle for circle in circles if own and own <= circle), own)
        return groups[group].setdefault(name, GroupRow(name))

    for party, person, deals, presidencies, lasts, finishes in db.execute(
        """SELECT party, person, count(), sum(place = 0), sum(place = players - 1),
                  sum(1 - place / (players - 1.0))
           FROM deal_results WHERE counted AND party NOT NULL GROUP BY party, person"""
    ):
        row = row_of(party, person)
        row.deals += deals
        row.presidencies += presidencies
        row.lasts += lasts
        row.finishes += finishes
    for party, person, matches, won in db.execute(
        """SELECT party, person, count(), sum(won) FROM match_results
           WHERE counted AND party NOT NULL GROUP BY party, person"""
    ):
        row = row_of(party, person)
        row.matches += matches
        row.matches_won += won

    tables = []
    for group, table in groups.items():
        played = [row for row in table.values() if row.deals]
        if len(played) > 1:
            tables.append((group, sorted(played, key=lambda row: (-row.ahead, row.name))))
    return dict(sorted(tables, key=lambda item: (-max(row.deals for row in item[1]), sorted(item[0]))))
