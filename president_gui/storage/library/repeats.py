"""Finds the deals whose cards a player had seen before, by using a match number again."""

from collections import defaultdict
from collections.abc import Sequence

from president_gui.storage.library.summary import Summary


def mark_repeats(summaries: Sequence[Summary]) -> tuple[Summary, ...]:
    """The same matches, with each such deal marked as assisted."""
    numbered: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for at, row in enumerate(summaries):
        if row.seed is not None:
            numbered[row.seed, len(row.seats)].append(at)
    marked = list(summaries)
    for group in numbered.values():
        if len(group) > 1:
            for at, row in zip(group, _marked([summaries[at] for at in group]), strict=True):
                marked[at] = row
    return tuple(marked)


def _marked(rows: list[Summary]) -> list[Summary]:
    """These matches all have the same shuffles. Copies of one match are told by their common start."""
    first: dict[tuple[str, int], tuple[int, float]] = {}
    for row in rows:
        for name in _humans(row):
            for number, when in enumerate(row.times):
                sight = when, row.started
                first[name, number] = min(sight, first.get((name, number), sight))
    marked = []
    for row in rows:
        humans = _humans(row)
        assisted = tuple(
            already or any(first[name, number][1] != row.started for name in humans)
            for number, already in enumerate(row.assisted)
        )
        marked.append(row._replace(assisted=assisted))
    return marked


def _humans(row: Summary) -> list[str]:
    return [name for name, seat in zip(row.names, row.seats, strict=True) if seat.bot is None]
