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
        if row.seed is not None:
            numbered[row.seed].append(at)
    marked = list(summaries)
    for group in numbered.values():
        if len(group) > 1:
            for at, row in zip(group, _marked([summaries[at] for at in group]), strict=True):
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


def _marked(rows: list[Summary]) -> list[Summary]:
    """These matches all have the same shuffles. Copies of one match are told by their common start."""
    first: dict[_Sight, tuple[int, float]] = {}
    for row in rows:
        for number, when in enumerate(row.times):
            for sight in _sights(row, number):
                first[sight] = min((when, row.started), first.get(sight, (when, row.started)))
    marked = []
    for row in rows:
        seen = [
            any(first[sight][1] != row.started for sight in _sights(row, number))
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


def _sights(row: Summary, number: int) -> list[_Sight]:
    seats = row.sitting(number).seats
    names = seat_names(seats)
    return [(names[seat], number, len(seats)) for seat in human_seats(seats)]
