"""The library's slow queries."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from president_gui.storage.library.index import Index, Progress
    from president_gui.storage.library.summary import Summary
    from president_gui.storage.statistics.groups import Records
    from president_gui.storage.statistics.players import PlayerStatistics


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
    from president_gui.storage.statistics.ratings import Ledger

    ledger = Ledger(data_dir)
    index = yield from index_steps(data_dir, unsaved)
    ledger.read(index)
    players = player_statistics(index.summaries, read_reviews(data_dir))
    yield Records(players, group_standings(index.summaries), ledger.forms())


def find_unfinished(data_dir: Path) -> list["Summary"]:
    from president_gui.storage.library.index import read_index

    return [row for row in read_index(data_dir).summaries if not row.finished]


def usual_accuracy(data_dir: Path, name: str, apart_from: str) -> float | None:
    """`apart_from` is the key of a deal to leave out."""
    from president_gui.storage.statistics.accuracy import usual

    *_, players = tally_library(data_dir, ())
    reviews = players[name].reviews if isinstance(players, dict) and name in players else []
    return usual([review for review in reviews if review.deal != apart_from])
