"""Each person's rating, from the matches in the library and the coach's analyses of them.

Nothing here is kept but caches, so deleting a match takes it out of the rating.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from president_gui.coach.rating import REMEMBERED, Showing, rate, showing
from president_gui.record.errors import RecordError
from president_gui.record.match import DealRecord, Match, human_seats, seat_names
from president_gui.record.reader import load_match
from president_gui.storage.analyses import fetch_review, stored_review, weights_key
from president_gui.storage.library.cache import read_cache, write_cache
from president_gui.storage.library.index import Index, read_index
from president_gui.storage.library.summary import Summary, deal_key, summarise
from president_gui.storage.statistics.form import Form, Forms, folder_stamps, remember

_CHARTED = 10  # matches


class _Deal(NamedTuple):
    """One that counts for a person."""

    time: int
    key: str
    seat: int
    number: int
    row: Summary

    @property
    def id(self) -> str:
        return f"{self.key}:{self.seat}"


def _rated_deals(summaries: Iterable[Summary]) -> dict[str, list[_Deal]]:
    """By stable name, oldest first: finished here, in person and unassisted in every copy of the match."""
    found: dict[str, tuple[str, _Deal]] = {}
    helped = set[str]()
    for row in summaries:
        for number, key in enumerate(row.deal_keys):
            seats, assisted = row.sitting(number)
            for seat in human_seats(seats):
                deal = _Deal(row.times[number], key, seat, number, row)
                if seat in assisted:
                    helped.add(deal.id)
                elif number >= row.imported:
                    found.setdefault(deal.id, (seat_names(seats)[seat], deal))
    people = defaultdict(list)
    for name, deal in sorted(found.values(), key=lambda pair: (pair[1].time, pair[1].number)):
        if deal.id not in helped:
            people[name].append(deal)
    return people


class Ledger:
    def __init__(self, data_dir: Path, in_hand: Match | None = None) -> None:
        """The match `in_hand` counts whether or not it has reached the disk."""
        self._data_dir, self._in_hand = data_dir, in_hand
        self._path = data_dir / "cache" / "showings"
        self._deals: dict[str, list[_Deal]] = {}
        self._own_row = in_hand and summarise(in_hand, data_dir / "in hand", time.time())
        self._load = lru_cache(maxsize=1)(load_match)
        self._stamps = folder_stamps(data_dir)
        weights, stored = read_cache(self._path) or ("", {})
        self._known = {id: Showing(*each) for id, each in stored.items()} if weights == weights_key() else {}

    def read(self, index: Index | None = None) -> None:
        """Takes in every deal that has been analysed already."""
        if index is None:
            index = read_index(self._data_dir, [self._own_row] if self._own_row else [])
        self._deals = _rated_deals(index.summaries)
        for deal in self._missing():
            if (match := self._match_of(deal)) and (review := stored_review(*self._about(match, deal))):
                self._known[deal.id] = showing(review.moves, len(deal.row.results[deal.number]))
        self._keep()

    def analyse_next(self, name: str) -> bool:
        """Analyses this person's latest deal that needs it. False if none was stored. Raises WeightsError."""
        for deal in self._missing([name]):
            if match := self._match_of(deal):
                review = fetch_review(*self._about(match, deal))
                self._known[deal.id] = showing(review.moves, len(deal.row.results[deal.number]))
                self._keep()
                return stored_review(*self._about(match, deal)) is not None
        return False

    def forms(self) -> Forms:
        """Whoever played last comes first."""
        latest_first = sorted(self._deals.items(), key=lambda item: -item[1][-1].time)
        return {name: self._form(deals) for name, deals in latest_first}

    def _form(self, deals: Sequence[_Deal]) -> Form:
        known = [deal for deal in deals if deal.id in self._known]
        last = self._own_row.started if self._own_row else deals[-1].row.started
        earlier = [self._known[deal.id] for deal in known if deal.row.started != last]
        showings = [self._known[deal.id] for deal in known]
        ends = sorted({deal.row.started: count for count, deal in enumerate(known, 1)}.values())
        return Form(
            rate(showings),
            rate(earlier).value if earlier else None,
            len(showings) - len(earlier),
            tuple(rate(showings[:end]).value for end in ends[-_CHARTED:]),
            sum(deal.id not in self._known for deal in deals[-REMEMBERED:]),
        )

    def _missing(self, names: Iterable[str] | None = None) -> list[_Deal]:
        recent = (deal for name in names or self._deals for deal in self._deals.get(name, [])[-REMEMBERED:])
        return sorted((deal for deal in recent if deal.id not in self._known), key=lambda deal: -deal.time)

    def _match_of(self, deal: _Deal) -> Match | None:
        """None if its file has gone or changed since it was listed."""
        try:
            match = self._in_hand if deal.row.path.parent == self._data_dir else self._load(deal.row.path)
        except RecordError:
            return None
        whole = match is not None and deal.number < len(match.results)
        return match if match and whole and deal_key(match, deal.number) == deal.key else None

    def _about(self, match: Match, deal: _Deal) -> tuple[Path, DealRecord, int, Sequence[str]]:
        return self._data_dir, match.deals[deal.number], deal.seat, match.as_of(deal.number).rival_names

    def _keep(self) -> None:
        wanted = (deal.id for deals in self._deals.values() for deal in deals)
        write_cache(self._path, [weights_key(), {id: self._known[id] for id in wanted if id in self._known}])
        if self._in_hand is None:
            remember(self._data_dir, self._stamps, self.forms())
