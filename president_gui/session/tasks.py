"""What workers are asked to do. Imports are inside each task, so the window's process never loads numpy."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from president_gui.coach.advice import Hint, Review
from president_gui.engine.actions import Action
from president_gui.engine.view import View
from president_gui.record.match import DealRecord
from president_gui.session.worker import deadline

if TYPE_CHECKING:
    from president_gui.storage.library.index import Index, Progress
    from president_gui.storage.library.summary import Summary
    from president_gui.storage.statistics.groups import Records
    from president_gui.storage.statistics.players import PlayerStatistics


@deadline(20)
def choose_action(level: str, seed: int, view: View) -> Iterator[Action]:
    from president_gui.bots import make_bot

    yield make_bot(level, seed).choose(view)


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
    from president_gui.storage.library.index import index_steps
    from president_gui.storage.statistics.accuracy import read_reviews
    from president_gui.storage.statistics.groups import Records, group_standings
    from president_gui.storage.statistics.players import player_statistics

    index = yield from index_steps(data_dir, unsaved)
    yield Records(
        player_statistics(index.summaries, read_reviews(data_dir)), group_standings(index.summaries)
    )


def find_unfinished(data_dir: Path) -> Iterator[list["Summary"]]:
    """Unfinished matches as the index meets them, the latest among them. An empty list is a sign of life."""
    from president_gui.storage.library.index import Index
    from president_gui.storage.library.unfinished import LENGTH

    for step in index_library(data_dir, ()):
        rows = step.summaries if isinstance(step, Index) else [step.last_read]
        yield [row for row in rows if row and not row.finished][:LENGTH]


def usual_accuracy(data_dir: Path, name: str, apart_from: str) -> Iterator[float | None]:
    """The last result is the answer. `apart_from` is the key of a deal to leave out."""
    from president_gui.storage.statistics.accuracy import usual

    for step in tally_library(data_dir, ()):
        reviews = step[name].reviews if isinstance(step, dict) and name in step else []
        yield usual([review for review in reviews if review.deal != apart_from])


def give_hint(view: View, names: Sequence[str]) -> Iterator[Hint]:
    from president_gui.coach.hint import hint

    yield hint(view, names)


def review_deal(record: DealRecord, seat: int, names: Sequence[str]) -> Iterator[Review]:
    from president_gui.coach.review import review_steps

    yield from review_steps(record, seat, names)
