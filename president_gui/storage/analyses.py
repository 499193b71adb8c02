"""The coach's analyses of finished deals, kept so that each is worked out once.

They are a cache: one that is missing, damaged or made with other weights is simply worked out again.
"""

import shutil
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from president_gui.coach.advice import Analysis, Assessment, Candidate, Luck, Prospects, Review
from president_gui.coach.analysis.decisions import decisions
from president_gui.coach.review import analyse, told
from president_gui.engine.notation import parse_action
from president_gui.record.match import DealRecord, Match
from president_gui.resources import ASSETS
from president_gui.storage import disk
from president_gui.storage.library.cache import read_cache, write_cache

_METHOD = 4  # raise it when the coach's figures would come out differently from the same weights


def review_of(data_dir: Path, match: Match, deal: int, seat: int) -> Review:
    """A seat's whole review of a deal, numbered from 0. Raises WeightsError.

    If it is not stored it is worked out, which needs numpy and some seconds, and then stored.
    """
    return fetch_review(data_dir, match.deals[deal], seat, match.as_of(deal).rival_names)


def fetch_review(data_dir: Path, record: DealRecord, seat: int, names: Sequence[str]) -> Review:
    """`review_of` for a worker, which is sent only the one deal."""
    path = _path(data_dir, record, seat)
    analysis = _load(path)
    if analysis is None:
        analysis = analyse(record, seat)
        if record.state.turn is None:
            _store(path, analysis)
    return told(record, seat, names, analysis)


def stored_review(data_dir: Path, record: DealRecord, seat: int, names: Sequence[str]) -> Review | None:
    """None if there is none yet. This needs no numpy."""
    analysis = _load(_path(data_dir, record, seat))
    return None if analysis is None else told(record, seat, names, analysis)


def _load(path: Path) -> Analysis | None:
    stored = read_cache(path)
    if stored is None:
        return None
    luck, assessments = stored
    return Analysis(Luck(*luck), tuple(map(_read_assessment, assessments)))


def _store(path: Path, analysis: Analysis) -> None:
    for entry in disk.entries(path.parent.parent):
        if entry.name != path.parent.name:  # made with other weights
            shutil.rmtree(entry.path, ignore_errors=True)
    write_cache(path, [analysis.luck, list(map(_written_assessment, analysis.assessments))])


def _path(data_dir: Path, record: DealRecord, seat: int) -> Path:
    """Names are no part of it, so it holds through a rename and for a copy of the match."""
    state = record.state
    graded = [choice.number for choice in decisions(record, seat)]
    known = state.rules, state.dealt, state.table.dealer, state.table.previous, record.actions, seat, graded
    return (
        data_dir
        / "cache"
        / "analyses"
        / weights_key()
        / blake2b(repr(known).encode(), digest_size=12).hexdigest()
    )


@cache
def weights_key() -> str:
    digest = blake2b(str(_METHOD).encode(), digest_size=8)
    for path in sorted(ASSETS.glob("*/*.npz")):
        try:
            digest.update(path.read_bytes())
        except OSError:
            continue  # loading the weights is what tells the player
    return digest.hexdigest()


def _written_assessment(found: Assessment) -> list[object]:
    options = [(str(action), value, first) for action, value, first in found.candidates]
    return [options, found.candidates.index(found.played), found.certain, found.squandered, found.prospects]


def _read_assessment(written: list[Any]) -> Assessment:
    options, played, certain, squandered, prospects = written
    candidates = tuple(Candidate(parse_action(action), value, first) for action, value, first in options)
    pair = prospects and (_read_prospects(prospects[0]), _read_prospects(prospects[1]))
    return Assessment(candidates, candidates[played], certain, squandered, pair)


def _read_prospects(written: list[Any]) -> Prospects:
    return Prospects._make(tuple(each) if isinstance(each, list) else each for each in written)
