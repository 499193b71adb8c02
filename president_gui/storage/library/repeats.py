"""Finds the deals whose cards a player had seen before, by using a match number again."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from president_gui.record.match import Match, Seat, everybody, human_seats, seat_names
from president_gui.storage.library.summary import Summary, summarise


def mark_repeats(summaries: Sequence[Summary]) -> tuple[Summary, ...]:
    """The same matches, with each such deal marked as assisted."""
    numbered: defaultdict[int, list[int]] = defaultdict(list)
    for at, row in enumerate(summaries):
        for seed in row.seeds:
            numbered[seed].append(at)
    marked = list(summaries)
    for seed, group in numbered.items():
        if len(group) > 1:
            for at, row in zip(group, _marked([marked[at] for at in group], seed), strict=True):
                marked[at] = row
    return tuple(marked)


def with_repeats_marked(match: Match, others: Sequence[Summary]) -> Match:
    """To show, and not to save: the match as statistics count it, given the library's other matches."""
    if not others:
        return match
    row = mark_repeats([summarise(match, Path(), time.time()), *others])[0]
    deals = (replace(deal, assisted=row.sitting(number).assisted) for number, deal in enumerate(match.deals))
    return replace(match, deals=tuple(deals))


_Sight = tuple[str, int, int]  # a name, a deal's number, and how many played it


def _marked(rows: list[Summary], seed: int) -> list[Summary]:
    """These matches have all had this number. Copies of one match are told by their common start."""
    sightings: defaultdict[_Sight, list[tuple[int, float, str, int]]] = defaultdict(list)
    for at, row in enumerate(rows):
        for sight in _sights(row, seed):
            number = sight[1]
            key = row.deal_keys[number] if number < len(row.deal_keys) else ""
            sightings[sight].append((row.times[number], row.started, key, at))
    repeated: list[set[int]] = [set() for _ in rows]
    for (_, number, _), found in sightings.items():
        found.sort()
        first_match = found[0][1]
        first_result = next((key for _, started, key, _ in found if key and started == first_match), "")
        for _, started, key, at in found:
            # Met first in another match, or first finished in another way in a copy of this one.
            if started != first_match or key not in ("", first_result):
                repeated[at].add(number)
    return [_with_assisted(row, deals) if deals else row for row, deals in zip(rows, repeated, strict=True)]


def _sights(row: Summary, seed: int) -> Iterator[_Sight]:
    """Imported deals are left out: a namesake elsewhere is someone else."""
    seats: tuple[Seat, ...] = ()
    people: list[str] = []
    for number in range(row.imported, row.deal_count):
        if not row.earlier_seeds or row.seed_of(number) == seed:
            if seats is not (now := row.sittings[number].seats if row.sittings else row.seats):
                seats, names = now, seat_names(now)
                people = [names[seat] for seat in human_seats(now)]
            for name in people:
                yield name, number, len(now)


def _with_assisted(row: Summary, deals: set[int]) -> Summary:
    return row._replace(
        assisted=tuple(already or number in deals for number, already in enumerate(row.assisted)),
        sittings=tuple(
            each._replace(assisted=everybody(each.seats)) if number in deals else each
            for number, each in enumerate(row.sittings)
        ),
    )
