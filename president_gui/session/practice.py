"""What Practice sets: the player's own clear mistakes, and fresh puzzles."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from president_gui.coach.advice import Review
from president_gui.coach.learn.exercise import Puzzle
from president_gui.coach.learn.generator import generate
from president_gui.coach.learn.progress import LEVELS
from president_gui.engine.actions import Action
from president_gui.engine.cards import cards_text
from president_gui.record.errors import RecordError
from president_gui.record.match import DealRecord, Match
from president_gui.record.reader import load_match
from president_gui.record.writer import SUFFIX
from president_gui.session import lineup
from president_gui.session.live import Session
from president_gui.storage import disk, practice
from president_gui.storage.analyses import fetch_review, stored_review
from president_gui.storage.paths import matches_dir
from president_gui.storage.practice import Dropped, Mistake, PracticeStore, Solve, Standing
from president_gui.storage.summary import deal_key

_RECENT = 20  # matches


class _Where(NamedTuple):
    key: str
    match: str
    deal: int


def keep_mistakes(background: Executor, data_dir: Path, match: Match, file: Path) -> None:
    """Of the deal that has just ended."""
    record, deal = match.deals[-1], len(match.deals) - 1
    if _is_own(record):
        background.submit(
            _note, data_dir, record, match.rival_names, _Where(deal_key(match, deal), file.name, deal)
        )


def _is_own(record: DealRecord) -> bool:
    """Among friends, nobody could tell whose mistakes they are to practise."""
    return len(record.people) == 1 and not record.imported


def _clear_mistakes(record: DealRecord, review: Review, where: _Where) -> Iterator[Mistake]:
    for move in review.moves:
        if move.grade in ("mistake", "blunder"):
            hand = record.positions()[move.number].hands[record.people[0]]
            yield Mistake(where.key, move.number, where.match, where.deal, cards_text(hand))


def _note(data_dir: Path, record: DealRecord, names: Sequence[str], where: _Where) -> None:
    """It runs after the grader's job, and so finds the analysis stored."""
    for mistake in _clear_mistakes(record, fetch_review(data_dir, record, record.people[0], names), where):
        practice.append(data_dir, mistake)


def gather(data_dir: Path) -> None:
    """Notes those of recent deals that were analysed some other way, such as by a review of an old match."""
    noted = {each.key for each in practice.mistakes_noted(data_dir)}
    for path in _recent_files(data_dir):
        with suppress(RecordError, OSError):
            match = load_match(path)
            for deal, record in enumerate(match.deals[: len(match.results)]):
                where = _Where(deal_key(match, deal), path.name, deal)
                if where.key in noted or not _is_own(record):
                    continue
                review = stored_review(data_dir, record, record.people[0], match.as_of(deal).rival_names)
                found = list(_clear_mistakes(record, review, where)) if review else []
                for mistake in found:
                    practice.append(data_dir, mistake)


def _recent_files(data_dir: Path) -> list[Path]:
    saved = {}
    for entry in disk.entries(matches_dir(data_dir)):
        with suppress(OSError):
            if entry.name.endswith(SUFFIX):
                saved[Path(entry)] = entry.stat().st_mtime
    return sorted(saved, key=saved.__getitem__)[-_RECENT:]


def first_position(
    store: PracticeStore, data_dir: Path, mistakes: Sequence[Mistake], unsaved: Mapping[Path, Match]
) -> tuple[Mistake, Match] | None:
    """The first of these whose match can be read, from just before the move. Call it on a thread."""
    for mistake in mistakes:
        path = matches_dir(data_dir.absolute()) / mistake.match
        with suppress(RecordError):
            if start := _before(unsaved.get(path) or load_match(path), mistake):
                return mistake, start
            store.note(Dropped(mistake.key, mistake.match))
    return None


def _before(match: Match, mistake: Mistake) -> Match | None:
    if mistake.deal >= len(match.deals) or deal_key(match, mistake.deal) != mistake.key:
        return None
    record = match.deals[mistake.deal]
    seat = record.positions()[min(mistake.move, len(record.actions))].turn
    if seat is None:
        return None
    start = lineup.rewound(match, mistake.deal, mistake.move, seat)
    return start.with_last_deal(replace(start.deals[0], assisted=frozenset()))


class OneMoveSession(Session):
    """It ends with the player's first move."""

    def __init__(self, start: Match, worker: Executor) -> None:
        super().__init__(start, None, worker)
        self.number = len(start.deals[0].actions)

    @property
    def move(self) -> Action | None:
        return next(iter(self.match.deals[0].actions[self.number :]), None)

    @property
    def finished(self) -> bool:
        return self.move is not None


class PuzzleSupply:
    """A puzzle's seed is how many of its level came before, so one that is left unanswered comes again."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._jobs: dict[tuple[int, int], Future[Puzzle]] = {}

    def next_for(self, standing: Standing) -> Puzzle | None:
        """None while it is being made."""
        level = standing.level
        wanted = self._order(level, standing.solves)
        if not wanted.done():
            return None
        for following in LEVELS:
            if abs(following - level) <= 1:
                self._order(following, (*standing.solves, Solve(level, 0, True)))
        return wanted.result()

    def _order(self, level: int, solves: Sequence[Solve]) -> Future[Puzzle]:
        seed = sum(each.level == level for each in solves)
        if (seed, level) not in self._jobs:
            self._jobs[seed, level] = self._worker.submit(generate, seed, level)
        return self._jobs[seed, level]

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
