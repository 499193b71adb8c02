"""What workers are asked to do. Imports are inside each task, so the window's process never loads numpy."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from president_gui.coach.advice import GradedMove, Hint, Review
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.record.match import DealRecord, Match
from president_gui.session.worker import Urgency, deadline, sliced

if TYPE_CHECKING:
    from president_gui.coach.learn.puzzle import Puzzle
    from president_gui.storage.library.index import Index, Progress
    from president_gui.storage.library.summary import Summary
    from president_gui.storage.statistics.groups import Records
    from president_gui.storage.statistics.players import PlayerStatistics

_LIKELY_OPTIONS = 6


@deadline(20)
def choose_action(level: str, seed: int, view: View) -> Iterator[Action]:
    from president_gui.bots import make_bot

    yield make_bot(level, seed).choose(view)


@deadline(20)
def play_out(match: Match) -> Iterator[Match]:
    """Bots play its next deal, each just as it would at the table."""
    from president_gui.bots import make_bot
    from president_gui.session.lineup import bot_seed

    bots = [make_bot(str(seat.bot), bot_seed(match, at)) for at, seat in enumerate(match.seats)]
    match = match.with_next_deal()
    while (turn := (deal := match.deals[-1].state).turn) is not None:
        match = match.after(bots[turn].choose(deal.view(turn)))
    yield match


def make_puzzle(seed: int, level: int) -> Iterator["Puzzle"]:
    from president_gui.coach.learn.generator import generate

    yield generate(seed, level)


def index_library(data_dir: Path, unsaved: Sequence["Summary"]) -> Iterator["Progress | Index"]:
    from president_gui.storage.library.index import index_steps

    index = yield from index_steps(data_dir, unsaved)
    yield index


def tally_library(
    data_dir: Path, unsaved: Sequence["Summary"]
) -> Iterator["Progress | dict[str, PlayerStatistics]"]:
    from president_gui.storage.library.index import index_steps
    from president_gui.storage.statistics.accuracy import read_reviews
    from president_gui.storage.statistics.players import player_statistics

    index = yield from index_steps(data_dir, unsaved)
    yield player_statistics(index.summaries, read_reviews(data_dir))


def compare_library(data_dir: Path, unsaved: Sequence["Summary"]) -> Iterator["Progress | Records"]:
    from president_gui.coach.analysis.work import finish
    from president_gui.storage.library.index import index_steps
    from president_gui.storage.statistics.accuracy import read_reviews
    from president_gui.storage.statistics.groups import Records, group_standings
    from president_gui.storage.statistics.players import player_statistics
    from president_gui.storage.statistics.ratings import Ledger

    ledger = Ledger(data_dir)
    index = yield from index_steps(data_dir, unsaved)
    finish(ledger.read(index))
    players = player_statistics(index.summaries, read_reviews(data_dir))
    yield Records(players, group_standings(index.summaries), ledger.forms())


def find_unfinished(data_dir: Path) -> Iterator[list["Summary"]]:
    """Unfinished matches as the index meets them, the latest among them. An empty list is a sign of life."""
    from president_gui.storage.library.index import Index
    from president_gui.storage.library.unfinished import LENGTH

    for step in index_library(data_dir, ()):
        rows = step.summaries if isinstance(step, Index) else [step.last_read]
        yield [row for row in rows if row and not row.finished][:LENGTH]


@sliced(Urgency.BACKLOG)
def find_same_number(data_dir: Path, seed: int, apart_from: str) -> Iterator["Summary | None"]:
    """The matches with this match number. `apart_from` is the name of a file to leave out."""
    from president_gui.coach.analysis.work import quietly
    from president_gui.storage.library.index import index_steps

    index = yield from quietly(index_steps(data_dir))
    yield from (row for row in index.summaries if seed in row.seeds and row.file_name != apart_from)


@sliced(Urgency.AWAITED)
def usual_accuracy(data_dir: Path, name: str, apart_from: str) -> Iterator[float | None]:
    """None until it is known. `apart_from` is the key of a deal to leave out."""
    from president_gui.storage.statistics.accuracy import usual

    for step in tally_library(data_dir, ()):
        reviews = step[name].reviews if isinstance(step, dict) and name in step else []
        yield usual([review for review in reviews if review.deal != apart_from])


@sliced(Urgency.AWAITED)
def give_hint(view: View, names: Sequence[str]) -> Iterator[Hint | None]:
    from president_gui.coach.hint import hinting

    yield (yield from hinting(view, names))


@sliced(Urgency.AWAITED)
def grade_move(number: int, view: View, played: Action, names: Sequence[str]) -> Iterator[GradedMove | None]:
    from president_gui.coach.review import grading

    yield (yield from grading(number, view, played, names))


@sliced(Urgency.AWAITED)
def review_deal(
    data_dir: Path, record: DealRecord, seat: int, names: Sequence[str]
) -> Iterator[Review | None]:
    from president_gui.storage.analyses import fetching_review

    yield (yield from fetching_review(data_dir, record, seat, names))


@sliced(Urgency.SPARE)
def think_ahead(record: DealRecord, grade: bool) -> Iterator[None]:
    """The worker remembers what it finds: first the turn in hand, for a hint, and then the rest."""
    from president_gui.coach.analysis.decisions import decisions
    from president_gui.coach.analysis.grading import assess
    from president_gui.coach.analysis.luck import luck_of
    from president_gui.coach.analysis.weighing import weigh

    deal = record.state
    by_person = deal.turn is not None and not record.bot_at(len(record.actions), deal.turn)
    if by_person and len(deal.legal_actions()) > 1:
        yield from weigh(deal.view(deal.turn))
    for seat in record.people if grade else ():
        for _, view, played in decisions(record, seat):
            yield from assess(view, played)
        yield from luck_of(deal.view_as_dealt(seat))


@sliced(Urgency.SPARE)
def think_about_options(view: View) -> Iterator[None]:
    """Grades the moves that a player is likeliest to try here, before they do."""
    from president_gui.coach.analysis.grading import assess
    from president_gui.coach.analysis.weighing import weigh

    scores = (yield from weigh(view)).prior.scores
    for action in sorted(scores, key=scores.__getitem__, reverse=True)[:_LIKELY_OPTIONS]:
        yield from assess(view, action)


@sliced(Urgency.BACKLOG)
def keep_reviews(
    data_dir: Path, record: DealRecord, names: Sequence[str]
) -> Iterator[tuple[int, float] | None]:
    """Stores each person's review of a finished deal, and yields their seat and accuracy."""
    for seat in record.people:
        for review in review_deal(data_dir, record, seat, names):
            yield (seat, review.accuracy) if review and review.accuracy is not None else None
