"""Finds the deals whose cards a player had seen before, by using a match number again."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from operator import or_
from pathlib import Path

from president_gui.record.match import Match, everybody, human_seats, seat_names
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
    first: dict[_Sight, tuple[int, float]] = {}
    first_result: dict[tuple[_Sight, float], tuple[int, str]] = {}
    for row in rows:
        for number, when in enumerate(row.times):
            for sight in _sights(row, number, seed):
                first[sight] = min((when, row.started), first.get(sight, (when, row.started)))
                for key in row.deal_keys[number : number + 1]:
                    copies = sight, row.started
                    first_result[copies] = min((when, key), first_result.get(copies, (when, key)))

    def is_repeat(row: Summary, number: int, sight: _Sight) -> bool:
        """Met first in another match, or first finished in another way in a copy of this one."""
        keys = row.deal_keys[number : number + 1]
        return first[sight][1] != row.started or any(
            key != first_result[sight, row.started][1] for key in keys
        )

    marked = []
    for row in rows:
        seen = [
            any(is_repeat(row, number, sight) for sight in _sights(row, number, seed))
            for number in range(len(row.assisted))
        ]
        marked.append(
            row._replace(
                assisted=tuple(map(or_, row.assisted, seen)),
                sittings=tuple(
                    each._replace(assisted=everybody(each.seats)) if again else each
                    for each, again in zip(row.sittings, seen, strict=False)
                ),
            )
        )
    return marked


def _sights(row: Summary, number: int, seed: int) -> list[_Sight]:
    if number < row.imported or row.seed_of(number) != seed:  # a namesake elsewhere is someone else
        return []
    seats = row.sitting(number).seats
    names = seat_names(seats)
    return [(names[seat], number, len(seats)) for seat in human_seats(seats)]
